"""The patience solver."""
