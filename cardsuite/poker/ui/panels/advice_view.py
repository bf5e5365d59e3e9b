"""The coach's advice or verdict, as Ask and Review both show it."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTabBar, QWidget

from cardsuite.core.language import tr
from cardsuite.poker.advice.records import Advice
from cardsuite.poker.ui.layouts import column
from cardsuite.poker.ui.panels.figure_rows import FigureRows
from cardsuite.poker.ui.panels.range_view import RangeView
from cardsuite.table.widgets import styled_label
from cardsuite.workers.jobs import Worker

_LINES_FOR_BOTH = 50


class AdviceView(QWidget):
    """The heading, over the reasons and the rivals' ranges, which `worker` works out."""

    def __init__(self, worker: Worker) -> None:
        super().__init__()
        self.advice: Advice | None = None
        self._names: Mapping[int, str] = {}
        self.heading, self.reason, self.figures = (
            styled_label("", role, wrap=True) for role in ("heading", "", "muted")
        )
        self.tabs = QTabBar(drawBase=False, expanding=False, usesScrollButtons=False)
        self.tabs.setStyleSheet("QTabBar::tab { padding: 2px 9px; }")
        self.tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.tabs.addTab(tr("Why"))
        self.tabs.addTab(tr("Their hands"))
        self.worths, self.skills, self.ranges = FigureRows(), FigureRows(wide=1), RangeView(worker)
        self.worths.setToolTip(
            tr("The chips that each action gains on average, compared with folding.")
        )
        self.skills.setToolTip(tr("The Expert mixes its play, so it may differ from the advice."))
        self._why = QWidget()
        self._why.setLayout(why := column(self.reason, self.worths, self.figures, self.skills))
        self.setLayout(whole := column(self.heading, self.tabs, self._why, self.ranges))
        for each in (why, whole):
            each.setContentsMargins(0, 0, 0, 0)
            each.setSpacing(6)
        self.tabs.currentChanged.connect(self._turn_page)

    def show_advice(self, advice: Advice, names: Mapping[int, str], taken: int = -1) -> None:
        """`taken` is the place among its options of the one that was played."""
        self.advice, self._names = advice, names
        self.heading.setText(advice.heading)
        self.reason.setText(advice.reason)
        self.figures.setText(advice.figures)
        rows = [
            (tr("{action} (played)", action=action) if place == taken else action, worth)
            for place, (action, worth) in enumerate(advice.worths)
        ]
        self.worths.fill((tr("Action"), tr("Average gain")), rows, bold=(0,))
        self.show_skills(())
        self.show()
        self._turn_page()

    def fit(self, height: int) -> None:
        """With so much room, in pixels, the two pages may stand together and need no tabs."""
        self.tabs.setHidden(height >= _LINES_FOR_BOTH * self.fontMetrics().lineSpacing())
        self._turn_page()

    def show_skills(self, rows: Sequence[tuple[str, str]]) -> None:
        self.skills.fill((tr("Skill"), tr("Would play")), rows)

    def _turn_page(self) -> None:
        both, ranges = self.tabs.isHidden(), self.tabs.currentIndex() > 0
        self._why.setVisible(both or not ranges)
        self.ranges.setVisible(both or ranges)
        self.ranges.setContentsMargins(0, 8 * both, 0, 0)
        if (both or ranges) and self.advice and not self.isHidden():
            self.ranges.follow(self.advice.view, self._names, read_out=not both)
