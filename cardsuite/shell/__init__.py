"""The main window, the game picker and help."""
