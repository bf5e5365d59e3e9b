"""Poker. Nothing here is public."""
