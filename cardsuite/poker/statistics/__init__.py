"""How a player has played and fared: in one hand, in a game, in a file of hands and in all time."""
