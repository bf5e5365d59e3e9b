"""Pocket Poker in the window."""
