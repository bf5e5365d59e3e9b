"""Moved to `room`."""

from cardsuite.poker.rules.room import Stakes as Stakes
