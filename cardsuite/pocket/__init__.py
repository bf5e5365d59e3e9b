"""Pocket Poker: five digits on a calculator."""
