"""The card that lists what each hand pays, with the one on the display marked."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from cardsuite.core.language import tr
from cardsuite.pocket.furniture import FAINT_INK, INK, RED_INK
from cardsuite.pocket.scoring import Score, score
from cardsuite.pocket.words import SCORE_NAMES
from cardsuite.table.drawn import LEFT, RIGHT, Scene, inset, write

_EXAMPLES = {
    score([int(digit) for digit in example]): " ".join(example)
    for example in ("77777", "55559", "97685", "44477", "99984", "33881", "22569", "13468")
}


def _times(kind: Score) -> str:
    return f"{kind.times:+}".replace("-", "–")


class PayCard(QWidget):
    def __init__(self, scene: Scene, rect: QRectF) -> None:
        super().__init__()
        self._scene = scene
        self.marked: Score | None = None
        self.setAccessibleName(tr("Pays"))
        self.setAccessibleDescription("\n".join(f"{SCORE_NAMES[s]} {_times(s)}" for s in Score))
        scene.place(self, rect)

    def mark(self, kind: Score | None) -> None:
        self.marked = kind
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        painter, rect = self._scene.painter_for(self)
        height = rect.height() / len(Score)
        with painter:
            for n, kind in enumerate(Score):
                row = QRectF(rect.left(), rect.top() + n * height, rect.width(), height)
                self._paint_row(painter, row, kind)

    def _paint_row(self, painter: QPainter, row: QRectF, kind: Score) -> None:
        if kind is self.marked:
            painter.setPen(QPen(QColor("#a8741a"), 2))
            painter.setBrush(QColor("#ffe27a"))
            painter.drawRoundedRect(inset(row, 1.5), 7, 7)
        else:
            rule = QRectF(row.left() + 8, row.bottom() - 1, row.width() - 16, 1)
            painter.fillRect(rule, QColor("#d6c9a8"))
        words = row.adjusted(10, 4, -72, -4)
        write(painter, words.adjusted(0, 0, 0, -23), SCORE_NAMES[kind], 22, INK, LEFT)
        write(painter, words.adjusted(0, 28, 0, 0), _EXAMPLES[kind], 19, FAINT_INK, LEFT, False)
        write(painter, inset(row, 10), _times(kind), 28, INK if kind.times > 0 else RED_INK, RIGHT)
