"""Stepping through a finished hand, and exporting hands."""
