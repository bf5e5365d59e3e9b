"""The dialog in which the player names the game at Dealer's Choice."""

from collections.abc import Callable, Sequence
from string import ascii_uppercase

from PySide6.QtWidgets import QGridLayout, QPushButton, QWidget

from cardsuite.core.language import tr
from cardsuite.poker.names import game_name
from cardsuite.table.dialog import Button, Dialog
from cardsuite.table.widgets import styled_label

_KEYS = "1234567890" + ascii_uppercase


class GameChoice(Dialog):
    """Each game answers to the key before its name, and `usual` to Enter."""

    def __init__(
        self, parent: QWidget, games: Sequence[str], usual: str, deal: Callable[[str], None]
    ) -> None:
        super().__init__(parent, tr("Dealer’s Choice"), Button.Cancel)
        self.body.addWidget(styled_label(tr("Your deal: choose the game."), "heading"))
        self.time_left = styled_label("", "muted")
        """For a table with a clock, which the dialog may cover."""
        self.foot.insertWidget(0, self.time_left)
        grid, rows = QGridLayout(), (len(games) + 1) // 2
        self.body.addLayout(grid)
        for place, (key, game) in enumerate(zip(_KEYS, games, strict=False)):
            button = QPushButton(f"&{key}   {game_name(game)}")
            button.setShortcut(key)
            # All are as bold as the default button, which would otherwise outgrow its room.
            button.setStyleSheet("text-align: left; padding: 10px 16px; font-weight: 600;")
            button.clicked.connect(lambda: self.accept())
            button.clicked.connect(lambda _=False, game=game: deal(game))
            grid.addWidget(button, place % rows, place // rows)
            widest = max(button.sizeHint().width(), grid.columnMinimumWidth(0))
            for column in range(2):
                grid.setColumnMinimumWidth(column, widest)
            if game == usual:
                button.setDefault(True)
                button.setFocus()
