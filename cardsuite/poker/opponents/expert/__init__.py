"""The Expert. `spots` and `reading` are plain Python, for `habits`; the rest needs NumPy."""
