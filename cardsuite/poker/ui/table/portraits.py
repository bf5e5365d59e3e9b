"""The players' faces."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QBrush, QImage, QPainter

from cardsuite.core.folders import RESOURCES
from cardsuite.core.memos import memo
from cardsuite.decks.images import draw_svg
from cardsuite.poker.session.players import PICTURES


@memo(40)
def portrait(picture: str, side: int) -> QImage:
    """A face in a circle, so many device pixels across."""
    picture = picture if picture in PICTURES else PICTURES[0]
    face = draw_svg((RESOURCES / f"portraits/{picture}.svg").read_bytes(), QSize(side, side))
    circle = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    circle.fill(0)
    with QPainter(circle) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QBrush(face))
        painter.drawEllipse(circle.rect())
    return circle
