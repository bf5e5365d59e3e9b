"""Review's list of hands, as it is painted, sorted and chosen from."""

from PySide6.QtCore import QModelIndex, QRect, QRectF, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QActionGroup, QColor, QFocusEvent, QPainter, QPalette, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QMenu,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from cardsuite.core.cards import PACK
from cardsuite.core.language import tr
from cardsuite.poker.rules.wording import in_symbols
from cardsuite.poker.ui.review.hand_model import Column, HandModel, Index, alignment

_PADDING = 7
_GIVEN_UP = (Column.DATE, Column.GAME, Column.PLAYER, Column.BOARD)
"""In a narrow window, one after another."""


def loss_colour(palette: QPalette) -> QColor:
    return QColor("#ff9a8f" if palette.base().color().lightness() < 128 else "#b3261e")


def _win_colour(palette: QPalette) -> QColor:
    return QColor("#7fd6a4" if palette.base().color().lightness() < 128 else "#1d6b45")


class HandList(QTableView):
    """It paints only the rows in sight, however many there are."""

    chosen = Signal(int)
    """A hand was clicked, or come to with the keys."""

    def __init__(self, hands: HandModel) -> None:
        super().__init__()
        self.hands = hands
        self.setModel(hands)
        self.setItemDelegate(_Cell(self))
        self.setAccessibleName(tr("Hands"))
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setMinimumHeight(self.height_for(1))
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 8)
        header = self.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setHighlightSections(False)
        header.sectionClicked.connect(lambda section: self._click_heading(Column(section)))
        self._needed: dict[Column, int] = {}
        self.selectionModel().currentRowChanged.connect(lambda index, _: self._choose(index))
        self.pressed.connect(self._choose)

    @property
    def tile_width(self) -> int:
        """Of a card, with the gap after it."""
        return self.fontMetrics().horizontalAdvance("10♠") + 5

    def height_for(self, rows: int) -> int:
        return (rows + 1) * (self.fontMetrics().height() + 8) + 6

    def in_sight(self) -> list[int]:
        first, height = max(self.rowAt(0), 0), self.verticalHeader().defaultSectionSize()
        return self.hands.order[first : first + self.viewport().height() // height + 1]

    def select(self, hand: int) -> None:
        """Without `chosen`."""
        index = self.hands.index(self.hands.order.index(hand), 0)
        with QSignalBlocker(self):
            self.setCurrentIndex(index)
        self.scrollTo(index)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Qt makes the first row current if none is, which is nobody's choice."""
        with QSignalBlocker(self):
            super().focusInEvent(event)

    def step(self, by: int) -> None:
        if 0 <= (place := self.currentIndex().row() + by) < len(self.hands.order):
            self.setCurrentIndex(self.hands.index(place, 0))

    def sorting_menu(self, parent: QWidget) -> QMenu:
        """What a click on a heading does, for the keyboard."""
        menu = QMenu(parent)
        group = QActionGroup(menu)
        for text, column, descending in (
            (tr("As &Recorded"), Column.NUMBER, False),
            (tr("&Latest First"), Column.DATE, True),
            (tr("Biggest &Pots"), Column.POT, True),
            (tr("Biggest &Wins"), Column.RESULT, True),
            (tr("Biggest L&osses"), Column.RESULT, False),
            (tr("Costliest &Mistakes"), Column.COST, True),
        ):
            entry = group.addAction(menu.addAction(text))
            entry.setCheckable(True)
            entry.setData(f"{column} {descending}")
            entry.triggered.connect(lambda _=False, how=(column, descending): self._sort(*how))
        menu.addSeparator()
        big_blinds = menu.addAction(tr("Amounts in &Big Blinds"))
        big_blinds.setCheckable(True)
        big_blinds.toggled.connect(self._use_big_blinds)

        def tick() -> None:
            for entry in group.actions():
                entry.setChecked(entry.data() == f"{self.hands.sorted_by} {self.hands.descending}")

        menu.aboutToShow.connect(tick)
        return menu

    def refresh(self) -> None:
        """Widen the columns for the rows in sight, and leave out those that have no room."""
        for hand in self.in_sight():
            for column in Column:
                if width := self._width_of(hand, column):
                    self._needed[column] = max(self._needed.get(column, 0), width)
        advance, room = self.fontMetrics().horizontalAdvance, self.viewport().width()
        widths = {
            column: max(self._needed.get(column, 0), advance(f"{column.heading} ▼") + 2)
            + 2 * _PADDING
            for column in Column
            if column in self._needed or column not in _GIVEN_UP
        }
        widths[Column.NUMBER] = min(widths[Column.NUMBER], room // 5)
        for column in _GIVEN_UP:
            if sum(widths.values()) > room:
                widths.pop(column, None)
        spare = room - sum(widths.values())
        for place, column in enumerate(widths):
            widths[column] += spare // len(widths) + (place < spare % len(widths))
        for column in Column:
            self.setColumnHidden(column, column not in widths)
            if column in widths:
                self.setColumnWidth(column, widths[column])
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.refresh()
        if event.size().height() < event.oldSize().height():
            self.scrollTo(self.currentIndex())

    def moveCursor(self, action: QTableView.CursorAction, keys: Qt.KeyboardModifier) -> QModelIndex:
        """Home and End go to the first and the last hand, not along a row."""
        if action in (self.CursorAction.MoveHome, self.CursorAction.MoveEnd):
            keys |= Qt.KeyboardModifier.ControlModifier
        return super().moveCursor(action, keys)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        if dy:
            self.refresh()

    def _width_of(self, hand: int, column: Column) -> int:
        row = self.hands.rows[hand]
        if column in (Column.CARDS, Column.BOARD):
            return len(row.cards if column is Column.CARDS else row.board) * self.tile_width
        return self.fontMetrics().horizontalAdvance(self.hands.text(hand, column))

    def _choose(self, index: Index) -> None:
        if index.isValid():
            self.chosen.emit(self.hands.order[index.row()])

    def _click_heading(self, column: Column) -> None:
        hands = self.hands
        if column.sorts:
            again = column is hands.sorted_by
            self._sort(column, not hands.descending if again else column is not Column.NUMBER)

    def _use_big_blinds(self, wanted: bool) -> None:
        self.hands.in_big_blinds = wanted
        if self.hands.sorted_by.is_amount:
            self._sort(self.hands.sorted_by, self.hands.descending)
        self.refresh()

    def _sort(self, column: Column, descending: bool) -> None:
        self.hands.sort_by(column, descending)
        self.scrollToTop()
        self.refresh()


class _Cell(QStyledItemDelegate):
    """Paints cards as small tiles, and the reason why a hand cannot be read across its row."""

    def __init__(self, view: HandList) -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, hands, palette = self._view, self._view.hands, self._view.palette()
        hand, column = hands.order[index.row()], Column(index.column())
        row, box = hands.rows[hand], option.rect.adjusted(_PADDING, 0, -_PADDING, 0)
        painter.save()
        painter.setClipRect(option.rect)
        if option.state & QStyle.StateFlag.State_Selected:
            tint = palette.highlight().color()
            painter.fillRect(option.rect, palette.base())
            tint.setAlpha(60 if view.hasFocus() else 36)
            painter.fillRect(option.rect, tint)
        if row.fault and column is not Column.NUMBER:
            box.setLeft(view.columnWidth(Column.NUMBER) + _PADDING)
            box.setRight(view.viewport().width() - _PADDING)
            self._write(
                painter, box, hands.text(hand, Column.CARDS), Column.CARDS, loss_colour(palette)
            )
        elif column in (Column.CARDS, Column.BOARD):
            self._paint_cards(painter, box, row.cards if column is Column.CARDS else row.board)
        else:
            self._write(painter, box, hands.text(hand, column), column, self._colour(hand, column))
        painter.restore()

    def _colour(self, hand: int, column: Column) -> QColor:
        palette, amount = self._view.palette(), self._view.hands.amount(hand, column)
        if amount and column is not Column.POT:
            won = column is Column.RESULT and amount > 0
            return _win_colour(palette) if won else loss_colour(palette)
        quiet = column in (Column.DATE, Column.RESULT, Column.COST)
        return (palette.placeholderText() if quiet else palette.text()).color()

    def _write(self, painter: QPainter, box: QRect, text: str, column: Column, pen: QColor) -> None:
        shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, box.width() + 1)
        painter.setPen(pen)
        painter.drawText(box, alignment(column) | Qt.TextFlag.TextSingleLine, shown)

    def _paint_cards(self, painter: QPainter, box: QRect, cards: bytes) -> None:
        width = self._view.tile_width
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(QColor("#ffffff"))
        for place, card in enumerate(PACK[index] for index in cards):
            tile = QRectF(box.x() + place * width + 0.5, box.y() + 2.5, width - 3, box.height() - 5)
            painter.setPen(QColor("#b0ab9f"))
            painter.drawRoundedRect(tile, 3, 3)
            painter.setPen(QColor("#c62020" if card.red else "#16181b"))
            painter.drawText(tile, Qt.AlignmentFlag.AlignCenter, in_symbols((card,)))
