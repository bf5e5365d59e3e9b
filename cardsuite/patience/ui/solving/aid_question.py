"""Asking the player before the solver's help makes a win an aided one."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from cardsuite.core.language import tr
from cardsuite.patience.ui.play_area import PlayArea
from cardsuite.table.banner import Banner


class AidQuestion(Banner):
    def __init__(
        self, board: PlayArea, agree: Callable[[], None], close: Callable[[], None]
    ) -> None:
        text = tr("This counts as aid: a win will lengthen no streak and set no record.")
        super().__init__(board, text, {tr("Ask the Solver"): agree, tr("Cancel"): close})
        self._board, self._close = board, close
        for button in self.buttons.values():
            button.setAutoDefault(True)  # Enter then presses the one that has the focus.
        self.buttons[tr("Ask the Solver")].setFocus()

    def dismiss(self) -> None:
        self._board.open_up()
        super().dismiss()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._close()
        else:
            super().keyPressEvent(event)
