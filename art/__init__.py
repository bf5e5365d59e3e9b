"""Draws the card faces, the back, the table marks and the icon as SVG Tiny 1.2."""
