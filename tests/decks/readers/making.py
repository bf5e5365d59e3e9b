"""Small decks in which every card is one colour of its own."""

import struct
import zipfile
import zlib

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QImage, QPainter

from cardsuite.core.cards import PACK, SUIT_NAMES
from cardsuite.core.errors import BadInputError
from cardsuite.decks.readers.reading import read_deck

ALL = (*PACK, None)
SVG_RANKS = (*range(1, 11), "jack", "queen", "king")


def colour(card):
    return QColor(card.rank * 20, card.suit * 60, 40).name() if card else "#1020f0"


def plain(shade, size=(30, 42)):
    image = QImage(*size, QImage.Format.Format_RGB32)
    image.fill(QColor(shade))
    return image


def one_bit_png(width, height):
    """Black, and a few kilobytes however large."""
    chunks = (
        b"IHDR" + struct.pack(">IIB4x", width, height, 1),
        b"IDAT" + zlib.compress(bytes(((width + 7) // 8 + 1) * height)),
        b"IEND",
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )


def save(path, image, kind=None):
    path.parent.mkdir(parents=True, exist_ok=True)
    assert image.save(str(path), kind)
    return path


def folder_of(path, name=str, back="back.png", suffix=".png"):
    for card in ALL:
        save(path / (name(card) + suffix if card else back), plain(colour(card)), "PNG")
    return path


def zip_of(path, entries):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in entries.items():
            archive.writestr(name, content)
    return path


def contents(folder, prefix=""):
    return {prefix + file.name: file.read_bytes() for file in folder.iterdir()}


def usual_place(card):
    return (card.rank, card.suit) if card else (2, 4)


def sheet_of(path, rows=5, cell=(30, 42), place=usual_place):
    image = plain("white", (13 * cell[0], rows * cell[1]))
    with QPainter(image) as painter:
        for card in ALL:
            column, row = place(card)
            painter.fillRect(column * cell[0], row * cell[1], *cell, QColor(colour(card)))
    return save(path, image)


def svg(body, width=30, height=42):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'<svg {spaces} viewBox="0 0 {width} {height}">{body}</svg>'.encode()


def paper(shade, more=""):
    return f'<rect width="30" height="42" fill="{shade}" {more}/>'


def theme(form="{suit}_{rank}", cards=ALL, more="", place=usual_place, page=(390, 210)):
    body = ""
    for card in cards:
        suit = card and SUIT_NAMES[card.suit][:-1].lower()
        name = form.format(suit=suit, rank=SVG_RANKS[card.rank]) if card else "back"
        column, row = place(card)
        body += f'<g transform="translate({column * 30} {row * 42})">'
        body += f'<g id="{name}">{more}{paper(colour(card))}</g></g>'
    return svg(body, *page)


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    return path


def shown(art, x=15, y=21):
    return art.scaled(QSize(30, 42)).pixelColor(x, y).name()


def assert_right(source, cards=ALL):
    arts = {**source.faces, None: source.back}
    assert {card for card in arts if arts[card]} == set(cards)
    for card in cards:
        assert {shown(arts[card], *at) for at in ((1, 1), (15, 21), (28, 40))} == {colour(card)}


def refusal(path):
    with pytest.raises(BadInputError) as raised:
        read_deck(path)
    return str(raised.value)
