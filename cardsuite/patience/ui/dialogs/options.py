"""The options dialog."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialogButtonBox,
    QFormLayout,
    QLineEdit,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from cardsuite.core.language import tr
from cardsuite.patience.options import LONGEST_NAME, Options
from cardsuite.patience.rules.declaration import Declaration
from cardsuite.table.dialog import Button, Dialog
from cardsuite.table.widgets import literal, styled_label

_SWITCHES = {
    "click_to_move": tr("A &click sends a card to its best place"),
    "turn_up": tr("Face-down cards &turn up by themselves"),
    "send_home": tr("Cards that are not needed go ho&me by themselves"),
    "celebrate": tr("Celebrate a &win"),
    "inverse_hints": tr("Hints &flash in inverse video"),
    "verdict": tr("Say whether the game can still &be won (counts as aid)"),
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
        self.game, self.hints, self.drag = QComboBox(), QComboBox(), QComboBox()
        self.game.addItems([each.name for each in games])
        self.house_rules: dict[str, QCheckBox] = {}
        pages = QStackedWidget()
        for each in games:
            pages.addWidget(self._house_rules_page(each))
        self.game.currentIndexChanged.connect(lambda place: pages.setCurrentIndex(place))
        self.game.setCurrentIndex(games.index(game))
        self.name = QLineEdit(options.name, maxLength=LONGEST_NAME)
        self.hints.addItems(_HINTS)
        self.hints.setCurrentIndex(options.hints)
        self.drag.addItems(list(_DRAGS.values()))
        self.drag.setCurrentText(_DRAGS[options.drag])
        self.switches = {key: QCheckBox(text) for key, text in _SWITCHES.items()}

        form = QFormLayout()
        form.setVerticalSpacing(6)
        form.setHorizontalSpacing(14)
        form.addRow(tr("&Game"), self.game)
        form.addRow(tr("House rules"), pages)
        form.addRow(tr("Your &name"), self.name)
        form.addRow(tr("H&ints"), self.hints)
        form.addRow(tr("&Dragging"), self.drag)
        for key, switch in self.switches.items():
            switch.setChecked(getattr(options, key))
            form.addRow("", switch)
        self.body.addLayout(form)

        once = self.buttons.addButton(
            tr("&Use Until I Quit"), QDialogButtonBox.ButtonRole.ResetRole
        )
        once.clicked.connect(self._use_until_quitting)
        self._kept = True
        self.accepted.connect(lambda: chosen(*self._choice(), self._kept))
        self.game.setFocus()

    def _use_until_quitting(self) -> None:
        self._kept = False
        self.accept()

    def _house_rules_page(self, game: Declaration) -> QWidget:
        page = QWidget()
        column = QVBoxLayout(page)
        column.setContentsMargins(0, 6, 0, 2)
        for rule in game.house_rules.values():
            key = f"{game.id}/{rule.id}"
            self.house_rules[key] = box = QCheckBox(literal(rule.label))
            box.setChecked(key in self._options.house_rules)
            column.addWidget(box)
        if not game.house_rules:
            column.addWidget(styled_label(tr("This game has none."), "muted"))
        column.addStretch()
        return page

    def _choice(self) -> tuple[Declaration, Options]:
        # Rules of a plugin that is not installed just now stay as they are.
        absent = [key for key in self._options.house_rules if key not in self.house_rules]
        ticked = [key for key, box in self.house_rules.items() if box.isChecked()]
        return self._games[self.game.currentIndex()], Options(
            name=self.name.text().strip(),
            hints=self.hints.currentIndex(),
            drag=list(_DRAGS)[self.drag.currentIndex()],
            deals=self._options.deals,
            house_rules=tuple(sorted(absent + ticked)),
            **{key: switch.isChecked() for key, switch in self.switches.items()},
        )
