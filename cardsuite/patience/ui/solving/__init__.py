"""The solver in the window."""
