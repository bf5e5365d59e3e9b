"""Which games stand together in the picker, and in what order; and finding one by name."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from cardsuite.core.catalogue import by_kind
from cardsuite.core.games import Game
from cardsuite.core.language import tr


class Entry(NamedTuple):
    """What one tile offers: a game, or a family of games with the best known first."""

    name: str
    summary: str
    games: Sequence[Game]

    @classmethod
    def of(cls, game: Game) -> "Entry":
        return cls(game.name, game.summary, (game,))

    @property
    def is_family(self) -> bool:
        return len(self.games) > 1


_FAMILIES = {
    "no-limit-holdem holdem holdem-100-200": (
        tr("Hold’em"),
        tr("Two cards of your own and five to share. No-limit or limit."),
    ),
    "pot-limit-omaha omaha omaha-hi-lo": (
        tr("Omaha"),
        tr("Four cards, and two must play. Pot-limit, limit or Hi-Lo."),
    ),
    "seven-stud stud-hi-lo razz five-stud chicago-high chicago-low": (
        tr("Stud"),
        tr("Some cards down, some up. With Hi-Lo, Razz and Chicago."),
    ),
    "draw five-draw jacks-or-better": (
        tr("Draw"),
        tr("Five hidden cards, and one chance to change them."),
    ),
}
_SECTIONS = {
    tr("Patience"): ["klondike", "spider", "freecell", "pyramid", "tripeaks", "golf"],
    tr("Poker"): [*_FAMILIES, "dealers-choice"],
    tr("Casino"): ["palace", "pocket"],
    tr("More patience"): ["yukon", "forty-thieves", "canfield", "bakers-game", "simple-simon"],
    tr("The original six"): [
        *("westcliff", "blind-alley", "whitehead"),
        *("thirty-six", "six-by-six", "thumb-and-pouch"),
    ],
}


def sections(games: Sequence[Game]) -> dict[str, list[Entry]]:
    """The entries under their headings. Plugins follow our own games of their kind."""
    left = {game.id: game for game in games}
    found: dict[str, list[Entry]] = {heading: [] for heading in _SECTIONS}
    for heading, keys in _SECTIONS.items():
        for key in keys:
            if members := [left.pop(id) for id in key.split() if id in left]:
                family = _FAMILIES.get(key)
                found[heading].append(Entry(*family, members) if family else Entry.of(members[0]))
    for kind, plugins in by_kind(left.values()).items():
        heading = tr("More patience") if kind == tr("Patience") else kind
        found.setdefault(heading, []).extend(map(Entry.of, plugins))
    return {heading: entries for heading, entries in found.items() if entries}


def search(entries: Sequence[Entry], typed: str) -> list[Game]:
    """The games that answer to every word typed, with the closest names first."""
    kinds = {"patience": tr("Patience, Solitaire"), "poker": tr("Poker"), "casino": tr("Casino")}
    words, whole, ranked = [_letters(word) for word in typed.split()], _letters(typed), []
    for entry in entries:
        for game in entry.games:
            spelled = game.name, *game.other_names, game.id
            names = [_letters(name) for name in spelled]
            about = *names, *map(_letters, (entry.name, game.kind, kinds.get(game.kind, "")))
            if whole and all(any(word in text for text in about) for word in words):
                parts = re.split("[ -]", " ".join(spelled))
                starts = any(_letters(part).startswith(words[0]) for part in parts)
                closeness = whole == names[0], whole in names[1:-1], starts
                ranked.append((closeness, game))
    return [game for _, game in sorted(ranked, key=lambda each: each[0], reverse=True)]


def _letters(text: str) -> str:
    """Without case, accents, spaces or punctuation, so that `holdem` finds Hold’em."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text.casefold())))
