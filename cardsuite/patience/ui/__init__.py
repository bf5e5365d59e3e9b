"""Patience in the window."""
