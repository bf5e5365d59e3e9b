"""The dialogs of a patience game: New Game, Options and Statistics."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QLineEdit,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from cardsuite.core.deals import parse_deal_number
from cardsuite.core.language import figure, tr
from cardsuite.core.storage import Store
from cardsuite.patience.options import LONGEST_NAME, Options
from cardsuite.patience.rules.declaration import Declaration
from cardsuite.patience.session import saves
from cardsuite.patience.session.statistics import AttemptLog, Totals, clock_time
from cardsuite.patience.solver.grades import GRADES
from cardsuite.table.dialog import Button, Dialog, Prompt
from cardsuite.table.text_views import FigureTable
from cardsuite.table.widgets import literal, styled_label

_KINDS = {
    "any": (tr("Any deal"), tr("Shuffled at random. It may not be winnable.")),
    "easy": (tr("Winnable: Easy"), tr("A sensible player usually wins it.")),
    "medium": (tr("Winnable: Medium"), tr("A sensible player sometimes wins it.")),
    "hard": (tr("Winnable: Hard"), tr("It can be won, but a sensible player seldom finds how.")),
    "day": (tr("Deal of the day"), tr("The same for everyone today, and without house rules.")),
}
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
_HEADINGS = (
    tr("Game"),
    tr("Played"),
    tr("Won"),
    tr("Of those,\naided"),
    tr("Streak"),
    tr("Longest\nstreak"),
    tr("Best\ntime"),
    tr("Fewest\nmoves"),
)


class NewGameDialog(Prompt):
    """Calls `deal` with the number that was typed, or else with the kind that was chosen."""

    def __init__(
        self, parent: QWidget, kind: str, graded: bool, deal: Callable[[int | str], None]
    ) -> None:
        """`graded` says whether the game has deals of a grade."""
        self.number = QLineEdit(placeholderText=tr("The same cards on every machine"))
        super().__init__(parent, tr("New Game"), self.number)
        self.help_topic = "patience.md#the-solver"
        self._deal = deal
        self.kind, self._note = QComboBox(), styled_label("", "muted")
        for key, (text, _) in _KINDS.items():
            if graded or key not in GRADES:
                self.kind.addItem(text, key)
        self.kind.setCurrentIndex(max(self.kind.findData(kind), 0))
        self.kind.currentIndexChanged.connect(self._describe)
        self.number.textChanged.connect(self._describe)
        form = QFormLayout()
        form.addRow(tr("&Kind"), self.kind)
        form.addRow("", self._note)
        form.addRow(tr("Or a &number"), self.number)
        self.fields.addLayout(form)
        self.buttons.button(Button.Ok).setText(tr("Deal"))
        self.setMinimumWidth(500)
        self._describe()

    def check(self) -> Callable[[], None]:
        text = self.number.text().strip()
        wanted = parse_deal_number(text) if text else self.kind.currentData()
        return lambda: self._deal(wanted)

    def _describe(self) -> None:
        self.kind.setEnabled(not self.number.text().strip())
        self._note.setText(_KINDS[self.kind.currentData()][1] if self.kind.isEnabled() else "")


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

        once = self.buttons.addButton(tr("&Use Until I Quit"), self.buttons.ButtonRole.ResetRole)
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


class StatisticsDialog(Dialog):
    """A row for each game, and for each choice of house rules that has been played."""

    def __init__(
        self, parent: QWidget, store: Store, games: Sequence[Declaration], current: Declaration
    ) -> None:
        super().__init__(parent, tr("Statistics"), Button.Close)
        self.help_topic = "patience.md#statistics"
        rows: list[tuple[object, ...]] = []
        bold = set()
        for game in games:
            by_rules = {(): Totals()} | AttemptLog(store, game).totals(saves.load(store, game)[0])
            rules = game.house_rules
            for ids, totals in sorted(by_rules.items()):
                if game is current:
                    bold.add(len(rows))
                labels = [rules[id].label if id in rules else id for id in ids]
                rows.append(_row("\n".join([game.name, *labels]), totals))
        self.table = FigureTable(_HEADINGS)
        self.table.setAccessibleName(self.windowTitle())
        self.table.fill(rows, bold)
        note = tr(
            "A game counts from your first move, and each set of house rules apart. A win is "
            "aided if the solver told you anything; it then lengthens no streak and sets no record."
        )
        self.body.addWidget(self.table)
        self.body.addWidget(styled_label(note, "muted", wrap=True))
        self.resize(min(max(parent.width() - 10, 630), 720), 440)


def _row(title: str, totals: Totals) -> tuple[object, ...]:
    return (
        title,
        totals.played,
        f"{totals.won} ({figure(totals.won / totals.played, '.0%')})" if totals.played else 0,
        totals.aided,
        totals.streak,
        totals.longest_streak,
        "–" if totals.best_seconds is None else clock_time(totals.best_seconds),
        totals.fewest_moves or "–",
    )
