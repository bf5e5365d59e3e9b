"""The Options dialog."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QScrollArea,
    QStackedWidget,
    QWidget,
)

from cardsuite.core.language import tr
from cardsuite.patience.options import LONGEST_NAME, Options
from cardsuite.patience.rules.declaration import Declaration
from cardsuite.patience.ui.dialogs.house_rules import HouseRules
from cardsuite.table.dialog import Button, Dialog

_SHOWN = {"show_clock": tr("The c&lock"), "show_score": tr("The &score")}
_SWITCHES = {
    "click_to_move": tr("A &click sends a card to its best place"),
    "turn_up": tr("Face-down cards &turn up by themselves"),
    "send_home": tr("Cards go ho&me by themselves when it is safe"),
    "celebrate": tr("Celebrate a &win"),
    "inverse_hints": tr("A hint &flashes in reversed colours"),
    "verdict": tr("Say whether the game can still &be won (uses the solver)"),
}
_HINTS = (
    tr("None"),
    tr("On request: right-click, or H"),
    tr("On request, and when a turned card can play"),
)
_DRAGS = {"full": tr("The cards follow the pointer"), "outline": tr("Only their outline follows")}


class OptionsDialog(Dialog):
    """Calls `chosen` with the game, the options, and whether they are to be kept."""

    def __init__(
        self,
        parent: QWidget,
        games: Sequence[Declaration],
        game: Declaration,
        options: Options,
        chosen: Callable[[Declaration, Options, bool], None],
    ) -> None:
        super().__init__(parent, tr("Options"), Button.Ok | Button.Cancel)
        self.help_topic = "patience.md#options"
        self._games, self._options = games, options
        self.game, self.hints, self.drag = QComboBox(maxVisibleItems=20), QComboBox(), QComboBox()
        self.game.addItems([each.name for each in games])
        self.house_rules = {each: HouseRules(each, options.house_rules_of(each)) for each in games}
        pages = QStackedWidget()
        for page in self.house_rules.values():
            pages.addWidget(page)
        self.game.currentIndexChanged.connect(lambda place: pages.setCurrentIndex(place))
        self.game.setCurrentIndex(games.index(game))
        self.name = QLineEdit(options.name, maxLength=LONGEST_NAME)
        self.hints.addItems(_HINTS)
        self.hints.setCurrentIndex(options.hints)
        self.drag.addItems(list(_DRAGS.values()))
        self.drag.setCurrentText(_DRAGS[options.drag])
        self.switches = {key: QCheckBox(text) for key, text in (_SHOWN | _SWITCHES).items()}

        form = QFormLayout(sheet := QWidget())
        form.setContentsMargins(0, 0, 0, 0)
        form.setVerticalSpacing(6)
        form.setHorizontalSpacing(14)
        form.addRow(tr("&Game"), self.game)
        form.addRow(tr("House rules"), pages)
        form.addRow(tr("Your &name"), self.name)
        form.addRow(tr("H&ints"), self.hints)
        form.addRow(tr("&Dragging"), self.drag)
        shown = QHBoxLayout()
        shown.setSpacing(18)
        for key in _SHOWN:
            shown.addWidget(self.switches[key])
        shown.addStretch()
        form.addRow(tr("Show"), shown)
        for key in _SWITCHES:
            form.addRow(self.switches[key])
        for key, switch in self.switches.items():
            switch.setChecked(getattr(options, key))
        scroller = QScrollArea(widgetResizable=True)
        scroller.setFrameShape(QScrollArea.Shape.NoFrame)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scroller.setWidget(sheet)
        self.body.addWidget(scroller)

        once = self.buttons.addButton(tr("&Use Until I Quit"), self.buttons.ButtonRole.ResetRole)
        once.clicked.connect(self._use_until_quitting)
        self._kept = True
        self.accepted.connect(lambda: chosen(*self._choice(), self._kept))
        self.game.setFocus()
        # In a small window the form scrolls.
        foot = self.buttons.sizeHint()
        whole = sheet.sizeHint().expandedTo(foot) + QSize(50, foot.height() + 44)
        self.resize(whole.boundedTo(parent.window().size()))

    def _use_until_quitting(self) -> None:
        self._kept = False
        self.accept()

    def _choice(self) -> tuple[Declaration, Options]:
        switches: dict[str, Any] = {key: box.isChecked() for key, box in self.switches.items()}
        options = self._options._replace(
            name=self.name.text().strip(),
            hints=self.hints.currentIndex(),
            drag=list(_DRAGS)[self.drag.currentIndex()],
            **switches,
        )
        for game, page in self.house_rules.items():
            options = options.with_house_rules(game, page.chosen())
        return self._games[self.game.currentIndex()], options
