"""The panel that congratulates the player."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from cardsuite.core.language import tr
from cardsuite.patience.options import Options
from cardsuite.patience.rules import scores
from cardsuite.patience.session.session import Session
from cardsuite.patience.session.statistics import clock_time
from cardsuite.patience.ui.words import count_text
from cardsuite.table.accessibility import announce
from cardsuite.table.banner import FloatingPanel, Offers, offer_buttons
from cardsuite.table.widgets import styled_label


class WinPanel(FloatingPanel):
    """The words and figures of the end-game display."""

    def __init__(self, parent: QWidget, session: Session, offers: Offers) -> None:
        super().__init__(parent)
        totals, seconds = session.totals(), session.milliseconds // 1000
        moves, name = session.history.moves, session.options.name.strip()
        record = totals.won - totals.aided > 1 and not session.attempt.aided
        fastest = record and seconds == totals.best_seconds
        shortest = record and moves == totals.fewest_moves
        figures = {
            tr("Best time!") if fastest else tr("Time"): clock_time(seconds),
            tr("Fewest moves!") if shortest else tr("Moves"): str(moves),
        }
        if (score := scores.score(session.history)) is not None:
            best = session.statistics().has_beaten_best_score(session.attempt.house_rules)
            figures[tr("Best score!") if best else tr("Final score")] = count_text(score)
        figures[tr("Streak")] = str(totals.streak)
        named = name not in ("", Options().name)
        cheer = tr("Well played, {name}!", name=name) if named else tr("Well played!")
        self._grid = QGridLayout()
        for column, (title, figure) in enumerate(figures.items()):
            self._grid.addWidget(_centred(figure, "figure"), 0, column)
            self._grid.addWidget(_centred(title, "caption"), 1, column)
            self._grid.setColumnStretch(column, 1)
        buttons = QHBoxLayout()
        for button in offer_buttons(offers):
            buttons.addWidget(button)
        self._column = QVBoxLayout(self)
        self._column.addWidget(_centred(cheer, "cheer"))
        self._column.addLayout(self._grid)
        if session.attempt.aided:
            self._column.addWidget(
                _centred(tr("The solver helped, so your streak stays as it was."), "caption")
            )
        self._column.addLayout(buttons)
        self.appear()
        told = ", ".join(f"{title} {figure}" for title, figure in figures.items())
        announce(self, " ".join((tr("You won."), cheer, told)))

    def fit(self, parent: QWidget) -> None:
        unit = max(round(min(parent.height(), parent.width()) / 30), 14)
        self.restyle(
            f"#cheer {{ font-size: {unit * 1.45:.0f}px; font-weight: 600; color: #f2c75c; }}"
            f"#figure {{ font-size: {unit * 1.7:.0f}px; font-weight: 600; }}"
            f"#caption {{ font-size: {max(unit * 0.6, 11):.0f}px; color: #bdb8aa; }}"
            f"QPushButton {{ font-size: {max(unit * 0.6, 12):.0f}px; padding: {unit // 3}px; }}"
        )
        self._column.setContentsMargins(unit, unit, unit, unit)
        self._column.setSpacing(unit * 3 // 4)
        self._grid.setSpacing(0)
        width = self._grid.columnCount() * max(unit * 19 // 3, 100)
        self.resize(width, self._column.totalHeightForWidth(width))
        self.move(parent.rect().center() - self.rect().center())


def _centred(text: str, role: str) -> QLabel:
    label = styled_label(text, role, wrap=role != "figure")
    label.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return label
