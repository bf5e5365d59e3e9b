"""The names that people give to the pictures of cards."""

import re
from collections.abc import Callable, Collection, Iterable
from pathlib import PurePosixPath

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
_BACK = re.compile(r"(?:\b|card|deck|red|blue)back(?:s|side|red|blue|green)?(?![a-z])|^reverse$")
_OTHER_BACK = re.compile(r"[12]b|b[12]fv|cover")
_BETWEEN_WORDS = re.compile(r"[^a-z0-9♣♦♥♠♧♢♡♤]+")
_MOST_NAMED = 12


def card_named(name: str) -> Card | None:
    """The card that a whole name means, such as `10h`, `club_1` or `Queen of Hearts`."""
    text = _words(name)
    for form in _FORMS:
        if found := form.fullmatch(text):
            return card_of(RANK_WORDS[found["rank"]], SUIT_WORDS[found["suit"]])
    return None


def sort_out(files: Iterable[str]) -> dict[Card | None, str]:
    """Which of these image files shows each card, and the back. Others are passed over."""
    paths = {file: PurePosixPath(file) for file in sorted(files, key=lambda f: (f.count("/"), f))}
    stems = {file: _words(path.stem) for file, path in paths.items()}
    backs = [file for file in stems if _BACK.search(stems[file])] or [
        file for file in stems if _OTHER_BACK.fullmatch(stems[file])
    ]
    faces = [file for file in stems if "joker" not in stems[file] and file not in backs]
    found: dict[Card | None, str] = {}
    # A plain name wins over `hearts/queen`, and that over `English_pattern_queen_of_hearts`.
    readings: tuple[Callable[[str], Card | None], ...] = (
        lambda file: card_named(stems[file]),
        lambda file: card_named(f"{paths[file].parent.name} {stems[file]}"),
        lambda file: _card_among_words(stems[file]),
    )
    for reading in readings:
        for file in faces if len(found) < len(PACK) else ():
            if card := reading(file):
                found.setdefault(card, file)
    if backs:
        found[None] = min(backs, key=lambda file: stems[file] != "back")
    return found


def check_whole(found: Collection[Card | None]) -> None:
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


def _words(name: str) -> str:
    return _BETWEEN_WORDS.sub(" ", name.lower()).strip()


def _card_among_words(stem: str) -> Card | None:
    words = stem.split()
    for count in (3, 2, 1):
        for start in reversed(range(len(words) - count + 1)):
            if card := card_named(" ".join(words[start : start + count])):
                return card
    return None
