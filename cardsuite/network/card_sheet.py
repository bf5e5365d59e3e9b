"""The host's deck as one picture for the page, so that no request tells which cards are held."""

from PySide6.QtCore import QBuffer

from cardsuite.decks.deck import Deck, card_size

_WIDTH = 213
"""Enough for the player's own cards on a phone with three pixels to a point."""


def card_sheet(deck: Deck) -> bytes:
    """As WebP, laid out as `Deck.sheet`. For any thread."""
    deck.sheet(card_size(_WIDTH)).save(buffer := QBuffer(), "webp", 85)  # type: ignore[call-overload]
    return bytes(buffer.data().data())
