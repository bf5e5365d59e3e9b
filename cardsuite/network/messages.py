"""What passes between a host and its guests, as JSON. `docs/friends.md` gives the limits."""

import secrets
import unicodedata
from itertools import groupby, islice
from typing import Annotated, Literal

from msgspec import Meta, Raw, Struct

from cardsuite.core.errors import BadInputError
from cardsuite.core.language import tr

PROTOCOL = "1"
"""It changes with any message here, and with any event that `event_codec` carries."""
PROTOCOL_HEADER = "Cardsuite-Protocol"
MOST_BYTES = 4096
LONGEST_NAME = 40
LONGEST_LINE = 300
HEARTBEAT = 5
"""Seconds after which a quiet stream is sent a comment. Three missing mean that it is dead."""

Secret = Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]
"""An invitation's key, or a guest's secret."""
Phase = Literal["lobby", "playing", "paused", "short", "last-hand", "ended"]
"""`short` is waiting for enough players."""
ChatKind = Literal["said", "joined", "left", "removed", "timed-out"]
_Id = Annotated[int, Meta(ge=0, le=2**53)]
_Short = Annotated[str, Meta(max_length=64)]
_MOST_MARKS = 5
"""On one letter. No script needs more, and a tower of them would cover other lines."""
_TURNS_TEXT_ROUND = {*map(chr, (*range(0x202A, 0x202F), *range(0x2066, 0x206A)))}


class RefusedError(BadInputError):
    """The host does not take a request. `code` is for programs, and the message for people."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class Refusal(Struct):
    """The answer to a request that is refused."""

    refused: str
    message: str


class Join(Struct, forbid_unknown_fields=True):
    """The guest makes the `secret`, so that asking again after a lost answer takes no new seat."""

    secret: Secret
    name: str
    picture: _Short = "stranger"
    watch: bool = False
    automatic: bool = False
    """Whether a program plays, for which the table need not slow down."""


class _Message(Struct, tag=str.lower, forbid_unknown_fields=True):
    pass


class Act(_Message):
    """An action in its notation, for the turn that it answers."""

    turn: tuple[_Id, _Id]
    action: _Short


class Choose(_Message):
    """The dealer's choice of game for the hand of that number."""

    hand: _Id
    game: _Short


class Say(_Message):
    """A line of chat. `id` is random, and tells a line that is sent twice."""

    id: _Id
    text: str


class SitOut(_Message):
    """From the next hand on. A watcher asks for a seat with `out` false."""

    out: bool


class Leave(_Message):
    """For good."""


Message = Act | Choose | Say | SitOut | Leave


class ChatLine(Struct):
    """Something that a guest has said, or that has happened to one."""

    number: int
    kind: ChatKind
    name: str
    text: str = ""


class Presence(Struct):
    """One person at the table."""

    id: int
    name: str
    picture: str
    seat: int | None
    is_host: bool
    away: bool
    sitting_out: bool
    """For one without a seat: whether they want none."""


class Clock(Struct):
    """The time for a turn. `left` includes what the table takes to show the turn coming."""

    seat: int
    left: float
    whole: float
    games: tuple[str, ...] = ()
    """Those to choose from, if it is the dealer's choice that is waited for."""


class Standing(Struct):
    """How the evening came out for one player."""

    place: int
    name: str
    picture: str
    won: int
    hands: int
    guest: int | None
    """None for a computer opponent."""


class Room(Struct):
    """All about the table that is the same for everyone, and is no part of a hand."""

    game: str
    knockout: bool
    felt: str
    hands: int
    """How many have been played to their end."""
    phase: Phase
    people: list[Presence]
    free: list[int]
    """The seats that nobody has."""
    clock: Clock | None
    standings: list[Standing]
    """Empty until the end."""

    @property
    def seats_are_fixed(self) -> bool:
        """Nobody joins a knockout that has begun."""
        return self.knockout and self.phase != "lobby"

    def person(self, id: int) -> Presence | None:
        return next((each for each in self.people if each.id == id), None)


class PageWords(Struct):
    """What the window takes from `wording`, for the page."""

    headline: str
    notice: str
    sit_out: str
    remarks: list[str]
    """For each of the room's people."""
    standings: list[tuple[str, str]]
    """Each one's place and gain."""


class Update(Struct):
    """One message of a guest's stream."""

    you: int
    seat: int | None
    fresh: bool
    """Whether all starts again: `events` with the latest hand, and `chat` with the last lines."""
    room: Room
    chat: list[ChatLine]
    events: Raw
    """For Cardsuite, as `event_codec` writes them. The page gets frames to draw instead."""
    words: PageWords | None = None


def new_secret() -> str:
    return secrets.token_hex(16)


def plain_text(text: str) -> str:
    """On one line, with nothing that could steer a terminal or turn its neighbours round."""
    kept = (
        " " if unicodedata.category(each) in ("Cc", "Cs") else each
        for each in unicodedata.normalize("NFC", text)
        if each not in _TURNS_TEXT_ROUND
    )
    runs = groupby(kept, key=lambda each: unicodedata.category(each)[0] == "M")
    kept_whole = ("".join(islice(run, _MOST_MARKS if marks else None)) for marks, run in runs)
    return " ".join("".join(kept_whole).split())


def checked_name(typed: str) -> str:
    name = plain_text(typed)
    if not any(unicodedata.category(each)[0] in "LNPS" for each in name):
        raise RefusedError("name", tr("a name is needed"))
    if len(name) > LONGEST_NAME:
        raise RefusedError("name", tr("a name has at most {most} characters", most=LONGEST_NAME))
    return name
