"""Draws the card faces, the backs, the table marks and the icon as SVG Tiny 1.2."""
