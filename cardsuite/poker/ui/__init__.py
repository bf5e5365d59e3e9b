"""Poker in the window."""
