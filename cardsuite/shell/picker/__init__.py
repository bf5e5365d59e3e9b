"""The game picker: what is under way, today's deals, and a tile for each game or family."""
