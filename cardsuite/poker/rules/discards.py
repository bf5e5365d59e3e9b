"""Moved to `draws`."""

from cardsuite.poker.rules.draws import discard_fault as discard_fault
