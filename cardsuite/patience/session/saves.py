"""A game's saved file: the attempt on the table, and the one that was abandoned for it."""

import random
from functools import partial
from pathlib import Path

from msgspec import Struct, to_builtins

from cardsuite.core.deals import LAST_DEAL
from cardsuite.core.documents import (
    Count,
    Document,
    Format,
    check_format,
    check_range,
    decode_record,
    read_document,
)
from cardsuite.core.errors import BadInputError
from cardsuite.core.language import tr
from cardsuite.core.storage import Store
from cardsuite.patience.rules.declaration import Declaration
from cardsuite.patience.rules.history import History
from cardsuite.patience.rules.notation import read_line
from cardsuite.patience.rules.position import deal_numbered

FORMAT = Format("cardsuite.patience-save", 2, "saved game")


class _AttemptRecord(Struct):
    id: str
    deal: int
    house_rules: list[str]
    begun: bool
    aided: bool
    played_out: bool
    milliseconds: Count
    steps: list[str]
    done: int


class _SaveRecord(Struct):
    version: int
    game: str
    current: Document
    left: Document | None = None


class Attempt:
    """One try at one deal."""

    def __init__(self, game: Declaration, number: int, house_rules: tuple[str, ...]) -> None:
        self.id = f"{random.getrandbits(48):012x}"
        """Ties the attempt to its line in the statistics."""
        self.number = number
        self.house_rules = house_rules
        self.history = History(deal_numbered(game.rules(house_rules), number))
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
        record = _AttemptRecord(
            id=self.id,
            deal=self.number,
            house_rules=list(self.house_rules),
            begun=self.begun,
            aided=self.aided,
            played_out=self.played_out,
            milliseconds=self.milliseconds,
            steps=self.history.written,
            done=self.history.done,
        )
        document: Document = to_builtins(record)
        return document


def _replay(game: Declaration, stored: Document, version: int) -> Attempt:
    if version == 1:
        stored = stored | {"played_out": False}
    record = decode_record(stored, _AttemptRecord)
    number = check_range("deal", record.deal, 1, LAST_DEAL)
    attempt = Attempt(game, number, tuple(sorted(set(record.house_rules))))
    attempt.id, attempt.milliseconds = record.id, record.milliseconds
    attempt.begun, attempt.aided, attempt.played_out = record.begun, record.aided, record.played_out
    history = attempt.history
    for step in record.steps:
        history.play(read_line(history.position, step))
    history.done = check_range("done", record.done, 0, len(history.steps))
    return attempt


def _path(store: Store, game: Declaration) -> Path:
    return store.folders.data / "saves" / f"{game.id}.json"


def _parse(game: Declaration, document: Document) -> tuple[Attempt, Attempt | None]:
    record = decode_record(document, _SaveRecord)
    if record.game != game.id:
        raise BadInputError(tr("it is not a game of {game}", game=game.name))
    current = _replay(game, record.current, record.version)
    return current, None if record.left is None else _replay(game, record.left, record.version)


def load(store: Store, game: Declaration) -> tuple[Attempt | None, Attempt | None]:
    """The current attempt and the abandoned one, each replayed under the rules."""
    return store.load(_path(store, game), FORMAT, partial(_parse, game)) or (None, None)


def read(path: Path, game: Declaration) -> Attempt:
    """The current attempt in a save that the player has named. The file is never touched."""
    check_format(document := read_document(path), FORMAT)
    return _parse(game, document)[0]


def save(store: Store, game: Declaration, current: Attempt, left: Attempt | None) -> None:
    body = {"game": game.id, "current": current.document(), "left": left and left.document()}
    store.save(_path(store, game), FORMAT, body)
