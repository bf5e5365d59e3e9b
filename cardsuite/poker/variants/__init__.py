"""The poker games, one to a file."""
