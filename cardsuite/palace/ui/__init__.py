"""The Palace in the window."""
