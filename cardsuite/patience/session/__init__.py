"""A game under way: its save, its clock and its statistics. No Qt."""
