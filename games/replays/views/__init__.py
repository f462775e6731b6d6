"""The pages of replays, of matches played here and of uploaded records."""
