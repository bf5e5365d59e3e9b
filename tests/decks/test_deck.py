"""How a picture becomes a card."""

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from cardsuite.core.cards import PACK
from cardsuite.decks.deck import Deck, card_size, shadow_margin
from cardsuite.decks.saving import write_cards
from cardsuite.decks.supplied import open_deck
from cardsuite.workers.jobs import Progress
from tests.decks.support import paint
from tests.support import SHARED, needs_shared_data

pytestmark = pytest.mark.usefixtures("qapp")


def on_nothing(path, size, area, radius, fill="black", line=Qt.PenStyle.NoPen):
    image = QImage(*size, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(line)
        painter.setBrush(QColor(fill))
        painter.drawRoundedRect(QRectF(*area), radius, radius)
    assert image.save(str(path))
    return Deck(open_deck(path))


def assert_black_with_clear_corners(deck):
    card, margin = deck.draw(None, 142), shadow_margin(142)
    for x in (margin + 4, margin + 137):
        assert [card.pixelColor(x, margin + y).alpha() for y in (4, 187)] == [0, 0]
    shades = (card.pixelColor(x, y) for x in range(card.width()) for y in range(card.height()))
    assert max(shade.green() * shade.alphaF() for shade in shades) < 30
    assert card.pixelColor(margin + 71, margin + 2).alpha() == 255


def test_a_back_is_fitted_undistorted_with_round_corners(tmp_path):
    card = Deck(open_deck(paint(tmp_path / "wide.bmp", "#ff0000", (200, 100)))).draw(None, 142)
    middle, margin = card.width() // 2, (card.width() - 142) // 2
    red = [y for y in range(card.height()) if card.pixelColor(middle, y).name() == "#ff0000"]
    assert len(red) == 71
    assert card.pixelColor(margin, margin).alpha() < 100
    assert card.pixelColor(middle, margin + 3).name() == "#ffffff"


@pytest.mark.parametrize(
    ("size", "area"),
    [
        ((142, 192), (0, 0, 142, 192)),
        ((142, 220), (0, 0, 142, 220)),
        ((200, 200), (29, 4, 142, 192)),
    ],
)
def test_clear_corners_stay_clear(tmp_path, size, area):
    assert_black_with_clear_corners(on_nothing(tmp_path / "x.png", size, area, 36))


@needs_shared_data
def test_the_shared_back_keeps_its_corners():
    assert_black_with_clear_corners(Deck(open_deck(SHARED / "faults/round-corners.png")))


def test_a_new_deck_keeps_clear_corners_in_its_bmp(tmp_path):
    deck = on_nothing(tmp_path / "x.png", (142, 192), (0, 0, 142, 192), 36)
    made = write_cards(tmp_path / "decks", "New", deck, Progress())
    assert_black_with_clear_corners(Deck(open_deck(made)))
    assert QImage(str(made / "AS.bmp")).hasAlphaChannel() is False


def test_a_picture_without_paper_is_given_some(tmp_path):
    pip = on_nothing(tmp_path / "pip.png", (71, 96), (0, 12, 71, 71), 35)
    outline = on_nothing(
        tmp_path / "line.png", (71, 96), (0.5, 0.5, 70, 95), 15, "transparent", QColor("red")
    )
    assert pip.cut_out(None, card_size(71)).pixelColor(4, 4) == QColor("white")
    card = outline.cut_out(None, card_size(71))
    assert (card.pixelColor(35, 48), card.pixelColor(2, 2).alpha()) == (QColor("white"), 0)


def test_a_pack_of_any_shape_fills_its_cards_but_a_stranger_in_it_is_not_distorted(tmp_path):
    for card in PACK:
        paint(tmp_path / f"pack/{card}.bmp", "#ff0000", (100, 73))
    paint(tmp_path / "pack/back.bmp", "#ff0000", (200, 50))
    deck = Deck(source := open_deck(tmp_path / "pack"), source)
    for card, ends in {PACK[0]: "#ff0000", None: "#ffffff"}.items():
        image = deck.flat(card, card_size(71))
        assert [image.pixelColor(35, y).name() for y in (2, 48, 93)] == [ends, "#ff0000", ends]
