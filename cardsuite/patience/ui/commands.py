"""A patience game's entries in the menus and the toolbar."""

from collections.abc import Callable

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from cardsuite.core.language import tr
from cardsuite.patience.session.session import Session
from cardsuite.patience.solver import can_solve
from cardsuite.table.host import Command, Shortcut, action

Standard = QKeySequence.StandardKey


class Commands:
    """The commands' names, keys and order, and when each can be given."""

    def __init__(self, parent: QWidget, **handlers: Callable[[], object]) -> None:
        def make(handler: str, text: str, *keys: Shortcut) -> QAction:
            return action(parent, text, handlers[handler], *keys)

        self.undo = make("undo", tr("&Undo"), Standard.Undo, "Ctrl+Z", "Backspace")
        self.redo = make("redo", tr("&Redo"), Standard.Redo, "Ctrl+Shift+Z", "Ctrl+Y")
        self.hint = make("hint", tr("&Hint"), "H")
        self.finish = make("finish", tr("&Finish"), "Ctrl+Return", "Ctrl+Enter")
        self.reopen = make("reopen", tr("Re&open the Game You Left"), "Ctrl+Shift+T")
        self.rewind = make("rewind", tr("Re&wind"), "Ctrl+Backspace")
        self.review = make("review", tr("Re&view"), "Ctrl+E")
        self.show_me = make("show_me", tr("&Show Me"), "Ctrl+M")
        self.winning_move = make("winning_move", tr("Winning &Move"), "Shift+H")
        self.can_be_won = make("can_be_won", tr("&Can This Be Won?"), "Ctrl+K")
        self.listed = (
            Command(make("new_deal", tr("&New Deal"), Standard.New, "F2"), "Game", "deal"),
            Command(make("new_game", tr("New &Game…"), "Ctrl+Shift+N"), "Game", "grades"),
            Command(make("restart", tr("&Restart"), "Ctrl+R"), "Game", "restart"),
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
            Command(make("copy_number", tr("&Copy Deal Number"), "Ctrl+C"), "Game"),
            Command(
                make("statistics", tr("&Statistics"), "F4"), "Game", "chart", starts_group=True
            ),
            Command(make("options", tr("O&ptions…"), "Ctrl+,", "F5"), "Game", "options"),
        )

    def enable(self, session: Session, can_finish: bool) -> None:
        history, won = session.history, session.position.won
        solvable = can_solve(session.position.rules)
        self.undo.setEnabled(history.can_undo)
        self.redo.setEnabled(history.can_redo)
        self.finish.setEnabled(can_finish)
        self.reopen.setEnabled(session.abandoned is not None)
        self.rewind.setEnabled(solvable and history.can_undo and not won)
        self.review.setEnabled(solvable and history.can_undo)
        for question in (self.winning_move, self.can_be_won, self.show_me):
            question.setEnabled(solvable and not won)
