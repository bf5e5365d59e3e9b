"""The text in which PokerStars records hands."""
