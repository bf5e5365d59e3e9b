"""A game's saved file: the attempt on the table, and the one that was abandoned for it.

A file that the player saves by name is the same, with only the attempt on the table.
"""

import random
from datetime import date
from functools import partial
from pathlib import Path
from typing import NamedTuple, Self

from msgspec import Struct, field, to_builtins

from cardsuite.core.deals import LAST_DEAL
from cardsuite.core.documents import (
    Count,
    Document,
    Format,
    check_format,
    check_range,
    decode_record,
    encoded,
    read_document,
)
from cardsuite.core.errors import BadInputError
from cardsuite.core.games import spelled_as_id
from cardsuite.core.language import tr
from cardsuite.core.storage import Store
from cardsuite.core.writer import write_whole
from cardsuite.patience.options import Grade
from cardsuite.patience.rules.declaration import Declaration
from cardsuite.patience.rules.history import History
from cardsuite.patience.rules.notation import read_line
from cardsuite.patience.rules.position import deal_numbered

FORMAT = Format("cardsuite.patience-save", 3, "saved game")
SUFFIX = ".cardsuite"


class Deal(NamedTuple):
    """What to deal, and what it is known as."""

    number: int
    house_rules: tuple[str, ...] = ()
    grade: Grade = ""
    day: date | None = None
    """The day whose deal it is, if it is one."""


class _Steps(Struct):
    steps: list[str]
    done: int


class _SaveRecord(Struct):
    version: int
    game: str
    current: Document
    left: Document | None = None


class Attempt(Struct, dict=True):
    """One try at one deal. Its `history` is saved as the steps in notation."""

    id: str
    """Ties the attempt to its line in the statistics."""
    number: int = field(name="deal")
    house_rules: tuple[str, ...]
    begun: bool
    """Whether the player has moved; cards that went home on the deal do not count."""
    aided: bool
    """Whether the solver has told the player anything about this deal."""
    played_out: bool
    """Whether Show Me has finished it. It is then no win, even after an undo."""
    milliseconds: Count
    grade: Grade = ""
    day: date | None = None
    counts: bool = True
    """False if the statistics leave it out, as they do a game that someone else began."""

    @property
    def deal(self) -> Deal:
        return Deal(self.number, self.house_rules, self.grade, self.day)

    def dealt(self, game: Declaration) -> Self:
        self.history = History(deal_numbered(game.rules(self.house_rules), self.number))
        return self

    @property
    def under_way(self) -> bool:
        return self.begun and not self.history.position.won

    @property
    def won(self) -> bool:
        return self.history.position.won and not self.played_out

    def document(self) -> Document:
        document: Document = to_builtins(self)
        return document | {"steps": list(self.history.written), "done": self.history.done}


def new_id() -> str:
    return f"{random.getrandbits(48):012x}"


def new_attempt(game: Declaration, deal: Deal) -> Attempt:
    return Attempt(
        new_id(), begun=False, aided=False, played_out=False, milliseconds=0, **deal._asdict()
    ).dealt(game)


def _replay(game: Declaration, stored: Document, version: int) -> Attempt:
    if version == 1:
        stored = stored | {"played_out": False}
    attempt, played = decode_record(stored, Attempt), decode_record(stored, _Steps)
    check_range("deal", attempt.number, 1, LAST_DEAL)
    attempt.house_rules = tuple(sorted(set(attempt.house_rules)))
    history = attempt.dealt(game).history
    for step in played.steps:
        history.play(read_line(history.position, step))
    history.done = check_range("done", played.done, 0, len(history.steps))
    return attempt


def _parse(game: Declaration, document: Document) -> tuple[Attempt, Attempt | None]:
    record = decode_record(document, _SaveRecord)
    if spelled_as_id(record.game) != game.id:
        raise BadInputError(tr("it is not a game of {game}", game=game.name))
    current = _replay(game, record.current, record.version)
    return current, None if record.left is None else _replay(game, record.left, record.version)


def load(store: Store, game: Declaration) -> tuple[Attempt | None, Attempt | None]:
    """The current attempt and the abandoned one, each replayed under the rules."""
    return store.load(store.folders.save_of(game.id), FORMAT, partial(_parse, game)) or (None, None)


def read(path: Path, game: Declaration) -> Attempt:
    """The current attempt in a save that the player has named. The file is never touched."""
    check_format(document := read_document(path), FORMAT)
    return _parse(game, document)[0]


def write(path: Path, game: Declaration, attempt: Document) -> None:
    """Write an attempt's document to a file that the player has named. For any thread."""
    whole = FORMAT.document({"game": game.id, "current": attempt})
    try:
        write_whole(path, encoded(whole))
    except OSError as error:
        fault = tr("{name} cannot be saved ({cause})", name=path.name, cause=error.strerror)
        raise BadInputError(fault) from None


def save(store: Store, game: Declaration, current: Attempt, left: Attempt | None) -> None:
    body = {"game": game.id, "current": current.document(), "left": left and left.document()}
    store.save(store.folders.save_of(game.id), FORMAT, body)
