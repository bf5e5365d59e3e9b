"""Finding, reading and drawing decks."""
