"""The games that the picker opens: one person against opponents."""
