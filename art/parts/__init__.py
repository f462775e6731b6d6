"""What several decks are composed from."""
