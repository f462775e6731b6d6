"""What moderators have decided about people and names, and the words kept out of names."""
