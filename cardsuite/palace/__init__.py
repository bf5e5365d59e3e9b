"""The Poker Palace: a career on three floors of a casino."""
