"""The tables of the poker room, as the picker knows them. Their rules are in `rules/room.py`."""

from cardsuite.core.games import Pictured
from cardsuite.core.language import tr
from cardsuite.poker.names import HISTORY_SUFFIXES, game_name
from cardsuite.poker.variants.listing import PokerGame, row


def _table(id: str, felt: str, summary: str, *rows: list[Pictured]) -> PokerGame:
    return PokerGame(
        id=id,
        name=game_name(id),
        kind="poker",
        opens="cardsuite.poker.ui.solo.view:RoomView",
        summary=summary,
        felt=felt,
        picture=[card for each in rows for card in each],
        manual="poker-room",
    )


FIVE_DRAW = _table(
    "five-draw",
    "#1b5e4a",
    tr("Five cards down and one draw, at fixed limits. Any hand opens."),
    row("back back", 0, 5.4),
    row("9s 9h 9d ^4c ^2h", 1.9),
)
JACKS_OR_BETTER = _table(
    "jacks-or-better",
    "#3f5a1f",
    tr("Draw poker in which it takes a pair of Jacks to open."),
    row("back back back back back", 0, step=0.3),
    row("^Js ^Jh Ad 8c 3h", 1.9),
)
FIVE_STUD = _table(
    "five-stud",
    "#5c4320",
    tr("One card down and four up, with a bet after each."),
    row("back Qh 9h Qc 4s", 0),
    row("back Kd Tc 6s Ks", 1.7),
)
SEVEN_STUD = _table(
    "seven-stud",
    "#6a2a2a",
    tr("Three cards down and four up. The best five win."),
    row("back back ^8d ^Td ^Jd ^3c back", 0.3, step=0.8),
    row("As Ac ^Ah ^7s ^5h ^7c Kh", 2.2, step=0.8),
)
CHICAGO_HIGH = _table(
    "chicago-high",
    "#2f3a66",
    tr("Seven-card stud, with half the pot for the highest spade down."),
    row("back back ^Qd ^Qh ^6c ^9d back", 0.3, step=0.8),
    row("As Ks", 2),
)
CHICAGO_LOW = _table(
    "chicago-low",
    "#26505e",
    tr("Seven-card stud, with half the pot for the lowest spade down."),
    row("back back ^Th ^Tc ^Kd ^4h back", 0.3, step=0.8),
    row("2s 3s", 2),
)
HOLDEM = _table(
    "holdem",
    "#17593f",
    tr("Two cards of your own, and five that everyone shares."),
    row("Qh Jh 4c Th gap", 0),
    row("Ah Kh", 1.7),
)
OMAHA = _table(
    "omaha",
    "#4d2a5e",
    tr("Four cards of your own, of which exactly two must play."),
    row("Kd 9s 5s gap gap", 0),
    row("^As ^Ks Kc Td", 2),
)
HOLDEM_100_200 = _table(
    "holdem-100-200",
    "#1d4a78",
    tr("One click and the cards are dealt, for bets of 100 and 200."),
    row("Ac 8d 8s Kc 2h", 0),
    row("As Ad", 1.7),
)
DEALERS_CHOICE = _table(
    "dealers-choice",
    "#5e2447",
    tr("Each dealer names the game, from all eight."),
    row("back back ^Kh ^Qs", 0.3, 2.1, 0.5) + row("7d 7c Ah", 0, 5.6, 0.75),
    row("Js Jd back back back", 1.9, step=0.75),
)
HOLDEM.suffixes = HISTORY_SUFFIXES
