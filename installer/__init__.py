"""Setting Cardsuite up on a machine."""
