"""A game's saved file: the attempt on the table, and the one that was left for it."""

import random
from functools import partial
from pathlib import Path

from cardsuite.core.cards import spell
from cardsuite.core.deals import LAST_DEAL, numbered_deal
from cardsuite.core.documents import (
    Document,
    Format,
    check_format,
    count_field,
    field,
    list_field,
    read_document,
)
from cardsuite.core.errors import BadInputError
from cardsuite.core.language import tr
from cardsuite.core.storage import Store
from cardsuite.patience.declaration import Patience
from cardsuite.patience.rules.history import History
from cardsuite.patience.rules.moves import parse_moves
from cardsuite.patience.rules.position import deal

FORMAT = Format("cardsuite.patience-save", 2, "saved game")


class Attempt:
    """One try at one deal."""

    def __init__(self, game: Patience, number: int, house_rules: tuple[str, ...]) -> None:
        self.id = f"{random.getrandbits(48):012x}"
        """Ties the attempt to its line in the statistics."""
        self.number = number
        self.house_rules = house_rules
        self.history = History(deal(game.rules(house_rules), numbered_deal(number)))
        self.begun = False
        """Whether the player has moved; cards that went home on the deal do not count."""
        self.aided = False
        """Whether the solver has told the player anything about this deal."""
        self.played_out = False
        """Whether Show Me has finished it. It is then no win, even after an undo."""
        self.milliseconds = 0

    @property
    def under_way(self) -> bool:
        return self.begun and not self.history.position.won

    @property
    def won(self) -> bool:
        return self.history.position.won and not self.played_out

    def document(self) -> Document:
        return {
            "id": self.id,
            "deal": self.number,
            "house_rules": list(self.house_rules),
            "begun": self.begun,
            "aided": self.aided,
            "played_out": self.played_out,
            "milliseconds": self.milliseconds,
            "steps": [spell(step) for step in self.history.steps],
            "done": self.history.done,
        }


def _attempt(game: Patience, stored: object, version: int) -> Attempt:
    number = count_field(stored, "deal", LAST_DEAL, least=1)
    attempt = Attempt(game, number, tuple(sorted(set(list_field(stored, "house_rules", str)))))
    attempt.id = field(stored, "id", str)
    attempt.begun = field(stored, "begun", bool)
    attempt.aided = field(stored, "aided", bool)
    attempt.played_out = version > 1 and field(stored, "played_out", bool)
    attempt.milliseconds = count_field(stored, "milliseconds")
    for step in list_field(stored, "steps", str):
        attempt.history.play(parse_moves(step))
    attempt.history.done = count_field(stored, "done", len(attempt.history.steps))
    return attempt


def _path(store: Store, game: Patience) -> Path:
    return store.folders.data / "saves" / f"{game.id}.json"


def _parse(game: Patience, document: Document) -> tuple[Attempt, Attempt | None]:
    if field(document, "game", str) != game.id:
        raise BadInputError(tr("it is not a game of {game}", game=game.name))
    left, version = document.get("left"), field(document, "version", int)
    current = _attempt(game, field(document, "current", dict), version)
    return current, None if left is None else _attempt(game, left, version)


def load(store: Store, game: Patience) -> tuple[Attempt | None, Attempt | None]:
    """The current attempt and the one left, each replayed under the rules."""
    return store.load(_path(store, game), FORMAT, partial(_parse, game)) or (None, None)


def read(path: Path, game: Patience) -> Attempt:
    """The current attempt in a save that the player has named. The file is never touched."""
    check_format(document := read_document(path), FORMAT)
    return _parse(game, document)[0]


def save(store: Store, game: Patience, current: Attempt, left: Attempt | None) -> None:
    body = {"game": game.id, "current": current.document(), "left": left and left.document()}
    store.save(_path(store, game), FORMAT, body)
