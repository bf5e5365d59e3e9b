"""The names that people give to the pictures of cards."""

import re
from collections.abc import Collection

from cardsuite.core.cards import PACK, RANK_NAMES, RANKS, SUIT_NAMES, Card, card_of, spell
from cardsuite.core.errors import BadInputError
from cardsuite.core.language import tr

RANK_WORDS = {
    word: rank
    for rank, name in enumerate(RANK_NAMES)
    for word in (name.lower(), RANKS[rank].lower(), str(rank + 1), f"{rank + 1:02}")
} | {"one": 0, "14": 0, "0": 9, "deuce": 1, "knave": 10}
SUIT_WORDS = {
    word: suit
    for suit, name in enumerate(name.lower() for name in SUIT_NAMES)
    for word in (name, name[:-1], name[0], "♣♦♥♠"[suit], "♧♢♡♤"[suit])
}
_RANK = "|".join(sorted(RANK_WORDS, key=len, reverse=True))
_SUIT = "|".join(sorted(SUIT_WORDS, key=len, reverse=True))
_FORMS = (
    re.compile(rf"(?:cards? ?)?(?P<rank>{_RANK}) ?(?:of ?)?(?P<suit>{_SUIT})"),
    re.compile(rf"(?:cards? ?)?(?P<suit>{_SUIT}) ?(?P<rank>{_RANK})"),
    re.compile(rf"(?P<rank>{_RANK}) of (?P<suit>{_SUIT})\d"),
)
_BETWEEN_WORDS = re.compile(r"[^a-z0-9♣♦♥♠♧♢♡♤]+")
_MOST_NAMED = 12


def card_named(name: str) -> Card | None:
    """The card that a whole name means, such as `10h`, `club_1` or `Queen of Hearts`."""
    text = plain_words(name)
    for form in _FORMS:
        if found := form.fullmatch(text):
            return card_of(RANK_WORDS[found["rank"]], SUIT_WORDS[found["suit"]])
    return None


def card_among(name: str) -> tuple[Card, str] | None:
    """The card that some words of a name mean, and the other words."""
    words = plain_words(name).split()
    for count in (3, 2, 1):
        for start in reversed(range(len(words) - count + 1)):
            if card := card_named(" ".join(words[start : start + count])):
                return card, " ".join(words[:start] + words[start + count :])
    return None


def check_complete(found: Collection[Card | None]) -> None:
    """Refuse a deck that has neither all the faces nor just a back."""
    missing = [card for card in PACK if card not in found]
    if not found:
        raise BadInputError(tr("it has no images with names such as AS.png, 10h.png or back.png"))
    if len(missing) == 1:
        raise BadInputError(tr("this card is missing: {card}", card=missing[0]))
    if 0 < len(missing) < len(PACK):
        if not missing[_MOST_NAMED + 1 :]:
            raise BadInputError(tr("these cards are missing: {cards}", cards=spell(missing)))
        cards, more = spell(missing[:_MOST_NAMED]), len(missing) - _MOST_NAMED
        raise BadInputError(
            tr("these cards are missing: {cards} and {more} more", cards=cards, more=more)
        )


def plain_words(name: str) -> str:
    return _BETWEEN_WORDS.sub(" ", name.lower()).strip()
