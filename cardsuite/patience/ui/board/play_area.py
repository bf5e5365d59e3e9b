"""Routing the board's events to the mouse and the keyboard."""

from PySide6.QtCore import QEvent, QRect, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QHideEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QResizeEvent,
)

from cardsuite.core.language import tr
from cardsuite.patience.rules.position import Position
from cardsuite.patience.ui.board.gestures import GestureBoard
from cardsuite.patience.ui.board.highlight import Highlight
from cardsuite.patience.ui.board.keyboard import Keyboard
from cardsuite.patience.ui.board.mouse import Mouse
from cardsuite.patience.ui.board.narration import parts_of
from cardsuite.table.accessibility import Part
from cardsuite.table.banner import Banner, FloatingPanel, Offers
from cardsuite.table.celebration import Celebration
from cardsuite.table.felt import paint_frame
from cardsuite.table.host import Host


class PlayArea(GestureBoard):
    """The board that is played on, with a hint, a panel or a celebration over it."""

    touched = Signal()
    """The player has pressed a mouse button on the table."""

    def __init__(self, host: Host, colour: str, position: Position) -> None:
        super().__init__(host, colour, position)
        self.mouse = Mouse(self)
        self.keyboard = Keyboard(self)
        self.highlight = Highlight(self)
        self.celebration: Celebration | None = None
        self.locked = False
        """While it shows an old position, which is not there to be played."""
        self.panel: FloatingPanel | None = None
        self._must_close_up = self._pressed = False
        self.settled.connect(self._close_up)
        self.rules_changed.connect(lambda: self.keyboard.start())
        self.turned_up.connect(self.highlight.stop)
        self.setMouseTracking(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setAccessibleName(tr("Card table"))

    def let_go(self) -> None:
        """Drop whatever the player holds or is being shown."""
        self.mouse.cancel()
        self.keyboard.let_go()
        self.highlight.stop()
        self.invert(None)
        if self.celebration:
            self.celebration.stop()

    def show_banner(self, text: str, offers: Offers) -> None:
        self.show_panel(Banner(self, text, offers))

    def show_panel(self, panel: FloatingPanel | None) -> None:
        """Long columns close up above a banner. They stay so when it goes, as it may return."""
        if self.panel:
            self.panel.dismiss()
        self.panel = panel
        if self._banner_reach() > self.bottom_margin:
            self.bottom_margin, self._must_close_up = self._banner_reach(), True
            self._close_up()

    def open_up(self) -> None:
        """Take back the room that a banner had."""
        self.bottom_margin, self._must_close_up = 0, True
        self._close_up()

    def _banner_reach(self) -> int:
        return self.height() - self.panel.y() if isinstance(self.panel, Banner) else 0

    def _close_up(self) -> None:
        if self._must_close_up and not self.moving and not self.mouse.drag:
            self._must_close_up = False
            self.settle()

    def celebrate(self) -> None:
        def ended() -> None:
            self.celebration = None
            self.settle()

        self.celebration = Celebration(self, ended)

    def parts(self) -> list[Part]:
        keyboard = self.keyboard
        return parts_of(self, keyboard.pile if keyboard.visible else None, keyboard.count)

    def paint_under(self, painter: QPainter, area: QRect) -> None:
        if not self.celebration:
            super().paint_under(painter, area)

    def paint_over(self, painter: QPainter, area: QRect) -> None:
        if self.celebration:
            self.celebration.paint(painter)
            return
        super().paint_over(painter, area)
        self.highlight.paint(painter)
        self._paint_hand(painter)
        self.keyboard.paint(painter)
        if self.mouse.drag:
            self.mouse.drag.paint(painter)

    def _paint_hand(self, painter: QPainter) -> None:
        """The cards in hand have a dashed frame, and their partners a solid one."""
        areas = [(self.area(pile, 1), False) for pile in self.partners()]
        if self.in_hand:
            areas.append(
                (self.area(self.position.pile_of(self.in_hand[0]), len(self.in_hand)), True)
            )
        for area, dashed in areas:
            painter.fillRect(area.adjusted(2, 2, -2, -2), QColor(242, 199, 92, 70))
            paint_frame(painter, area, QColor("white"), dashed)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.locked:
            return
        self.touched.emit()
        self._pressed = True
        self.highlight.stop()
        self.keyboard.hide()
        self.invert(None)
        if not self.position.won:
            self.mouse.press(event, double=event.type() == QEvent.Type.MouseButtonDblClick)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # The second half of a double-click that has brought the table into view is not for it.
        if self._pressed:
            self.mousePressEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self._pressed = False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not self.locked:
            self.mouse.move(event.position())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.mouse.release(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.locked and self.panel:
            self.panel.keyPressEvent(event)
        elif event.key() == Qt.Key.Key_Escape:
            self.let_go()
        elif self.mouse.drag or self.position.won or not self.keyboard.press(event):
            super().keyPressEvent(event)
        elif self.in_hand:
            self.highlight.stop()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.mouse.cancel()
        self.keyboard.let_go()
        self.invert(None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.mouse.cancel()
        self.bottom_margin = self._banner_reach()
        self.put_down()
