"""The player's options for poker."""

from typing import NamedTuple

from cardsuite.core.errors import quoted
from cardsuite.core.language import tr
from cardsuite.core.settings import Section, Settings
from cardsuite.poker.rules.draw_rules import DrawRules
from cardsuite.poker.rules.room import LIMIT_VARIANTS, MOST_SEATS, seats_for, variant_of
from cardsuite.poker.session.formats import DEALERS_CHOICE, SCALES, DrawGame, RoomRules
from cardsuite.poker.session.players import CHOICES, PROGRAM, Player, is_picture


class General(NamedTuple):
    """The options that apply at once, at every table."""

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
    auto_deal: bool = True
    """Whether the room deals the next hand by itself."""
    seat_figures: bool = False
    """Whether each opponent's statistics show at its seat."""
    back: str = ""
    """Empty for the suite's deck."""


class ProgramCommand(NamedTuple):
    """What starts the program that plays a seat."""

    command: str = ""


class Seen(NamedTuple):
    """Whether the instructions of Limit Hold'em 100-200 have been shown."""

    instructions: bool = False


class SeatOptions(NamedTuple):
    """The sections of one opponent's seat."""

    opponent: Section[Player]
    program: Section[ProgramCommand]


def _picture_fault(chosen: General | Player) -> tuple[str, str] | None:
    random = isinstance(chosen, Player) and not chosen.picture
    if random or is_picture(chosen.picture):
        return None
    return "picture", tr("{value} is not a picture", value=quoted(chosen.picture))


def _seats(family: str, seat_count: int) -> dict[int, SeatOptions]:
    choices = {key: ("", *each) for key, each in CHOICES.items()}
    return {
        seat: SeatOptions(
            Section(
                f"{family}-seat-{seat}", Player(plays=seat < _USUAL_SEATS), choices, _picture_fault
            ),
            Section(f"{family}-program-{seat}", ProgramCommand()),
        )
        for seat in range(1, seat_count)
    }


_USUAL_SEATS = 6
_SPEEDS = range(1, 11)
GENERAL = Section("poker", General(), {"speed_in": _SPEEDS, "speed_out": _SPEEDS}, _picture_fault)
DRAW_RULES = Section("draw-rules", DrawRules(), fault=DrawRules.fault)
ROOM_RULES = Section("room-rules", RoomRules(), {"scale": SCALES})
SEEN = Section("poker-seen", Seen())
_DRAW_SEATS, _ROOM_SEATS = _seats("draw", _USUAL_SEATS), _seats("room", MOST_SEATS)


def seats_of(game: str) -> dict[int, SeatOptions]:
    """Draw poker has opponents of its own, and all the tables of the room share theirs."""
    if game == DrawGame.game:
        return _DRAW_SEATS
    games = LIMIT_VARIANTS if game == DEALERS_CHOICE else (game,)
    most = min(seats_for(variant_of(each))[-1] for each in games)
    return {number: seat for number, seat in _ROOM_SEATS.items() if number < most}


def opponent_templates(settings: Settings, game: str) -> list[Player]:
    """Who is to sit in each opponent's seat. If all are empty, the first plays nevertheless."""
    templates = [settings.get(seat.opponent) for seat in seats_of(game).values()]
    if not any(each.plays for each in templates):
        templates[0] = templates[0]._replace(plays=True)
    return templates


def program_commands(settings: Settings, game: str) -> dict[int, str]:
    """The command of each seat that the options give to a program."""
    return {
        number: command
        for number, seat in seats_of(game).items()
        if settings.get(seat.opponent).skill == PROGRAM
        and (command := settings.get(seat.program).command)
    }
