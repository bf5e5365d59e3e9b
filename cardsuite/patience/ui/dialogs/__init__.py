"""The dialogs of a patience game. Each is imported when first wanted."""
