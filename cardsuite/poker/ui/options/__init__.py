"""The options dialog of draw poker, a page to a file."""
