"""The slot room."""
