"""The Odds panel."""

from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QComboBox

from cardsuite.core.language import figure, tr, trn
from cardsuite.poker.equity.chances import EXAMPLES, Chance, chances, ratio
from cardsuite.poker.rules.draws import usual_discard
from cardsuite.poker.rules.ranking import Cards, arranged
from cardsuite.poker.rules.seat_view import SeatView
from cardsuite.poker.rules.variant import Variant
from cardsuite.poker.ui.panels.frame import Panel
from cardsuite.poker.ui.scene.commentary import in_symbols
from cardsuite.poker.ui.scene.scene import Scene
from cardsuite.table.text_views import FigureTable
from cardsuite.table.widgets import styled_label
from cardsuite.workers.qt import QtWorker


class _Known(NamedTuple):
    """What the player can see."""

    variant: Variant
    cards: Cards
    thrown: Cards
    board: Cards
    rivals: tuple[Cards, ...]
    """The cards that each shows."""
    dead: Cards
    may_draw: bool
    all_open: bool
    """Whether the hands lie face up, and the table tells their true chances."""


class OddsPanel(Panel):
    """The chances of each final hand, counted from what the player can see."""

    def __init__(self) -> None:
        super().__init__("odds", tr("Odds"), lines=18)
        self.subject = QComboBox()
        self.subject.addItems([tr("Your hand"), *EXAMPLES])
        self.subject.setMaxVisibleItems(20)
        self.subject.setAccessibleName(tr("Show the odds for"))
        self.subject.currentIndexChanged.connect(self._count)
        self.draw = styled_label("", "heading", wrap=True)
        odds = tr("Against\nexactly"), tr("Against\nat least"), tr("Wins\nabout")
        self.table = FigureTable((tr("Final hand"), tr("Ways"), *odds))
        self.overall, self.pot_odds = styled_label("", "muted", wrap=True), styled_label("", "")
        for widget in (self.subject, self.draw, self.table, self.overall, self.pot_odds):
            self.body.addWidget(widget)
        self.worker = QtWorker("odds")
        self._known: _Known | None = None

    def follow(self, scene: Scene, marked: Cards, turn: SeatView | None) -> None:
        if (known := _seen(scene, marked)) != self._known:
            self._known = known
            self.subject.setVisible(known.variant.discards > 0)
            self._count()
        self.pot_odds.clear()
        if turn and (owed := turn.to_call):
            pot = turn.winnable(owed)
            text = tr("Pot odds: {pot:,} to {owed:,}, or {odds}.")
            self.pot_odds.setText(text.format(pot=pot, owed=owed, odds=ratio(pot, owed)))

    def close_down(self) -> None:
        self.worker.close()

    def _count(self) -> None:
        self.worker.cancel_all()
        if not (known := self._known):
            return
        if known.variant.discards and self.subject.currentIndex():
            cards = EXAMPLES[self.subject.currentText()]
            thrown = usual_discard(cards, four_to_an_ace=False)
            known = known._replace(cards=cards, thrown=thrown, may_draw=False, all_open=False)
        self.worker.run(partial(_figures, known), partial(self._fill, known))

    def _fill(self, known: _Known, figures: tuple[list[Chance], float]) -> None:
        rows, winning = figures
        self.table.fill(
            [
                (
                    row.kind.in_words,
                    tr("{ways:,} in {total:,}", ways=row.exactly, total=row.total),
                    ratio(row.total - row.exactly, row.exactly),
                    ratio(row.total - row.at_least, row.at_least),
                    "–" if known.all_open else figure(row.wins, ".0%"),
                )
                for row in rows
            ]
        )
        self.draw.setText(_holding(known))
        overall = trn(
            "In all, wins about {chance:.0%} against {count} opponent.",
            "In all, wins about {chance:.0%} against {count} opponents.",
            len(known.rivals),
            chance=winning,
        )
        notes = []
        if rows and not known.all_open:
            notes.append(overall)
        if not rows and known.variant.discards:
            notes.append(tr("Choose a kind of hand from the list."))
        if known.may_draw and not known.thrown:
            notes.append(tr("Mark cards to see the odds of a draw."))
        self.overall.setText(" ".join(notes))


def _seen(scene: Scene, marked: Cards) -> _Known:
    variant, own = scene.variant, scene.seats[scene.player]
    others = [seat for seat in scene.seats.values() if seat is not own]
    rivals = tuple(seat.up for seat in others if seat.live) or ((),)
    first = variant.streets[0]
    # In the middle of a deal, the seats hold different numbers of cards.
    level = variant.discards or all(len(s.as_dealt) == len(own.cards) for s in others if s.live)
    return _Known(
        variant=variant,
        cards=own.cards if len(own.cards) >= first.down + first.up and level else (),
        thrown=marked,
        board=scene.board,
        rivals=rivals,
        dead=tuple(card for seat in others if not seat.live for card in seat.up),
        may_draw=scene.before_draw,
        all_open=own.tabled or own.shown is not None,
    )


def _figures(known: _Known) -> tuple[list[Chance], float]:
    if not known.cards:
        return [], 0
    if known.variant.discards:
        rows = chances(known.cards, known.thrown, len(known.rivals))
        return rows, sum(row.wins * row.exactly / row.total for row in rows)
    from cardsuite.poker.equity.prospects import prospects

    return prospects(known.variant, known.cards, known.board, known.rivals, known.dead)[:2]


def _holding(known: _Known) -> str:
    kept = in_symbols(tuple(card for card in arranged(known.cards) if card not in known.thrown))
    if not known.cards:
        return tr("You hold no hand.")
    if known.board:
        return tr("Holding {cards}, with {board}", cards=kept, board=in_symbols(known.board))
    if not kept:
        return tr("Drawing five new cards")
    if known.thrown:
        return tr("Keeping {cards}, drawing {count}", cards=kept, count=len(known.thrown))
    return tr("Holding {cards}", cards=kept)
