"""Draws the cards, marks, portraits and icon, and makes the sounds."""
