"""How everyone came out of a tournament, or of an evening with friends."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from cardsuite.core.folders import Folders
from cardsuite.core.language import figure, tr
from cardsuite.poker.names import place_name
from cardsuite.poker.session.players import Face
from cardsuite.poker.ui.table.overlay import Overlay
from cardsuite.poker.ui.table.portraits import portrait
from cardsuite.table.accessibility import announce
from cardsuite.table.widgets import plain_label, styled_label

Align = Qt.AlignmentFlag
_MOST_ROWS = 10
_LONGEST = 20


class ResultRow(NamedTuple):
    """One player's line."""

    place: int
    face: Face
    hands: int
    amount: str
    own: bool


class ResultScreen(Overlay):
    """A line for each player, under the `game`'s name and a heading for the `amounts`.

    More than a full table's lines go on in a second column.
    """

    def __init__(
        self,
        table: QWidget,
        folders: Folders,
        headline: str,
        game: str,
        amounts: str,
        rows: Sequence[ResultRow],
    ) -> None:
        super().__init__(table, shade=215)
        self._folders = folders
        self._faces: list[tuple[QLabel, str]] = []
        self.headline = styled_label(headline, "headline")
        self._grid = grid = QGridLayout()
        grid.addWidget(styled_label(game, "note"), 0, 0, 1, 3)
        grid.setColumnStretch(2, 1)
        for column, heading in ((3, tr("Hands")), (4, amounts)):
            grid.addWidget(styled_label(heading, "note"), 0, column, Align.AlignRight)
        self.rows: list[list[str]] = []
        down = len(rows) if len(rows) <= _MOST_ROWS else -(-len(rows) // 2)
        for number, (place, face, hands, amount, own) in enumerate(rows):
            line, left = number % down + 1, number // down * 5
            self.rows.append([place_name(place), face.name, figure(hands), amount])
            self._faces.append((picture := plain_label(), face.picture))
            grid.addWidget(picture, line, left + 1)
            for column, text in zip((0, 2, 3, 4), self.rows[-1], strict=True):
                role = "own" if own else "note" if column == 3 else ""
                side = (Align.AlignLeft if column == 2 else Align.AlignRight) | Align.AlignVCenter
                shown = text if len(text) <= _LONGEST else text[: _LONGEST - 1] + "…"
                grid.addWidget(styled_label(shown, role), line, left + column, side)
        self.body.addWidget(self.headline, alignment=Align.AlignHCenter)
        self.body.addLayout(grid)
        self.setAccessibleName(headline)

    def reveal(self) -> None:
        self.show()
        self.fit()
        announce(self, " ".join([self.headline.text(), *(f"{r[0]} {r[1]}." for r in self.rows)]))

    def rescale(self) -> None:
        ratio = self.devicePixelRatioF()
        side = self.text_size * (2 if len(self._faces) > 6 else 3)
        for label, picture in self._faces:
            face = QPixmap.fromImage(portrait(picture, round(side * ratio), self._folders))
            face.setDevicePixelRatio(ratio)
            label.setPixmap(face)
        self._grid.setHorizontalSpacing(self.text_size)
        self._grid.setVerticalSpacing(self.text_size // 4)
        self._grid.setColumnMinimumWidth(2, self.text_size * 11)
        self._grid.setColumnMinimumWidth(4, self.text_size * 3)
