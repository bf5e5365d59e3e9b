"""A patience game's entries in the menus and the toolbar."""

from typing import TYPE_CHECKING

from PySide6.QtGui import QKeySequence

from cardsuite.core.language import tr
from cardsuite.patience.sitting import Sitting
from cardsuite.table.host import Command, action

if TYPE_CHECKING:
    from cardsuite.patience.ui.dialogs import Dialogs
    from cardsuite.patience.ui.view import PatienceView

Standard = QKeySequence.StandardKey


class Commands:
    def __init__(self, view: "PatienceView") -> None:
        self.undo = action(view, tr("&Undo"), view.undo, Standard.Undo, "Ctrl+Z", "Backspace")
        self.redo = action(view, tr("&Redo"), view.redo, Standard.Redo, "Ctrl+Shift+Z", "Ctrl+Y")
        self.hint = action(view, tr("&Hint"), view.give_hint, "H")
        self.finish = action(view, tr("&Finish"), view.finish, "Ctrl+Return", "Ctrl+Enter")
        self.reopen = action(view, tr("Re&open the Game You Left"), view.reopen, "Ctrl+Shift+T")
        self.rewind = action(view, tr("Re&wind"), lambda: view.tutor().rewind(), "Ctrl+Backspace")
        self.review = action(view, tr("Re&view"), lambda: view.tutor().review(), "Ctrl+E")
        self.show_me = action(view, tr("&Show Me"), lambda: view.tutor().show_me(), "Ctrl+M")
        self.winning_move = action(
            view, tr("Winning &Move"), lambda: view.tutor().winning_move(), "Shift+H"
        )
        self.can_be_won = action(
            view, tr("&Can This Be Won?"), lambda: view.tutor().can_this_be_won(), "Ctrl+K"
        )
        new_game = action(view, tr("New &Game…"), lambda: _dialogs(view).new_game(), "Ctrl+Shift+N")
        statistics = action(view, tr("&Statistics"), lambda: _dialogs(view).statistics(), "F4")
        options = action(view, tr("O&ptions…"), lambda: _dialogs(view).options(), "Ctrl+,", "F5")
        self.listed = (
            Command(
                action(view, tr("&New Deal"), view.new_deal, Standard.New, "F2"), "Game", "deal"
            ),
            Command(new_game, "Game", "grades"),
            Command(action(view, tr("&Restart"), view.restart, "Ctrl+R"), "Game", "restart"),
            Command(self.reopen, "Game"),
            Command(self.undo, "Move", "undo", starts_group=True),
            Command(self.redo, "Move", "redo"),
            Command(self.hint, "Move", "hint", starts_group=True),
            Command(self.finish, "Move", "finish"),
            Command(self.winning_move, "Move", starts_group=True),
            Command(self.can_be_won, "Move"),
            Command(self.rewind, "Move", "rewind", starts_group=True),
            Command(self.review, "Move"),
            Command(self.show_me, "Move", "play"),
            Command(
                action(view, tr("&Copy Deal Number"), view.status.copy_number, "Ctrl+C"), "Game"
            ),
            Command(statistics, "Game", "chart", True),
            Command(options, "Game", "options"),
        )

    def enable(self, sitting: Sitting, can_finish: bool) -> None:
        history, won = sitting.history, sitting.position.won
        self.undo.setEnabled(history.can_undo)
        self.redo.setEnabled(history.can_redo)
        self.finish.setEnabled(can_finish)
        self.reopen.setEnabled(sitting.left is not None)
        self.rewind.setEnabled(history.can_undo and not won)
        self.review.setEnabled(history.can_undo)
        for question in (self.winning_move, self.can_be_won, self.show_me):
            question.setEnabled(not won)


def _dialogs(view: "PatienceView") -> "Dialogs":
    """Loaded when first wanted, to keep start-up short."""
    from cardsuite.patience.ui.dialogs import Dialogs

    return Dialogs(view)
