"""A box of widgets that lies on the middle of the table."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

_STYLE = """
#shade { background: rgba(8, 10, 12, %(shade)d); }
#overlay { background: #14171b; border: 1px solid #59503a;
    border-radius: %(size)dpx; }
QLabel { color: #f5f1e6; font-size: %(size)dpx; }
QLabel:disabled { color: #6c7078; }
#note { color: #cfcabc; font-size: %(small)dpx; }
#own { color: #f2c75c; font-weight: 600; }
#headline { color: #f2c75c; font-size: %(large)dpx; font-weight: 600; }
QRadioButton { color: #f5f1e6; background: #343a42; border: 2px solid transparent; outline: 0;
    border-radius: %(round)dpx; padding: %(pad)dpx %(round)dpx; spacing: 0;
    font-size: %(size)dpx; font-weight: 600; }
QRadioButton::indicator { width: 0; height: 0; border: 0; background: transparent; }
QRadioButton:hover { background: #4a525d; }
QRadioButton:checked { color: #261d05; background: #f2c75c; }
QRadioButton:focus { border-color: white; }
QRadioButton:disabled { color: #6c7078; background: #24282e; }
"""
_SIZES = {"size": 1, "large": 1.5, "small": 0.9, "round": 0.45, "pad": 0.2}


class Overlay(QFrame):
    """Fill `body`, and call `fit`. The box stays centred, and its text grows with the table.

    With a `shade`, from 1 to 255, the rest of the table is darkened and cannot be clicked.
    """

    def __init__(self, table: QWidget, shade: int = 0) -> None:
        super().__init__(table)
        self.setObjectName("shade")
        self.box = QFrame()
        self.box.setObjectName("overlay")
        self.body = QVBoxLayout(self.box)
        self.text_size = 0
        self._table, self._shade = table, shade
        whole = QVBoxLayout(self)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.addWidget(self.box, alignment=Qt.AlignmentFlag.AlignCenter)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.hide()
        table.installEventFilter(self)

    def fit(self) -> None:
        table = self._table
        size = min(max(round(min(table.width() / 62, table.height() / 36)), 11), 30)
        if size != self.text_size:
            self.text_size = size
            sizes = {name: size * share for name, share in _SIZES.items()}
            self.setStyleSheet(_STYLE % (sizes | {"shade": self._shade}))
            self.body.setContentsMargins(size, size * 3 // 4, size, size * 3 // 4)
            self.body.setSpacing(size // 2)
            self.rescale()
        for child in self.findChildren(QWidget):
            child.ensurePolished()
        self.body.invalidate()
        self.resize(table.size() if self._shade else self.box.sizeHint().boundedTo(table.size()))
        self.move((table.width() - self.width()) // 2, (table.height() - self.height()) // 2)

    def rescale(self) -> None:
        """`text_size` has changed."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and not self.isHidden():
            self.fit()
        return False
