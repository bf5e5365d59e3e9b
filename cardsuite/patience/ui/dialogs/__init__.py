"""The dialogs of a patience game. Each is imported when it is first opened."""
