"""Review: its window, and the commands that open it and export hands."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QListWidget,
    QSpinBox,
    QWidget,
)

from cardsuite.core.errors import BadInputError, sentence
from cardsuite.core.language import tr, trn
from cardsuite.poker.session.journal import RecordedHand, export_hand, export_hands, file_name
from cardsuite.poker.session.state import GameState
from cardsuite.poker.session.store import SessionStore
from cardsuite.poker.ui.layouts import button, column, row
from cardsuite.poker.ui.review.hands import (
    HandSource,
    ReviewedHand,
    ReviewStep,
    file_hands,
    opening_scene,
    own_hands,
)
from cardsuite.poker.ui.scene.commentary import advice_figures, in_the_imperative
from cardsuite.poker.ui.scene.scene import Scene
from cardsuite.poker.ui.table.table import PokerTable
from cardsuite.table.dialog import ask_for_file, ask_where_to_save
from cardsuite.table.host import Host
from cardsuite.table.widgets import styled_label
from cardsuite.workers.jobs import Progress
from cardsuite.workers.qt import QtWorker

if TYPE_CHECKING:
    from cardsuite.poker.opponents.expert.advice import Judgement

_EXPORTING = tr("Exporting hands…")


class ReviewWindow(QDialog):
    """It shows finished hands, and so may show any card."""

    def __init__(
        self, parent: QWidget, table: PokerTable, hands: HandSource, first: ReviewedHand
    ) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle(hands.title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.judgements: dict[int, Judgement] | None = None
        """By step; None until the Expert has looked."""
        self._hands, self._reviewed = hands, first
        self._worker = QtWorker("review")
        self.table = table
        self.table.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.number = QSpinBox(prefix=tr("Hand") + " ")
        self.number.setKeyboardTracking(False)
        self.number.setRange(hands.numbers[0], hands.numbers[-1])
        self.number.setValue(hands.first)
        self.number.setAccessibleName(tr("Hand"))
        self.number.setEnabled(len(hands.numbers) > 1)
        self.player = QComboBox()
        self.player.setAccessibleName(tr("Whose choices are judged"))
        policies = QComboBox.SizeAdjustPolicy
        self.player.setSizeAdjustPolicy(policies.AdjustToMinimumContentsLengthWithIcon)
        self.open_hands = QCheckBox(tr("&Show all cards"))
        self.open_hands.setChecked(not hands.own)
        self.lines = QListWidget()
        self.lines.setAccessibleName(tr("The steps of the hand"))
        self.lines.setWordWrap(True)
        self.lines.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.summary = styled_label("", "muted", wrap=True)
        self.verdict = styled_label("", "", wrap=True)
        self.verdict.setMinimumHeight(self.fontMetrics().lineSpacing() * 7)
        self.verdict.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._saving = button(tr("&Export…"), self._export)
        self._lay_out()
        self.number.valueChanged.connect(self._turn_to)
        self.player.activated.connect(self._judge)
        self.open_hands.toggled.connect(self._show_step)
        self.lines.currentRowChanged.connect(self._show_step)
        for key, do in (
            ("F1", lambda: table.host.help(tr("Ask and Review"))),
            ("Left", lambda: self._move(-1)),
            ("Right", lambda: self._move(1)),
            ("Ctrl+Left", self.number.stepDown),
            ("Ctrl+Right", self.number.stepUp),
        ):
            QShortcut(QKeySequence(key), self).activated.connect(do)
        self.finished.connect(self._close_down)
        self.resize(parent.window().size() * 0.96)
        self._show_hand(first)
        self.lines.setFocus()

    def _lay_out(self) -> None:
        back = button(tr("&Back"), lambda: self._move(-1))
        on = button(tr("&Next"), lambda: self._move(1))
        controls = column(
            row((self.number, 1), (self.player, 1)),
            self.summary,
            (self.lines, 1),
            self.verdict,
            self.open_hands,
            row((back, 1), (on, 1)),
            row((self._saving, 1), (button(tr("Close"), self.close), 1)),
        )
        side = QWidget(minimumWidth=232, maximumWidth=400)
        side.setLayout(controls)
        whole = row((self.table, 3), (side, 1), spacing=0)
        whole.setContentsMargins(0, 0, 0, 0)
        self.setLayout(whole)

    def _export(self) -> None:
        recorded, host = self._reviewed.recorded, self.table.host

        def export(path: Path) -> None:
            said = tr("The hand is exported to {path}", path=path)
            host.long_jobs.run(
                _EXPORTING, lambda _: export_hand(recorded, path), lambda _: host.notify(said)
            )

        ask_where_to_save(self, tr("Export Hand"), export, file_name(recorded))

    def _close_down(self) -> None:
        self._worker.close()
        self.table.shut_down()

    def _move(self, by: int) -> None:
        self.lines.setCurrentRow(min(max(self.lines.currentRow() + by, 0), self.lines.count() - 1))

    def _turn_to(self, number: int) -> None:
        try:
            self._show_hand(self._hands.get(number))
        except BadInputError as error:
            self._show_fault(sentence(str(error)))

    def _show_fault(self, why: str) -> None:
        """An empty table, so that the hand before is not taken for this one."""
        self._worker.cancel_all()
        self.judgements = {}
        self.lines.clear()
        self.player.clear()
        self.verdict.clear()
        self.summary.setText(why)
        self._saving.setEnabled(False)
        self.table.faces, self.table.notes = {}, []
        self.table.scene = opening_scene(self._reviewed.recorded.hand, self._reviewed.player)
        self.table.show_scene(at_once=True)

    def _show_hand(self, reviewed: ReviewedHand) -> None:
        faces, table = reviewed.recorded.faces, self.table
        self._reviewed = reviewed
        table.faces, table.unknown, table.notes = faces, reviewed.unknown, reviewed.notes
        self._saving.setEnabled(self._hands.own)
        self.player.clear()
        for seat, face in faces.items():
            self.player.addItem(face.name, seat)
        self.player.setCurrentIndex(self.player.findData(reviewed.player))
        self._judge()

    def _judge(self) -> None:
        """List the steps, and have the Expert look at the chosen player's choices."""
        seat, unknown = self.player.currentData(), set(self._reviewed.unknown)
        choices = {
            place: choice
            for place, (_, _, choice) in enumerate(self._reviewed.steps)
            if choice
            and choice[0].seat == seat
            and unknown.isdisjoint(choice[0].cards + choice[0].board)
        }

        def look(progress: Progress) -> dict[int, "Judgement"]:
            from cardsuite.poker.opponents.expert.advice import judge

            judgements = {}
            for place, (view, action) in choices.items():
                progress.stop_if_cancelled()
                judgements[place] = judge(view, action)
            return judgements

        self.judgements = None
        self._worker.cancel_all()
        self.summary.setText(tr("The Expert is looking…"))
        self.lines.clear()
        self.lines.addItems([step.line for step in self._reviewed.steps])
        self.lines.setCurrentRow(min(choices, default=len(self._reviewed.steps) - 1))
        self._worker.run_with_progress(look, self._mark)

    def _mark(self, judgements: dict[int, "Judgement"]) -> None:
        self.judgements = judgements
        for place, judgement in judgements.items():
            item, font = self.lines.item(place), self.lines.font()
            font.setBold(True)
            item.setFont(font)
            if judgement.costly:
                cost = tr("Costs about {amount:,}.", amount=max(round(judgement.cost), 1))
                item.setText(f"✗ {item.text()} {cost}")
                dark = self.palette().base().color().lightness() < 128
                item.setForeground(QColor("#ff9a8f" if dark else "#b3261e"))
            else:
                item.setText(f"✓ {item.text()}")
        costly = sum(judgement.costly for judgement in judgements.values())
        if costly:
            summary = trn("{count} costly choice.", "{count} costly choices.", costly)
        else:
            summary = tr("No costly choice.") if judgements else tr("There is no choice to judge.")
        self.summary.setText(summary)
        self._show_step()

    def _show_step(self) -> None:
        if (place := self.lines.currentRow()) < 0:
            return
        step, table = self._reviewed.steps[place], self.table
        table.scene = opening_scene(self._reviewed.recorded.hand, self.player.currentData())
        table.scene.unknown_stacks = self._reviewed.unknown_stacks
        for each in step.so_far:
            table.scene.follow(each)
        table.scene.to_act = step.choice[0].seat if step.choice else None
        table.open_hands = self.open_hands.isChecked()
        table.show_scene(at_once=not self.isVisible())
        self.verdict.setText(self._verdict(step, (self.judgements or {}).get(place)))

    @staticmethod
    def _verdict(step: ReviewStep, judgement: "Judgement | None") -> str:
        if not (step.choice and judgement):
            return ""
        (view, action), advice = step.choice, judgement.advice
        same_bet = (advice.action.verb, advice.action.amount) == (action.verb, action.amount)
        advised = in_the_imperative(advice.action, view)
        if same_bet and set(advice.action.cards) == set(action.cards):
            opening = tr("The Expert agrees.")
        elif judgement.costly:
            opening = tr("Better: {action}.", action=advised)
        else:
            opening = tr("Sound. The Expert leans to: {action}.", action=advised)
        return f"{opening} {advice.reason}\n{advice_figures(view, advice.winning)}"


class ReviewCommands:
    """They read the game's journal, which holds every card, but only of finished hands."""

    def __init__(
        self,
        parent: QWidget,
        host: Host,
        store: SessionStore[GameState],
        make_table: Callable[[Scene], PokerTable],
    ) -> None:
        self.window: ReviewWindow | None = None
        self.latest = 0
        """The last hand whose end the player has seen."""
        self._parent = parent
        self._host = host
        self._store = store
        self._make_table = make_table
        self._opening: Progress | None = None

    @property
    def has_hands(self) -> bool:
        return self._store.journal.has(self.latest)

    def close(self) -> None:
        self._stop_opening()
        if self.window:
            self.window.close()

    def review(self) -> None:
        self._show(own_hands(self._store.journal, self.latest))

    def choose_history(self) -> None:
        kinds = tr("Hand histories") + " (*.phh *.phhs)"
        ask_for_file(self._parent, tr("Open Hand History"), self.open_history, kinds)

    def open_history(self, path: Path) -> None:
        self._stop_opening()
        text = tr("Opening {file}…", file=path.name)
        self._opening = self._host.long_jobs.run(text, partial(file_hands, path), self._show)

    def export_all(self) -> None:
        journal, latest, notify = self._store.journal, self.latest, self._host.notify

        def hands(progress: Progress) -> Iterator[RecordedHand]:
            for recorded in journal.all(latest):
                progress.report(recorded.hand.number, latest)
                yield recorded

        def done(result: tuple[Path, int]) -> None:
            folder, count = result
            said = trn(
                "{count} hand is exported to {path}",
                "{count:,} hands are exported to {path}",
                count,
                path=folder,
            )
            if lost := latest - count:
                note = trn("{count} hand has no record.", "{count:,} hands have no record.", lost)
                said = f"{note} {said}"
            notify(said)

        def export(parent: Path) -> None:
            self._host.long_jobs.run(_EXPORTING, lambda job: export_hands(hands(job), parent), done)

        ask_where_to_save(self._parent, tr("Export Hands"), export)

    def _stop_opening(self) -> None:
        if self._opening:
            self._host.long_jobs.cancel(self._opening)

    def _show(self, hands: HandSource) -> None:
        try:
            first = hands.get(hands.first)
        except BadInputError as error:
            self._host.warn(sentence(str(error)))
            return
        if self.window:
            self.window.close()
        table = self._make_table(opening_scene(first.recorded.hand, first.player))
        self.window = ReviewWindow(self._parent, table, hands, first)
        self.window.finished.connect(lambda: setattr(self, "window", None))
        self.window.show()
