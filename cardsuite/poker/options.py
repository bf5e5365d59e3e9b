"""The player's options for poker."""

from typing import NamedTuple

from cardsuite.core.settings import Section, Settings
from cardsuite.poker.draw_game import DrawGame
from cardsuite.poker.players import CHOICES, PICTURES, PROGRAM, Player
from cardsuite.poker.room_game import SCALES, RoomGame, RoomRules
from cardsuite.poker.rules.draw_rules import DrawRules


class General(NamedTuple):
    name: str = "Stranger"
    picture: str = "stranger"
    speed_in: int = 4
    speed_out: int = 8
    sort_as_dealt: bool = False
    mark_discards: bool = False
    tooltips: bool = True
    last_game_shortcut: bool = True
    show_character: bool = False
    show_all_hands: bool = False
    back: str = ""
    """Empty for the suite's deck."""


class Places(NamedTuple):
    """Where the windows beside the table were, as Qt saves it."""

    odds: str = ""
    stats: str = ""


class Command(NamedTuple):
    """What starts the program that plays a seat."""

    command: str = ""


class Seen(NamedTuple):
    instructions: bool = False
    """Those of Limit Hold'em 100-200."""


class SeatOptions(NamedTuple):
    wish: Section[Player]
    program: Section[Command]


def _seats(family: str, ring: int) -> dict[int, SeatOptions]:
    choices = {key: ("", *each) for key, each in CHOICES.items()}
    return {
        seat: SeatOptions(
            Section(f"{family}-seat-{seat}", Player(plays=seat < _USUAL_SEATS), choices),
            Section(f"{family}-program-{seat}", Command()),
        )
        for seat in range(1, ring)
    }


_USUAL_SEATS = 6
_SPEEDS = range(1, 11)
GENERAL = Section(
    "poker", General(), {"picture": PICTURES, "speed_in": _SPEEDS, "speed_out": _SPEEDS}
)
DRAW_RULES = Section("draw-rules", DrawRules(), fault=DrawRules.fault)
ROOM_RULES = Section("room-rules", RoomRules(), {"scale": SCALES})
PLACES = Section("poker-windows", Places())
SEEN = Section("poker-seen", Seen())
_DRAW_SEATS, _ROOM_SEATS = _seats("draw", DrawGame.ring), _seats("room", RoomGame.ring)


def seats_of(game: str) -> dict[int, SeatOptions]:
    """Draw poker has opponents of its own, and all the tables of the room share theirs."""
    return _DRAW_SEATS if game == DrawGame.game else _ROOM_SEATS


def wishes(settings: Settings, game: str) -> list[Player]:
    """What is wished of each opponent's seat. If all are empty, the first plays nevertheless."""
    wished = [settings.get(seat.wish) for seat in seats_of(game).values()]
    if not any(wish.plays for wish in wished):
        wished[0] = wished[0]._replace(plays=True)
    return wished


def commands(settings: Settings, game: str) -> dict[int, str]:
    """The command of each seat that the options give to a program."""
    return {
        number: command
        for number, seat in seats_of(game).items()
        if settings.get(seat.wish).skill == PROGRAM
        and (command := settings.get(seat.program).command)
    }
