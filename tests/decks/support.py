"""Small decks in plain colours, and looking at the table."""

from PySide6.QtGui import QColor, QImage

from cardsuite.core.cards import PACK


def paint(path, colour, size=(71, 96)):
    image = QImage(*size, QImage.Format.Format_RGB32)
    image.fill(QColor(colour))
    path.parent.mkdir(parents=True, exist_ok=True)
    assert image.save(str(path), "BMP")
    return path


def paint_pack(folder, face, back=None):
    for card in PACK:
        paint(folder / f"{card}.bmp", face)
    if back:
        paint(folder / "back.bmp", back)
    return folder


def _colour(board, point):
    return board.grab().toImage().pixelColor(point.toPoint()).name()


def back_colour(window):
    board = window.view.board
    return _colour(board, board.area(board.position.rules.stock, 1).center())


def face_colour(window):
    board = window.view.board
    return _colour(board, board.area(board.position.rules.columns[-1], 1).center())
