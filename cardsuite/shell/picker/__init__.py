"""The game picker: a tile for each game, under a header with the games to resume."""
