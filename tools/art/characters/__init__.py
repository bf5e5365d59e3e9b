"""The people of the Palace, drawn in layers so that their faces can move."""
