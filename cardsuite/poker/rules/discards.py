"""Which discards are allowed."""

from cardsuite.core.language import tr
from cardsuite.poker.rules.draws import lone_ace
from cardsuite.poker.rules.ranking import Cards


def most_discards(cards: Cards, limit: int, four_to_an_ace: bool) -> int:
    return max(limit, 4) if four_to_an_ace and lone_ace(cards) else limit


def discard_fault(cards: Cards, thrown: Cards, limit: int, four_to_an_ace: bool) -> str | None:
    """Why these cards may not be thrown from this hand, if they may not."""
    for place, card in enumerate(thrown):
        if card not in cards or card in thrown[:place]:
            return tr("{card} is not in the hand", card=card)
    if len(thrown) <= limit:
        return None
    kept = tuple(card for card in cards if card not in thrown)
    if four_to_an_ace and kept and kept == lone_ace(cards):
        return None
    most = (tr("none"), tr("one"), tr("two"), tr("three"), tr("four"), tr("five"))[limit]
    if four_to_an_ace:
        return tr(
            "at most {most} cards may be discarded, "
            "or four when keeping the Ace of an Ace-high runt",
            most=most,
        )
    return tr("at most {most} cards may be discarded", most=most)
