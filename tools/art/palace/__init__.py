"""The Poker Palace: its scenes, its prizes and its cover."""
