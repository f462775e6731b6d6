"""Being told: the inbox, and the pushes and mails that repeat it."""
