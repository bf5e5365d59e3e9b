"""The coins that leap from the tray at a win."""

from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from cardsuite.palace.ui.slots.paint import picture
from cardsuite.table.drawn import Scene

_SIDE, _GRAVITY, _FLIGHT, _APART = 38, 1500, 1.6, 0.035


class Coins(QWidget):
    def __init__(self, scene: Scene, rect: QRectF) -> None:
        super().__init__()
        self._scene = scene
        self._throws: list[QPointF] = []
        self._clock = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._clock.valueChanged.connect(lambda: self.update())
        self._clock.finished.connect(lambda: self.hide())
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        scene.place(self, rect)
        self.hide()

    def throw(self, count: int) -> None:
        chance, lift = Random(count), min(560 + count * 12, 1100)
        self._throws = [
            QPointF(chance.uniform(-190, 190), -lift * chance.uniform(0.7, 1)) for _ in range(count)
        ]
        self._clock.setDuration(round((_FLIGHT + count * _APART) * 1000))
        self._clock.start()
        self.show()

    def stop(self) -> None:
        self._clock.stop()
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        painter, rect = self._scene.painter_for(self)
        tray = QPointF(rect.center().x(), rect.bottom() - 42)
        with painter:
            coin = picture(painter, "coin", QRectF(0, 0, _SIDE, _SIDE))
            for n, throw in enumerate(self._throws):
                age = self._clock.currentTime() / 1000 - n * _APART
                at = tray + throw * age + QPointF(0, _GRAVITY * age * age / 2)
                if age > 0 and at.y() < rect.bottom():
                    width = _SIDE * abs((age * 4 + n * 0.37) % 2 - 1)
                    painter.setOpacity(min((rect.bottom() - at.y()) / 40, 1))
                    painter.drawImage(
                        QRectF(at.x() - width / 2, at.y() - _SIDE, width, _SIDE), coin
                    )
