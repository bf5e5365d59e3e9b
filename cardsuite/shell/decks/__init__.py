"""The deck dialog, the actions on decks, and the import of old settings."""
