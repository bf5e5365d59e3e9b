"""The rows of Review's list: their words, their order, and what their mistakes cost."""

from array import array
from bisect import bisect_left
from collections.abc import Sequence
from datetime import datetime
from enum import IntEnum
from html import escape
from itertools import chain
from math import inf
from typing import Any, NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
)

from cardsuite.core.cards import PACK, card_name
from cardsuite.core.errors import sentence
from cardsuite.core.language import figure, tr
from cardsuite.poker.advice.leaks import LeakTally
from cardsuite.poker.advice.records import Grade
from cardsuite.poker.ui.review.analysis import Judgements, Row

Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_TOP = QModelIndex()


class Column(IntEnum):
    """The list's columns, from the left."""

    NUMBER, DATE, GAME, PLAYER, CARDS, BOARD, POT, RESULT, COST = range(9)

    @property
    def heading(self) -> str:
        texts = tr("Hand"), tr("Date"), tr("Game"), tr("Player"), tr("Cards"), tr("Board")
        return (*texts, tr("Pot"), tr("Result"), tr("Mistakes"))[self]

    @property
    def is_amount(self) -> bool:
        return self >= Column.POT

    @property
    def sorts(self) -> bool:
        return self.is_amount or self <= Column.DATE


class Mistakes(NamedTuple):
    """Those of one hand."""

    cost: float
    """Of them all, in chips."""
    places: tuple[int, ...]
    """Among the hand's actions."""


class HandModel(QAbstractTableModel):
    """A hand is known by its place in `rows`. `order` has these as they are shown."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.rows: list[Row] = []
        self.order: list[int] = []
        self.mistakes: dict[int, Mistakes] = {}
        self.leaks = LeakTally()
        self.has_several_players = False
        """Whether some hands do not say whose history they are."""
        self.unjudged = bytearray()
        """For each hand, 1 if it has choices that are still to be judged."""
        self.sorted_by, self.descending = Column.NUMBER, False
        self.in_big_blinds = False
        self._keys = array("d")
        self._currencies: dict[str, int] = {}
        self._currency = array("l")
        """For each hand, the place of its currency among those of the list."""
        self._in_order = True

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.order)

    def columnCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(Column)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if orientation != Qt.Orientation.Horizontal:
            return None
        if role == _Role.TextAlignmentRole:
            return alignment(Column(section))
        arrow = (" ▼" if self.descending else " ▲") if section == self.sorted_by else ""
        return Column(section).heading + arrow if role == _Role.DisplayRole else None

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if role == _Role.DisplayRole:
            return self.text(self.order[index.row()], Column(index.column()))
        if role == _Role.ToolTipRole:
            row = self.rows[self.order[index.row()]]
            tip = row.fault and sentence(row.fault)
            lines = (
                row.file,
                tip,
                self.text(self.order[index.row()], Column.DATE),
                row.stakes.game,
            )
            return "".join(f"<div>{escape(line)}</div>" for line in lines if line)
        return None

    def match(self, start: Index, role: int, value: Any, *_: Any, **__: Any) -> list[QModelIndex]:
        """Typing a hand's number goes to it. Qt's own search would word every row."""
        rows, order, typed = self.rows, self.order, str(value)
        for place in chain(range(start.row(), len(order)), range(start.row())):
            if rows[order[place]].number.startswith(typed):
                return [self.index(place, 0)]
        return []

    def text(self, hand: int, column: Column) -> str:
        """As it is read out. Cards are painted."""
        row = self.rows[hand]
        match column:
            case Column.NUMBER:
                return row.number
            case Column.CARDS if row.fault:
                return sentence(row.fault)
            case Column.DATE if row.played:
                year, month, day = row.played.date().isoformat().split("-")
                date = tr("{year}-{month}-{day}", year=year, month=month, day=day)
                return f"{date} {row.played:%H:%M}"
            case Column.GAME:
                return row.stakes.game
            case Column.PLAYER:
                return row.player
            case Column.CARDS | Column.BOARD:
                cards = row.cards if column is Column.CARDS else row.board
                return ", ".join(card_name(PACK[index]) for index in cards)
            case Column.COST if hand not in self.mistakes:
                return "…" if self.unjudged[hand] else "✓" if row.has_choices else ""
        if (chips := self.amount(hand, column)) is None:
            return ""
        sign = "\N{MINUS SIGN}" if chips < 0 else "+" if chips and column is Column.RESULT else ""
        if self.in_big_blinds:
            amount = figure(abs(chips) / row.stakes.big_blind, ",.1f")
            return sign + tr("{amount} BB", amount=amount)
        return sign + row.stakes.money(abs(chips))

    def amount(self, hand: int, column: Column) -> float | None:
        """In chips."""
        row = self.rows[hand]
        if column is Column.COST:
            judged = row.has_choices and not self.unjudged[hand]
            return self.mistakes[hand].cost if hand in self.mistakes else 0 if judged else None
        return {Column.POT: row.pot, Column.RESULT: row.result}.get(column)

    def add(self, rows: Sequence[Row]) -> None:
        """They stand last until `keep_sorted`."""
        if not (hands := range(len(self.rows), len(self.rows) + len(rows))):
            return
        self.beginInsertRows(_TOP, hands[0], hands[-1])
        self.rows += rows
        self.order += hands
        self.unjudged.extend(row.has_choices for row in rows)
        for row in rows:
            self.has_several_players |= bool(row.player)
            currency = row.stakes.money.currency
            self._currency.append(self._currencies.setdefault(currency, len(self._currencies)))
        self._keys.extend(map(self._key, hands))
        self._in_order &= self.sorted_by is Column.NUMBER and not self.descending
        self.endInsertRows()

    def set_judged(self, hand: int, judgements: Judgements | None) -> None:
        """None if it cannot be judged."""
        if not self.unjudged[hand]:
            return
        self.unjudged[hand], costs = 0, {}
        for place, each in (judgements or {}).items():
            if not self.rows[hand].repeated:
                self.leaks.add(hand, place, each)
            if each.grade is Grade.MISTAKE:
                costs[place] = each.loss
        if costs:
            self.mistakes[hand] = Mistakes(round(sum(costs.values()), 1), tuple(costs))
        elif not judgements:
            self.rows[hand] = replace(self.rows[hand], has_choices=False)
        if self.sorted_by is Column.COST:
            self._keys[hand], self._in_order = self._key(hand), False

    def sort_by(self, column: Column, descending: bool) -> None:
        self.sorted_by, self.descending = column, descending
        self._keys = array("d", map(self._key, range(len(self.rows))))
        self._sort(list(range(len(self.rows))))
        self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, max(Column))

    def keep_sorted(self) -> None:
        """Put what was added or judged meanwhile in its place."""
        if not self._in_order:
            self._sort(self.order.copy())

    def _key(self, hand: int) -> float:
        """The least comes first. A hand that has no value comes last, either way round."""
        row, column = self.rows[hand], self.sorted_by
        if column is Column.NUMBER:
            value = float(hand)
        elif column is Column.DATE and row.played:
            value = (row.played.replace(tzinfo=None) - datetime.min).total_seconds()
        elif (chips := self.amount(hand, column)) is None:
            return inf
        elif self.in_big_blinds:
            value = chips / row.stakes.big_blind
        else:
            value = chips * float(row.stakes.money.unit)
        return -value if self.descending else value

    def _sort(self, order: list[int]) -> None:
        """Dollars and chips cannot be compared, so each currency keeps together."""
        order.sort(key=self._keys.__getitem__)
        if len(self._currencies) > 1 and self.sorted_by.is_amount and not self.in_big_blinds:
            # The mistakes in every currency come before the hands that have none.
            last = 0 if self.sorted_by is Column.COST and self.descending else inf
            valued = bisect_left(order, last, key=self._keys.__getitem__)
            order[:valued] = sorted(order[:valued], key=self._currency.__getitem__)
        self._in_order = True
        self.layoutAboutToBeChanged.emit()
        held = self.persistentIndexList()
        moved = {row: order.index(self.order[row]) for row in {each.row() for each in held}}
        self.order = order
        now = [self.index(moved[each.row()], each.column()) for each in held]
        self.changePersistentIndexList(held, now)
        self.layoutChanged.emit()


def alignment(column: Column) -> Qt.AlignmentFlag:
    flags = Qt.AlignmentFlag
    return (flags.AlignRight if column.is_amount else flags.AlignLeft) | flags.AlignVCenter
