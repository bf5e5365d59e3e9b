"""What the window remembers of tables with friends."""

from typing import NamedTuple

from cardsuite.core.settings import Section
from cardsuite.network.host.terms import GAMES, LONGEST_TURN, USUAL_TURN
from cardsuite.poker.session.players import PICTURES
from cardsuite.poker.session.schedule import SPEEDS


class FriendsOptions(NamedTuple):
    """As they were last chosen."""

    name: str = ""
    picture: str = ""
    game: str = "no-limit-holdem"
    knockout: bool = False
    speed: str = "normal"
    seats: tuple[str, ...] = ("",) * 5
    """Who takes each seat beside the host's: a skill, or if empty a friend."""
    turn_seconds: int = USUAL_TURN
    address: str = ""
    """This computer's, to listen on; empty for the home network's."""
    certificate: str = ""
    """The path of a real one, in PEM with its key."""
    ticket: str = ""
    """That of the table which was joined, until it is left."""


FRIENDS = Section(
    "friends",
    FriendsOptions(),
    {
        "picture": ("", *PICTURES),
        "game": GAMES,
        "speed": SPEEDS,
        "turn_seconds": range(1, LONGEST_TURN + 1),
    },
)
