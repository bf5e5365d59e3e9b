"""The options dialog and its pages."""
