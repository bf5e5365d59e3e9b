"""The Odds panel."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QComboBox, QHeaderView, QSizePolicy

from cardsuite.core.cards import PACK
from cardsuite.core.language import figure, tr, trn
from cardsuite.poker.equity.chances import EXAMPLES, Chance, Low, Prospects, chances, overall, ratio
from cardsuite.poker.equity.outs import (
    HandDraw,
    cards_to_come,
    chance_of_an_out,
    count_outs,
    with_outs,
)
from cardsuite.poker.rules.draws import name_before_draw, usual_discard
from cardsuite.poker.rules.ranking import Cards, Kind, arranged
from cardsuite.poker.rules.seat_view import SeatView
from cardsuite.poker.rules.variant import Variant
from cardsuite.poker.rules.wording import has_old_words, in_symbols, kind_name
from cardsuite.poker.ui.panels.frame import Panel
from cardsuite.poker.ui.scene.hand_name import player_draws
from cardsuite.poker.ui.scene.scene import Scene
from cardsuite.table.text_views import FigureTable
from cardsuite.table.widgets import styled_label
from cardsuite.workers.qt import QtWorker


def _per_cent(ways: float, total: float = 1) -> str:
    """Only what is certain or impossible reads as 100% or 0%."""
    share = ways / total
    if 0 < share < 0.001:
        return "<" + figure(0.001, ".1%")
    if 0.99 < share < 1:
        return ">" + figure(0.99, ".0%")
    return figure(share, ".1%" if 0 < share < 0.095 else ".0%")


_FORMS: dict[str, Callable[[int, int], str]] = {
    tr("Per cent"): _per_cent,
    tr("Odds against"): lambda ways, total: ratio(total - ways, ways),
    tr("Combinations"): lambda ways, total: tr("{ways:,} in {total:,}", ways=ways, total=total),
}
"""The ways to write a chance."""


class _Known(NamedTuple):
    """What the player can see."""

    variant: Variant
    cards: Cards
    thrown: Cards
    board: Cards
    rivals: tuple[Cards, ...]
    """The cards that each shows."""
    dead: Cards
    draws: Sequence[HandDraw]
    may_draw: bool
    all_open: bool
    """Whether no rival's hand is left to guess at. The table then tells the true chances."""


class ChanceTable(FigureTable):
    """As tall as its rows. Where it is narrow, it leaves out Exactly and wraps the names."""

    def __init__(self) -> None:
        self._headings = tr("Final hand"), tr("Exactly"), tr("At least"), tr("To win")
        self._rows: Sequence[Sequence[str]] = ()
        super().__init__(self._headings)
        self.setAccessibleName(tr("The chance of each final hand"))
        self.setStyleSheet("QHeaderView::section, QTableView::item { padding: 0 2px; }")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setWordWrap(True)
        self.verticalHeader().setMinimumSectionSize(0)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)

    def show_rows(self, rows: Sequence[Sequence[str]]) -> None:
        self._rows = rows
        self.fill(rows)
        self.setVisible(bool(rows))
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        metrics, room = self.fontMetrics(), self.viewport().width()
        columns = zip(self._headings, *self._rows, strict=True)
        names, *figures = ([metrics.horizontalAdvance(t) + 11 for t in each] for each in columns)
        widths = list(map(max, figures))
        self.setColumnHidden(1, narrow := max(names) + sum(widths) > room)
        for column, width in enumerate(widths, 1):
            self.setColumnWidth(column, width)
        for row, name in enumerate(names[1:]):
            lines = 2 if name > room - sum(widths[narrow:]) else 1
            self.setRowHeight(row, metrics.lineSpacing() * lines + 5)
        heading = self.horizontalHeader().sizeHint().height()
        self.setFixedHeight(heading + self.verticalHeader().length() + 2 * self.frameWidth() + 2)


class OddsPanel(Panel):
    """The outs and the chance of each final hand, counted from what the player can see."""

    def __init__(self) -> None:
        super().__init__("odds", tr("Odds"), lines=18)
        self.subject, self.form, self.table = QComboBox(), QComboBox(), ChanceTable()
        self.subject.addItems([tr("Your hand"), *[""] * len(EXAMPLES)])
        self.subject.setMaxVisibleItems(20)
        self.subject.setAccessibleName(tr("Show the odds for"))
        self.form.addItems(list(_FORMS))
        self.form.setAccessibleName(tr("Show the chances as"))
        self.overall, self.notes, self.outs, self.pot_odds = (
            styled_label("", role, wrap=True) for role in ("heading", "muted", "", "")
        )
        above = self.subject, self.overall, self.notes, self.outs
        for widget in (*above, self.table, self.pot_odds, self.form):
            self.body.addWidget(widget)
        self.body.addStretch()
        self.body.setSpacing(4)
        self.worker = QtWorker("odds")
        self._known: _Known | None = None
        self._shown: tuple[_Known, Prospects] | None = None
        self.subject.currentIndexChanged.connect(self._count)
        self.form.currentIndexChanged.connect(self._show)
        self.table.currentCellChanged.connect(self._scroll_to)

    def follow(self, scene: Scene, marked: Cards, turn: SeatView | None) -> None:
        if (known := _seen(scene, marked)) != self._known:
            if not self._known and has_old_words(known.variant):
                self.form.setCurrentText(tr("Odds against"))
            self._known = known
            self.subject.setVisible(known.variant.discards > 0)
            for place, kind in enumerate(map(name_before_draw, EXAMPLES.values()), 1):
                self.subject.setItemText(place, kind_name(known.variant, kind))
            self._count()
        self.pot_odds.setText(_pot_odds(turn) if turn and turn.to_call else "")

    def close_down(self) -> None:
        self.worker.close()

    def _scroll_to(self, row: int) -> None:
        if row >= 0:
            self.page.ensureVisible(0, self.table.y() + self.table.rowViewportPosition(row))

    def _count(self) -> None:
        self.worker.cancel_all()
        if not (known := self._known):
            return
        if known.variant.discards and (place := self.subject.currentIndex()):
            cards = list(EXAMPLES.values())[place - 1]
            thrown = usual_discard(cards, four_to_an_ace=False)
            known = known._replace(cards=cards, thrown=thrown, may_draw=False, all_open=False)
        self.worker.run(partial(_figures, known), partial(self._counted, known))

    def _counted(self, known: _Known, found: Prospects) -> None:
        self._shown = known, found
        self._show()

    def _show(self) -> None:
        if not self._shown:
            return
        (known, found), write = self._shown, _FORMS[self.form.currentText()]

        def cells(row: Chance) -> tuple[str, ...]:
            no_low = row.kind is Low.NONE
            return (
                row.name(known.variant),
                write(row.exactly, row.total),
                "–" if no_low and row.exactly < row.total else write(row.at_least, row.total),
                "–" if no_low or known.all_open else _wins(known, row),
            )

        self.table.show_rows([cells(row) for row in (*found.rows, *found.lows)])
        self.form.setVisible(bool(known.cards))
        texts = {
            self.overall: _headline(known, found),
            self.notes: " ".join(_notes(known, found)),
            self.outs: "\n".join(_outs(known)),
        }
        for label, text in texts.items():
            label.setText(text)
            label.setVisible(bool(text))


def _seen(scene: Scene, marked: Cards) -> _Known:
    variant, own = scene.variant, scene.seats[scene.player]
    others = [seat for seat in scene.seats.values() if seat is not own]
    first = variant.streets[0]
    # In the middle of a deal, the seats hold different numbers of cards.
    level = variant.discards or all(len(s.as_dealt) == len(own.cards) for s in others if s.live)
    holding = own.live and level and len(own.cards) >= first.down + first.up
    dead = [card for seat in others if not seat.live for card in seat.up]
    dead += [card for seat in others if seat.tabled for card in seat.cards if card not in seat.up]
    rivals = tuple(seat.up for seat in others if seat.live)
    tabled = any(seat.tabled for seat in scene.seats.values())
    return _Known(
        variant=variant,
        cards=own.cards if holding else (),
        thrown=marked,
        board=scene.board,
        rivals=rivals or ((),),
        dead=tuple(dead),
        draws=player_draws(scene) if holding and not variant.discards else (),
        may_draw=scene.before_draw,
        all_open=tabled or own.shown is not None or not rivals,
    )


def _figures(known: _Known) -> Prospects:
    if not known.cards:
        return Prospects([], 0)
    if known.variant.discards:
        rows = chances(known.cards, known.thrown, len(known.rivals))
        return Prospects(rows, overall(rows))
    from cardsuite.poker.equity.prospects import prospects

    if known.all_open:
        showing = tuple(card for up in known.rivals for card in up)
        return prospects(known.variant, known.cards, known.board, (), known.dead + showing)
    return prospects(known.variant, known.cards, known.board, known.rivals, known.dead)


def _wins(known: _Known, row: Chance) -> str:
    """A royal flush that only the board can make is everyone's, and a share would puzzle."""
    shared = row.kind is Kind.ROYAL_FLUSH and math.isclose(row.wins * (len(known.rivals) + 1), 1)
    return tr("split") if shared else figure(row.wins, ".0%")


def _headline(known: _Known, found: Prospects) -> str:
    if not known.cards or known.all_open:
        return ""
    if len(known.variant.rankings) > 1:
        return tr("About {chance:.0%} of the pot", chance=found.winning)
    if 0.005 < found.winning < 0.995:
        wins = tr("Wins about {chance:.0%}", chance=found.winning)
    else:
        wins = tr("Almost always wins") if found.winning > 0.5 else tr("Hardly ever wins")
    return tr("{wins} without a draw", wins=wins) if known.may_draw and not known.thrown else wins


def _notes(known: _Known, found: Prospects) -> Iterator[str]:
    if not known.cards:
        yield tr("You are not in a hand.")
        if known.variant.discards:
            yield tr("Choose a kind of hand from the list.")
        return
    if not known.all_open:
        yield trn(
            "Against {count} opponent with random cards.",
            "Against {count} opponents with random cards.",
            len(known.rivals),
        )
        if len(known.variant.rankings) > 1:
            yield tr("Wins both halves {chance:.0%} of the time.", chance=found.scooping)
    if found.rows and found.lows and cards_to_come(known.variant, known.cards, known.board):
        ways = sum(row.exactly for row in found.lows if row.kind is not Low.NONE)
        yield tr("Makes a low {chance} of the time.", chance=_per_cent(ways, found.lows[0].total))
    if known.thrown:
        kept = in_symbols(tuple(card for card in arranged(known.cards) if card not in known.thrown))
        some = tr("Keeping {cards}, drawing {count}.", cards=kept, count=len(known.thrown))
        yield some if kept else tr("Drawing five new cards.")
    elif known.may_draw:
        yield tr("Mark cards to see the odds of a draw.")


def _outs(known: _Known) -> Iterator[str]:
    """For the high hand and for the low: which cards help, and how likely one is to come."""
    seen = {*known.cards, *known.board, *known.dead, *(card for up in known.rivals for card in up)}
    unseen, to_come = len(PACK) - len(seen), cards_to_come(known.variant, known.cards, known.board)
    for low in (False, True):
        draws = [draw for draw in known.draws if draw.low == low and draw.outs]
        if not (outs := count_outs(draws)):
            continue
        if to_come > 1:
            line = tr("Any {cards}: {next:.0%} on the next card, {last:.0%} by the last.")
        else:
            line = tr("Any {cards}: {next:.0%}.")
        named = with_outs(draws)
        yield named[0].upper() + named[1:]
        yield line.format(
            cards=", ".join(symbol for draw in draws for symbol in draw.wanted),
            next=outs / unseen,
            last=chance_of_an_out(outs, unseen, to_come),
        )


def _pot_odds(turn: SeatView) -> str:
    owed, pot = turn.to_call, turn.winnable(turn.to_call)
    return tr(
        "Pot odds: {pot:,} to {owed:,}, or {odds}. A call must win {need:.0%} of the time.",
        pot=pot,
        owed=owed,
        odds=ratio(pot, owed),
        need=turn.price,
    )
