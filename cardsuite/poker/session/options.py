"""The player's options for poker."""

from collections.abc import Sequence
from typing import NamedTuple

from cardsuite.core.errors import quoted
from cardsuite.core.language import tr
from cardsuite.core.settings import Section, Settings
from cardsuite.poker.rules.draw_rules import DrawRules
from cardsuite.poker.rules.room import MOST_SEATS, seats_for, variant_of
from cardsuite.poker.session.formats import SCALES, TABLES, DrawGame, RoomRules, variants_at
from cardsuite.poker.session.players import CHOICES, PROGRAM, Player, is_picture
from cardsuite.poker.session.schedule import SPEEDS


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


class TableChoice(NamedTuple):
    """What was last chosen at one game's empty table."""

    tournament: bool = False
    speed: str = "normal"
    cash_seats: int = 0
    """0 for as many as are taken in the options."""
    tournament_seats: int = 9

    @property
    def seats(self) -> int:
        return self.tournament_seats if self.tournament else self.cash_seats

    def with_seats(self, seats: int) -> "TableChoice":
        if self.tournament:
            return self._replace(tournament_seats=seats)
        return self._replace(cash_seats=seats)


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
_SEAT_COUNTS = range(MOST_SEATS + 1)
_TABLE_LIMITS: dict[str, Sequence[object]] = {
    "speed": SPEEDS,
    "cash_seats": _SEAT_COUNTS,
    "tournament_seats": _SEAT_COUNTS,
}
TABLE_CHOICES = {game: Section(f"table-{game}", TableChoice(), _TABLE_LIMITS) for game in TABLES}
_DRAW_SEATS, _ROOM_SEATS = _seats("draw", _USUAL_SEATS), _seats("room", MOST_SEATS)


def seats_of(game: str) -> dict[int, SeatOptions]:
    """Draw poker has opponents of its own, and all the tables of the room share theirs."""
    if game == DrawGame.game:
        return _DRAW_SEATS
    most = min(seats_for(variant_of(each))[-1] for each in variants_at(game))
    return {number: seat for number, seat in _ROOM_SEATS.items() if number < most}


def opponent_templates(settings: Settings, game: str) -> list[Player]:
    """Who is to sit in each opponent's seat. At least one of them plays."""
    templates = [settings.get(seat.opponent) for seat in seats_of(game).values()]
    chosen = settings.get(TABLE_CHOICES[game]).seats if game in TABLES else 0
    return with_seats(templates, max(chosen or seats_taken(templates), 2))


def keep_opponents(settings: Settings, game: str, templates: Sequence[Player]) -> None:
    """Which seats are taken is stored only if that has changed, as other games share them."""
    before = opponent_templates(settings, game)
    moved = [each.plays for each in templates] != [each.plays for each in before]
    for seat, template in zip(seats_of(game).values(), templates, strict=True):
        plays = template.plays if moved else settings.get(seat.opponent).plays
        settings.keep(seat.opponent, template._replace(plays=plays))
    if moved and (section := TABLE_CHOICES.get(game)):
        settings.keep(section, settings.get(section).with_seats(seats_taken(templates)))


def seats_taken(templates: Sequence[Player]) -> int:
    """The player's too."""
    return 1 + sum(each.plays for each in templates)


def with_seats(templates: Sequence[Player], count: int) -> list[Player]:
    """For a table of so many: the last opponents leave, or the first empty seats are filled."""
    order = sorted(range(len(templates)), key=lambda seat: not templates[seat].plays)
    return [each._replace(plays=seat in order[: count - 1]) for seat, each in enumerate(templates)]


def program_commands(settings: Settings, game: str) -> dict[int, str]:
    """The command of each seat that the options give to a program."""
    return {
        number: command
        for number, seat in seats_of(game).items()
        if settings.get(seat.opponent).skill == PROGRAM
        and (command := settings.get(seat.program).command)
    }
