"""Advice, Odds and Stats, which stand beside the table."""
