"""The player, as dealer, names the game."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QGridLayout, QPushButton, QWidget

from cardsuite.core.language import tr
from cardsuite.poker.names import game_name
from cardsuite.table.dialog import Button, Dialog
from cardsuite.table.labels import styled_label


class GameChoice(Dialog):
    """Each game answers to its digit, and Enter to `usual`."""

    def __init__(
        self, parent: QWidget, games: Sequence[str], usual: str, deal: Callable[[str], None]
    ) -> None:
        super().__init__(parent, tr("Dealer’s Choice"), Button.Cancel)
        self.body.addWidget(styled_label(tr("You deal. What shall it be?"), "heading"))
        grid = QGridLayout()
        self.body.addLayout(grid)
        for place, game in enumerate(games):
            button = QPushButton(f"&{place + 1}   {game_name(game)}")
            button.setShortcut(str(place + 1))
            button.setStyleSheet("text-align: left; padding: 10px 16px;")
            button.clicked.connect(lambda: self.accept())
            button.clicked.connect(lambda _=False, game=game: deal(game))
            grid.addWidget(button, *divmod(place, 2))
            if game == usual:
                button.setDefault(True)
                button.setFocus()
