"""Reading each kind of deck that a player can drop in."""
