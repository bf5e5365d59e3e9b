"""Declaration in the window."""
