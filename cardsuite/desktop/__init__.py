"""The suite in the desktop: its menu entry, icons and file types."""
