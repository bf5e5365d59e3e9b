"""The Odds and Stats windows, which stay open beside the table."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QHideEvent, QKeySequence, QPainter, QPaintEvent, QPen, QShortcut
from PySide6.QtWidgets import QComboBox, QDialog, QTabWidget, QVBoxLayout, QWidget

from cardsuite.core.language import figure, tr, trn
from cardsuite.poker.equity.chances import EXAMPLES, Chance, chances, ratio
from cardsuite.poker.rules.draws import usual_discard
from cardsuite.poker.rules.ranking import Cards, arranged, kind_of
from cardsuite.poker.rules.seat_view import SeatView
from cardsuite.poker.rules.variant import Variant
from cardsuite.poker.session.events import Status
from cardsuite.poker.session.options import WINDOW_GEOMETRY
from cardsuite.poker.ui.scene.commentary import in_symbols
from cardsuite.poker.ui.scene.scene import Scene
from cardsuite.table.drawing import Align
from cardsuite.table.host import Host
from cardsuite.table.text_views import FigureTable
from cardsuite.table.widgets import geometry_of, restore_geometry, styled_label
from cardsuite.workers.qt import QtWorker

_COLOURS = ("#d99a00", "#3b82e6", "#e0533d", "#2ba36b", "#a368e0", "#1fa9bd", "#d9589c", "#8a8f3a")


class SideWindow(QDialog):
    """It remembers its place, and leaves the keys with the table when it opens."""

    def __init__(self, parent: QWidget, host: Host, key: str, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.body = QVBoxLayout(self)
        self._host = host
        self._table = parent
        self._key = key
        QShortcut(QKeySequence("F1"), self).activated.connect(lambda: host.help(title))

    def toggle(self) -> None:
        if self.isVisible():
            self.hide()
            return
        place: str = getattr(self._host.settings.get(WINDOW_GEOMETRY), self._key)
        if not restore_geometry(self, place):
            self._stand_aside()
        self.show()

    def hideEvent(self, event: QHideEvent) -> None:
        self._host.settings.change(WINDOW_GEOMETRY, **{self._key: geometry_of(self)})

    def _stand_aside(self) -> None:
        """To the right of the table, which makes way, and under the other side window."""
        window, screen = self._table.window(), self.screen().availableGeometry()
        main = window.frameGeometry()
        lacking = main.right() + 8 + self.width() - screen.right()
        if (shift := min(lacking, main.left() - screen.left())) > 0 and not window.isMaximized():
            main.translate(-shift, 0)
            window.move(main.topLeft())
        others = [each for each in self._table.findChildren(SideWindow) if each.isVisible()]
        top = max((each.frameGeometry().bottom() + 8 for each in others), default=main.top())
        lowest = screen.bottom() - self.height() - (main.height() - window.height())
        left = min(main.right() + 8, screen.right() - self.width())
        self.move(max(left, screen.left()), max(min(top, lowest), screen.top()))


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


class OddsWindow(SideWindow):
    """The chances of each final hand, counted from what the player can see."""

    def __init__(self, parent: QWidget, host: Host) -> None:
        super().__init__(parent, host, "odds", tr("Odds"))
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
        self.resize(self.fontMetrics().horizontalAdvance("0") * 78, 530)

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
        self.hide()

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


class StatsWindow(SideWindow):
    """Each player's record in this game, and the cash graph."""

    def __init__(self, parent: QWidget, host: Host) -> None:
        super().__init__(parent, host, "stats", tr("Stats"))
        counts = tr("Played"), tr("Won"), tr("Folded"), tr("Show-\ndowns"), tr("Largest\npot")
        self.table = FigureTable((tr("Player"), tr("Cash"), *counts, tr("Best hand")))
        self.graph, self.tabs = CashGraph(), QTabWidget()
        self.tabs.addTab(self.table, tr("&Players"))
        self.tabs.addTab(self.graph, tr("&Cash"))
        self.body.addWidget(self.tabs)
        self._known: object = None
        self.resize(self.fontMetrics().horizontalAdvance("0") * 92, 380)

    def follow(self, status: Status, names: Mapping[int, str], player: int) -> None:
        if (known := (status.seats, status.graph, names)) == self._known:
            return
        self._known = known
        rows = []
        for seat, each in status.seats.items():
            stats = each.stats
            counts = stats.played, stats.won, stats.folded, stats.showdowns, stats.largest_pot
            best = kind_of(stats.best_hand).in_words if stats.best_hand else "–"
            rows.append((names[seat], figure(each.cash), *map(figure, counts), best))
        self.table.fill(rows, bold={list(status.seats).index(player)})
        self.graph.follow(status, names, player)


class CashGraph(QWidget):
    """Everyone's cash over the latest hands."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: dict[int, list[int]] = {}
        self._names: Mapping[int, str] = {}
        self._start = self._first_hand = self._player = 0
        self.setAccessibleName(tr("Cash graph"))

    def follow(self, status: Status, names: Mapping[int, str], player: int) -> None:
        lines = zip(status.seats, zip(*status.graph, strict=True), strict=True)
        self.lines = {seat: list(line) for seat, line in lines if max(line) >= status.least_cash}
        self._names, self._start, self._player = names, status.stack, player
        self._first_hand = status.finished_hands - len(status.graph) + 1
        self.update()

    def scale(self) -> range:
        """Round figures that take in every line, and the starting cash."""
        figures = [self._start, *(cash for line in self.lines.values() for cash in line)]
        low, high = min(figures), max(figures)
        steps = (digit * 10**power for power in range(1, 17) for digit in (1, 2, 5))
        step = next(each for each in steps if each * 5 >= high - low)
        return range((low - 1) // step * step, (high // step + 2) * step, step)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.lines:
            return
        metrics, colours, marks = self.fontMetrics(), self.palette(), self.scale()
        line_height, hands = metrics.height(), max(len(next(iter(self.lines.values()))) - 1, 1)
        left = metrics.horizontalAdvance(figure(marks[-1])) + 20
        right = max(metrics.horizontalAdvance(self._names[seat]) for seat in self.lines) + 16
        plot = QRectF(self.rect()).adjusted(left, line_height, -right, -line_height * 2)

        def at(hand: float, cash: float) -> QPointF:
            up = (cash - marks[0]) / (marks[-1] - marks[0])
            across = hand / hands
            return QPointF(plot.x() + across * plot.width(), plot.bottom() - up * plot.height())

        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for cash in marks:
                painter.setPen(QPen(colours.mid(), 0.7))
                painter.drawLine(at(0, cash), at(hands, cash))
                painter.setPen(colours.placeholderText().color())
                label = QRectF(0, at(0, cash).y() - line_height / 2, left - 6, line_height)
                painter.drawText(label, Align.AlignRight, figure(cash))
            under = QRectF(plot.x(), plot.bottom() + 6, plot.width(), line_height)
            painter.drawText(under, Align.AlignLeft, tr("Hand {number:,}", number=self._first_hand))
            painter.drawText(under, Align.AlignRight, figure(self._first_hand + hands))
            painter.setPen(QPen(colours.placeholderText(), 1, Qt.PenStyle.DashLine))
            painter.drawLine(at(0, self._start), at(hands, self._start))
            free, to_name = 0.0, len(self.lines)
            for seat, line in sorted(self.lines.items(), key=lambda each: -each[1][-1]):
                painter.setPen(QPen(QColor(_COLOURS[seat]), 3 if seat == self._player else 1.7))
                painter.drawPolyline([at(hand, cash) for hand, cash in enumerate(line)])
                # Each name stands by its line's end, pushed aside if another is in the way.
                wanted = max(at(hands, line[-1]).y() - line_height / 2, free)
                top = min(wanted, self.height() - to_name * line_height)
                label = QRectF(plot.right() + 6, top, right, line_height)
                painter.drawText(label, self._names[seat])
                free, to_name = top + line_height, to_name - 1
