"""Speech bubbles stay where they are allowed."""

from itertools import product

import numpy as np
import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter

from cardsuite.palace.ui.widgets.bubble import paint_bubble

pytestmark = pytest.mark.usefixtures("qapp")

WITHIN = QRectF(20, 20, 400, 260)
LINE = "Forty years of digging, and it was in here all the time!"


def painted(text, mouth, within=WITHIN):
    """The bounds of what is painted."""
    image = QImage(440, 300, QImage.Format.Format_RGBA8888)
    image.fill(0)
    with QPainter(image) as painter:
        paint_bubble(painter, text, mouth, within, 14)
    ys, xs = np.frombuffer(image.constBits(), np.uint8).reshape(300, 440, 4)[..., 3].nonzero()
    if not len(xs):
        return QRectF()
    return QRectF(QPointF(xs.min(), ys.min()), QPointF(xs.max() + 1, ys.max() + 1))


@pytest.mark.parametrize("text", ["Hm.", LINE, LINE * 9, "W" * 200], ids=len)
def test_it_stays_within_wherever_the_mouth_is(text):
    for x, y in product((-50, 30, 220, 410, 900), (-50, 30, 150, 270, 900)):
        assert WITHIN.contains(painted(text, QPointF(x, y)))


@pytest.mark.parametrize("place", [(60, 150), (380, 150), (220, 50), (220, 250), (50, 50)])
def test_it_lies_towards_the_middle_with_its_tail_at_the_mouth(place):
    mouth = QPointF(*place)
    inked = painted(LINE, mouth)
    assert inked.adjusted(-1, -1, 1, 1).contains(mouth)
    assert not inked.adjusted(7, 7, -7, -7).contains(mouth)
    assert QPointF.dotProduct(inked.center() - mouth, WITHIN.center() - mouth) > 0


def test_no_words_or_no_room_paints_nothing():
    assert painted("", QPointF(50, 50)) == QRectF()
    assert painted(LINE, QPointF(50, 50), QRectF(50, 50, 4, 4)) == QRectF()
