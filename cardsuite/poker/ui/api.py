"""What another game may use of poker's window, to have a table of its own."""

from cardsuite.poker.session.options import GENERAL
from cardsuite.poker.ui.options.dialog import TableOptionsDialog
from cardsuite.poker.ui.play.action_bar import Choice, IdlePrompt
from cardsuite.poker.ui.play.commands import PlayCommands
from cardsuite.poker.ui.play.view import PlayView
from cardsuite.poker.ui.scene.scene import Scene, SceneCard
from cardsuite.poker.ui.table.portraits import portrait
from cardsuite.poker.ui.table.seating import (
    LIFT,
    SIDE_BY_SIDE,
    Fitting,
    Needs,
    Oval,
    Seating,
    SeatPlace,
)
from cardsuite.poker.ui.table.table import PokerTable

__all__ = [
    "GENERAL",
    "LIFT",
    "SIDE_BY_SIDE",
    "Choice",
    "Fitting",
    "IdlePrompt",
    "Needs",
    "Oval",
    "PlayCommands",
    "PlayView",
    "PokerTable",
    "Scene",
    "SceneCard",
    "SeatPlace",
    "Seating",
    "TableOptionsDialog",
    "portrait",
]
