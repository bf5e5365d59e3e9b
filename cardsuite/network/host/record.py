"""All that a host keeps of a table, and its file. That holds the pack, and so is private."""

from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from random import Random
from typing import Annotated, Literal, NamedTuple

import msgspec
from msgspec import Meta, Struct, field

from cardsuite.core.documents import Count, Document, Format, check_range, decode_record
from cardsuite.core.errors import BadInputError
from cardsuite.core.language import tr
from cardsuite.core.settings import Settings
from cardsuite.core.storage import Store
from cardsuite.network.host.terms import Terms, most_seats, new_game
from cardsuite.network.messages import ChatLine, Secret, new_secret
from cardsuite.poker.opponents.roster import opponent
from cardsuite.poker.rules.draw_rules import DrawRules
from cardsuite.poker.session import saves
from cardsuite.poker.session.players import PROGRAM, Face, Player, seat_opponents

FORMAT = Format("cardsuite.hosted-table", 1, "hosted table")


def digest_of(secret: str) -> str:
    """Keys and secrets are compared by this, which takes no longer for a near miss."""
    return sha256(secret.encode(errors="replace")).hexdigest()


class Account(Struct):
    """One player's evening."""

    hands: Count = 0
    won: int = 0
    in_pot: int = 0
    """What they have in a pot that nobody has opened. It goes back if the table ends."""


class Guest(Struct):
    """Someone who has joined, the host included."""

    id: Count
    secret_digest: str
    name: str
    picture: str
    automatic: bool
    first_hand: Count
    """The first that they could see."""
    is_host: bool = False
    seat: Count | None = None
    seated_from: Count = 0
    """The first hand in which the seat was theirs."""
    out_from: Count | None = None
    """The hand from which they sit out. One who has no seat then wants none."""
    timeouts: Count = 0
    """In a row."""
    gone: Literal["", "left", "removed"] = ""
    said: list[int] = []
    """The ids of their latest lines of chat."""
    account: Account = field(default_factory=Account)

    @property
    def face(self) -> Face:
        return Face(self.name, self.picture)

    @property
    def wants_to_play(self) -> bool:
        return not self.gone and self.out_from is None

    def is_absent_from(self, hand: int) -> bool:
        return bool(self.gone) or (self.out_from is not None and self.out_from <= hand)


class TableRecord(Struct):
    """All but the game."""

    terms: Terms
    key: Secret = field(default_factory=new_secret)
    old_keys: list[str] = []
    """The digests of those that the host has replaced."""
    addresses: list[str] = []
    """Those of this computer that it listens on."""
    public_name: str = ""
    """What the invitation names."""
    port: Annotated[int, Meta(ge=0, le=65535)] = 0
    host_secret: str = ""
    guests: list[Guest] = []
    """All who have ever joined, numbered from 1."""
    opponents: dict[str, Account] = {}
    """By seat."""
    counted: Count = 0
    """The last hand that is in the accounts."""
    chat: list[ChatLine] = []
    started: bool = False
    paused: bool = False
    last_hand: Count | None = None
    """The host ends the table after it."""
    ended: bool = False


class SavedTable(NamedTuple):
    """A table, new or under way."""

    record: TableRecord
    state: saves.SoloGame


class _StoredTable(Struct):
    table: TableRecord
    play: saves.StoredGame


def new_table(terms: Terms, settings: Settings, takers: Sequence[Player | None]) -> SavedTable:
    """`takers` has an opponent's template for each seat, or None for a person's."""
    cast = seat_opponents([each or Player(plays=False) for each in takers], Random())
    opponents = {number - 1: each for number, each in cast.items()}
    people = [seat for seat, each in enumerate(takers) if not each]
    return SavedTable(TableRecord(terms), new_game(terms, terms.rules(settings), opponents, people))


def table_path(store: Store, name: str) -> Path:
    """The command line names a table for its game. The window has one."""
    return store.folders.data / "friends" / f"table-{name}.json"


def save_table(store: Store, path: Path, table: SavedTable) -> None:
    """It returns when the table is on the disk, or the store has reported why not."""
    record = msgspec.to_builtins(table.record)
    store.save(path, FORMAT, {"table": record, "play": saves.game_document(table.state)})
    store.flush()


def load_table(store: Store, path: Path) -> SavedTable | None:
    return store.load(path, FORMAT, parse_table)


def parse_table(document: Document) -> SavedTable:
    stored = decode_record(document, _StoredTable)
    record, play = stored.table, stored.play
    terms, seats = record.terms, [each.seat for each in play.seats]
    opponents = {e.seat: saves.decode_tuple(e.opponent, Player) for e in play.seats if e.opponent}
    for each in opponents.values():
        opponent("fair" if each.skill == PROGRAM else each.skill, each.style)
    check_range("seats", len(seats), 2, most_seats(terms.game))
    people = [seat for seat in seats if seat not in opponents]
    rules = saves.restore_rules(terms.game, play.rules)
    state = new_game(terms, rules, opponents, people, play.seed)
    saves.restore_progress(state, play)
    taken = [guest.seat for guest in record.guests if guest.seat is not None]
    dealt = {*state.hand.cards} if state.in_hand and state.hand else set()
    fits = len({*taken}) == len(taken) and dealt - opponents.keys() <= {*taken} <= {*people}
    has_places = terms.knockout and not isinstance(rules, DrawRules)
    if not fits or has_places != bool(play.tournament) or play.game != terms.game:
        raise BadInputError(tr("it has the wrong seats"))
    return SavedTable(record, state)
