"""Turns a back into a 71x96 BMP file with sixteen colours fitted to it."""

import struct

import numpy as np
from numpy.typing import NDArray
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

COLUMNS, ROWS, COLOURS = 71, 96, 16
OVERSAMPLING = 8
SHARPENING = 0.7
CHANNEL_WEIGHTS = np.array([3, 4, 2])

Colours = NDArray[np.float64]


def rasterised(drawing: str) -> Colours:
    """Red, green and blue by row and column."""
    image = QImage(COLUMNS * OVERSAMPLING, ROWS * OVERSAMPLING, QImage.Format.Format_RGBX8888)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(drawing.encode()).render(painter)
    samples = np.frombuffer(image.constBits(), np.uint8)
    blocks = samples.reshape(ROWS, OVERSAMPLING, COLUMNS, OVERSAMPLING, 4)[..., :3]
    # Favouring the middle of each pixel keeps thin lines from turning to mud.
    whole, middle = blocks.mean(axis=(1, 3)), blocks[:, 2:-2, :, 2:-2].mean(axis=(1, 3))
    return np.asarray(whole + SHARPENING * (middle - whole))


def _distances(colours: Colours, palette: Colours) -> Colours:
    return np.asarray((colours[:, None] - palette) ** 2 @ CHANNEL_WEIGHTS)


def _fitted_palette(pixels: Colours) -> Colours:
    """Choose, one by one, the picture's own colour that most lowers the error, then refine."""
    colours, counts = np.unique(pixels.round(), axis=0, return_counts=True)
    costs = _distances(colours, colours) ** 0.7 * counts[:, None] ** 0.65
    chosen = [int(np.flatnonzero((colours == pixels[0].round()).all(axis=1))[0])]
    for slot in [*range(1, COLOURS)] * 3:
        others = chosen[:slot] + chosen[slot + 1 :]
        errors = np.minimum(costs, costs[:, others].min(axis=1, keepdims=True)).sum(axis=0)
        chosen[slot : slot + 1] = [int(errors.argmin())]
    palette = colours[chosen]
    return np.asarray(palette[(palette @ CHANNEL_WEIGHTS).argsort()])


def bitmap(drawing: str) -> bytes:
    """The bytes of an uncompressed 4-bit BMP file. Nothing is dithered."""
    pixels = rasterised(drawing).reshape(-1, 3)
    palette = _fitted_palette(pixels)
    indices = _distances(pixels, palette).argmin(axis=1).reshape(ROWS, COLUMNS)
    rows = np.pad(indices[::-1], ((0, 0), (0, -COLUMNS % 8)))
    data = (rows[:, ::2] << 4 | rows[:, 1::2]).astype(np.uint8).tobytes()
    table = np.pad(palette[:, ::-1], ((0, 0), (0, 1))).astype(np.uint8).tobytes()
    info = struct.pack("<IiiHHIIiiII", 40, COLUMNS, ROWS, 1, 4, 0, len(data), 3780, 3780, 16, 0)
    start = 14 + len(info) + len(table)
    return b"".join((struct.pack("<2sI4xI", b"BM", start + len(data), start), info, table, data))
