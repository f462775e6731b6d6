"""The score pad, for a table that plays with real cards."""
