"""The column beside the table, and the frame of each panel in it."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QSizePolicy, QToolButton, QVBoxLayout, QWidget

from cardsuite.core.language import tr
from cardsuite.core.settings import Section, Settings
from cardsuite.poker.ui.layouts import column, row


class OpenPanels(NamedTuple):
    """How the player has left the panels."""

    keys: tuple[str, ...] = ()
    """Of those that are open, the one last asked for first."""
    advice_at_every_turn: bool = False


OPEN_PANELS = Section("poker-panels", OpenPanels())
_WIDTHS = 224, 480
"""The least and the most for the column, in pixels."""


class Panel(QFrame):
    """A title over `body`, which scrolls if it lacks room. `topic` is its heading in the help.

    `lines` is the height that it needs, in lines of text, and its share of any more.
    """

    def __init__(self, key: str, title: str, lines: int) -> None:
        super().__init__()
        self.key, self.topic, self.lines = key, title, lines
        self.setObjectName("box")
        self.heading, self.close_button = QToolButton(), QToolButton()
        self.heading.setObjectName("muted")
        self.heading.setStyleSheet("font-weight: 600; padding: 4px 2px;")
        self.close_button.setText("×")
        self.body = QVBoxLayout()
        self.body.setContentsMargins(5, 0, 5, 4)
        self.page = QScrollArea(widgetResizable=True)
        self.page.setFrameShape(QFrame.Shape.NoFrame)
        self.page.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.page.setWidget(contents := QWidget())
        contents.setLayout(self.body)
        top = row(self.heading, None, self.close_button)
        top.setContentsMargins(0, 0, 0, 0)
        self._foot: QWidget | None = None
        self._whole = whole = column(top, (self.page, 1), spacing=0)
        whole.setContentsMargins(1, 1, 1, 2)
        self.setLayout(whole)
        self.set_title(title)

    @property
    def on_show(self) -> bool:
        """Whether it is open, and not folded up to its title for lack of room."""
        return not (self.isHidden() or self.page.isHidden())

    def add_foot(self, foot: QWidget) -> None:
        """It stays in sight under `body`, however that is scrolled."""
        self._foot = foot
        line = row(foot)
        line.setContentsMargins(5, 2, 5, 2)
        self._whole.addLayout(line)

    def set_title(self, title: str) -> None:
        self.setAccessibleName(title)
        self.heading.setText(f"▸ {title}" if self.page.isHidden() else title)
        self.close_button.setAccessibleName(tr("Close {panel}", panel=title))

    def fold(self, folded: bool) -> None:
        self.page.setHidden(folded)
        if self._foot:
            self._foot.setHidden(folded)
        self.set_title(self.accessibleName())

    def close_down(self) -> None:
        """Stop any work: the table is about to be destroyed."""


class PanelColumn(QFrame):
    """The open panels, one under another. Those asked for longest ago fold up if room is short.

    Its width depends only on the window's, and a click in it leaves the keys with `table`.
    """

    changed = Signal()
    """Other panels are on show."""

    def __init__(self, settings: Settings, panels: Sequence[Panel], table: QWidget) -> None:
        super().__init__()
        self.panels = panels
        self._settings, self._table = settings, table
        self.setAutoFillBackground(True)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        self._column = column(*panels, spacing=3)
        self._column.setContentsMargins(3, 3, 3, 3)
        self.setLayout(self._column)
        for panel in panels:
            panel.heading.clicked.connect(lambda _=False, panel=panel: self.open(panel))
            panel.close_button.clicked.connect(lambda _=False, panel=panel: self.put_away(panel))
        for widget in self.findChildren(QWidget):
            if widget.focusPolicy() != Qt.FocusPolicy.NoFocus:
                widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def toggle(self, panel: Panel) -> None:
        (self.put_away if panel.on_show else self.open)(panel)

    def open(self, panel: Panel) -> None:
        self._keep([panel, *(each for each in self._open if each is not panel)])

    def put_away(self, panel: Panel) -> None:
        self._keep([each for each in self._open if each is not panel])

    def focused(self) -> Panel | None:
        focus = self.window().focusWidget()
        return next((each for each in self.panels if focus and each.isAncestorOf(focus)), None)

    def fit(self, window_width: int) -> None:
        self.setFixedWidth(min(max(round(window_width * 0.27), _WIDTHS[0]), _WIDTHS[1]))
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._table.setFocus()
        else:
            event.ignore()

    @property
    def _open(self) -> list[Panel]:
        by_key = {panel.key: panel for panel in self.panels}
        keys = dict.fromkeys(self._settings.get(OPEN_PANELS).keys)
        return [by_key[key] for key in keys if key in by_key]

    def _keep(self, panels: Sequence[Panel]) -> None:
        self._settings.change(OPEN_PANELS, keys=tuple(panel.key for panel in panels))
        self._arrange()

    def _arrange(self) -> None:
        before, opened = [each.on_show for each in self.panels], self._open
        focused = self.focused()
        room = self._table.height() / self.fontMetrics().lineSpacing() - 2.2 * len(opened)
        unfolded: list[Panel] = []
        for panel in opened:
            if not unfolded or panel.lines <= room:
                unfolded.append(panel)
                room -= panel.lines
        if focused and focused not in unfolded:
            self._table.setFocus()
        for panel in self.panels:
            panel.setVisible(panel in opened)
            panel.fold(panel not in unfolded)
            self._column.setStretchFactor(panel, panel.lines if panel in unfolded else 0)
        self.setVisible(bool(opened))
        if before != [each.on_show for each in self.panels]:
            self.changed.emit()
