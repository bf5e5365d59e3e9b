"""The patience games, one to a file."""
