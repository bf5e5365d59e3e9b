"""Figures in lists, and a switch between views of them."""

from collections.abc import Sequence
from textwrap import fill

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QGridLayout, QLabel, QSizePolicy, QTabBar

from cardsuite.poker.statistics.wording import Figure, in_lines
from cardsuite.poker.ui.layouts import column, row
from cardsuite.table.drawing import RIGHT, Align
from cardsuite.table.widgets import plain_label, styled_label

_BOX = """
#box { background: palette(base); }
#box:focus { border-color: palette(highlight); }
#value { font-weight: 600; }
"""
_SWITCH = """
QTabBar::tab { padding: 4px 2px; margin: 0 1px; border: 1px solid transparent; border-radius: 6px; }
QTabBar::tab:selected { background: palette(base); border-color: palette(mid); }
QTabBar::tab:selected:focus { border-color: palette(highlight); }
"""


def tooltip(text: str) -> str:
    """Qt does not wrap plain text."""
    return fill(text, 56)


class Switch(QTabBar):
    """A row of choices, which share its width."""

    def __init__(self, name: str, choices: Sequence[str]) -> None:
        super().__init__(drawBase=False, expanding=True, usesScrollButtons=False)
        self.setStyleSheet(_SWITCH)
        self.setElideMode(Qt.TextElideMode.ElideRight)
        self.setAccessibleName(name)
        for choice in choices:
            self.addTab(choice)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """The wheel scrolls the page."""
        event.ignore()


class Box(QFrame):
    """Tab stops at it, so that a screen reader reads it."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("box")
        self.setStyleSheet(_BOX)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def explain(self, text: str) -> None:
        self.setToolTip(tooltip(text))
        self.setAccessibleDescription(text)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """Suit what it shows to its width."""


class Headline(Box):
    """One large figure, with its basis beside it if there is room, and its name under it."""

    def __init__(self) -> None:
        super().__init__()
        self.value, self.basis = styled_label("", "title"), styled_label("", "muted")
        self.caption = styled_label("", "muted", wrap=True)
        for label in (self.value, self.basis, self.caption):
            label.setAlignment(Align.AlignCenter)
        self.basis.setStyleSheet("font-size: 15px; padding-top: 8px;")
        self._figures = row(None, self.value, self.basis, None, spacing=8)
        whole = column(None, self._figures, self.caption, None, spacing=0)
        whole.setContentsMargins(8, 3, 8, 7)
        self.setLayout(whole)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def fill(self, figure: Figure) -> None:
        self.value.setText(figure.value)
        self.basis.setText(figure.basis)
        self.caption.setText(figure.name)
        self.setAccessibleName(f"{figure.value} {figure.basis} {figure.name}")
        self.explain(figure.meaning)
        self._fit()

    def _fit(self) -> None:
        fits = self.value.sizeHint().width() + self.basis.sizeHint().width() + 26 <= self.width()
        ways = QBoxLayout.Direction
        self._figures.setDirection(ways.LeftToRight if fits else ways.TopToBottom)
        self._figures.setSpacing(8 if fits else 0)


class FigureList(Box):
    """A line for each figure: its name, its basis if there is room, and its value."""

    def __init__(self) -> None:
        super().__init__()
        self.figures: list[Figure] = []
        self._lines: list[tuple[QLabel, QLabel, QLabel]] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(10, 7, 10, 7)
        self._grid.setHorizontalSpacing(8)
        self._grid.setVerticalSpacing(3)
        self._grid.setColumnStretch(0, 1)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)

    def fill(self, figures: list[Figure]) -> None:
        self.figures = figures
        for place in range(len(self._lines), len(figures)):
            line = plain_label(), styled_label("", "muted"), styled_label("", "value")
            self._lines.append(line)
            self._grid.addWidget(line[0], place, 0)
            self._grid.addWidget(line[1], place, 1, RIGHT)
            self._grid.addWidget(line[2], place, 2, RIGHT)
        for line, figure in zip(self._lines, figures, strict=False):
            for label, text in zip(line, (figure.name, figure.basis, figure.value), strict=True):
                label.setText(text)
                label.setToolTip(f"{in_lines([figure])}\n{tooltip(figure.meaning)}".strip())
        self.setAccessibleName(in_lines(figures))
        self._fit()

    def _fit(self) -> None:
        shown, width = self._lines[: len(self.figures)], self.fontMetrics().horizontalAdvance
        names, bases, values = (
            max((width(line[part].text()) for line in shown), default=0) for part in range(3)
        )
        room = self.width() - 32 - round(values * 1.15)
        for line in self._lines:
            line[0].setWordWrap(names > room)
            line[0].setVisible(line in shown)
            line[1].setVisible(line in shown and names + bases + 8 <= room)
            line[2].setVisible(line in shown)
