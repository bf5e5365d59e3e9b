"""The invitation as a QR code and a link, and what guests should expect of it."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QPainter, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QComboBox, QFrame, QLineEdit, QScrollArea, QWidget

from cardsuite.core.language import tr
from cardsuite.poker.ui.layouts import STRETCH, button, column, row
from cardsuite.table.accessibility import announce
from cardsuite.table.widgets import styled_label

Modules = Sequence[Sequence[int]]
"""A QR code's rows with their white border, in which 1 is black."""


class QrCode(QWidget):
    """Black on white in any theme, each module a whole number of pixels."""

    def __init__(self) -> None:
        super().__init__()
        self.modules: Modules = ()
        self.setAccessibleName(tr("The invitation as a QR code"))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (count := len(self.modules)):
            return
        ratio = self.devicePixelRatioF()
        step = int(min(self.width(), self.height()) * ratio) // count
        left, top = (
            int(side * ratio - step * count) // 2 for side in (self.width(), self.height())
        )
        with QPainter(self) as painter:
            painter.scale(1 / ratio, 1 / ratio)
            painter.fillRect(QRect(left, top, step * count, step * count), Qt.GlobalColor.white)
            for y, line in enumerate(self.modules):
                for x in (x for x, black in enumerate(line) if black):
                    module = QRect(left + x * step, top + y * step, step, step)
                    painter.fillRect(module, Qt.GlobalColor.black)


class _AddressBox(QComboBox):
    """Scrolling the panel past it must not open the table on another network."""

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class InvitationPanel(QScrollArea):
    """An address that is typed may be a router's, which forwards the port."""

    name_chosen = Signal(str)
    replacement_asked = Signal()

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.code, self.link = QrCode(), QLineEdit(readOnly=True)
        self.link.setAccessibleName(tr("Invitation"))
        self.copy = button(tr("Copy Link"), self._copy)
        self.replace = button(tr("Replace the Link…"), self.replacement_asked.emit)
        self.addresses = _AddressBox(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
        self.addresses.setAccessibleName(tr("Address"))
        self.addresses.setMinimumContentsLength(8)
        self.addresses.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.addresses.textActivated.connect(self.name_chosen)
        if line := self.addresses.lineEdit():
            line.editingFinished.connect(lambda: self.name_chosen.emit(line.text()))
        self._expect = styled_label("", "muted", wrap=True)
        how = styled_label(tr("Friends scan this code, or open the link."), "", wrap=True)
        address = row(styled_label(tr("Address"), "muted"), (self.addresses, 1))
        parts = how, self.code, row((self.link, 1), self.copy), self._expect, address, self.replace
        self.setWidget(page := QWidget())
        page.setLayout(whole := column(*parts, STRETCH, spacing=7))
        whole.setContentsMargins(8, 8, 8, 8)
        for each in (self.link, self.copy, self.replace):
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_invitation(
        self, link: str, modules: Modules, name: str, addresses: Sequence[str], *, real: bool
    ) -> None:
        """`real` is whether the certificate is one that browsers know."""
        self.link.setText(link)
        self.link.setCursorPosition(0)
        self.code.modules = modules
        self.code.update()
        self.addresses.clear()
        self.addresses.addItems(addresses)
        self.addresses.setCurrentIndex(self.addresses.findText(name))
        self.addresses.setEditText(name)
        warning = tr(
            "A browser will warn that the connection is not private, as it does not know your "
            "computer. Friends choose Advanced or Show Details, and go on to {address}."
        ).format(address=name)
        alone = tr("Only this computer can reach this address.") if name.startswith("127.") else ""
        self._expect.setText(" ".join(filter(None, (alone, "" if real else warning))))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.code.setFixedHeight(min(self.width() - 28, max(self.height() - 250, 150)))
        super().resizeEvent(event)

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.link.text())
        announce(self, tr("Copied"))
        self.copy.setMinimumWidth(self.copy.width())
        self.copy.setText(tr("Copied"))
        QTimer.singleShot(1500, self.copy, lambda: self.copy.setText(tr("Copy Link")))
