"""Named rule sets, their forms and their admin."""
