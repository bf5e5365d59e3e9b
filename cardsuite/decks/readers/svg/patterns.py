"""Rewriting the patterns that Qt would leave blank, as on the backs that Inkscape makes."""

import re
from xml.etree.ElementTree import Element

from PySide6.QtCore import QRectF
from PySide6.QtGui import QTransform

from cardsuite.decks.readers.svg.parsing import HREF, numbers

_BOX = ("x", "y", "width", "height")
_SYMMETRIES = [
    turn * flip
    for turn in (QTransform(), QTransform(0, 1, 1, 0, 0, 0))
    for flip in (QTransform.fromScale(across, down) for across in (1, -1) for down in (1, -1))
]


def adapt_patterns(root: Element, linked: dict[str, Element]) -> None:
    patterns = list(root.iter("pattern"))
    for pattern in patterns:
        _inherit(pattern, linked)
    for pattern in patterns:
        if pattern.get("patternUnits") == "userSpaceOnUse" and "viewBox" not in pattern.attrib:
            _set_upright(pattern)


def _inherit(pattern: Element, linked: dict[str, Element]) -> None:
    model = linked.get(pattern.attrib.pop(HREF, ""))
    if model is not None and model.tag == "pattern":
        _inherit(model, linked)
        pattern.attrib = model.attrib | pattern.attrib
        if not len(pattern):
            pattern.extend(model)


def _set_upright(pattern: Element) -> None:
    """Qt sizes a tile by its transform's diagonal. So the tile takes over any turn or mirroring."""
    given = _transform(pattern.get("patternTransform", ""))
    turn = max(_SYMMETRIES, key=lambda each: min((each * given).m11(), (each * given).m22()))
    if turn.isIdentity():
        return
    x, y, width, height = (next(iter(numbers(pattern.get(key, ""))), 0) for key in _BOX)
    back = turn.transposed()
    tile = back.mapRect(QRectF(0, 0, width, height))
    content = Element(
        "g", transform=_written(back * QTransform.fromTranslate(-tile.x(), -tile.y()))
    )
    content.extend(pattern)
    pattern[:] = [content]
    pattern.attrib |= dict(zip(_BOX, map(str, (0, 0, tile.width(), tile.height())), strict=True))
    pattern.set("patternTransform", _written(turn * QTransform.fromTranslate(x, y) * given))


def _transform(text: str) -> QTransform:
    whole = QTransform()
    for name, arguments in re.findall(r"(\w+)\s*\(([^)]*)", text):
        match name, numbers(arguments):
            case "matrix", [a, b, c, d, e, f]:
                whole = QTransform(a, b, c, d, e, f) * whole
            case "translate", [x, *y]:
                whole.translate(x, y[0] if y else 0)
            case "scale", [x, *y]:
                whole.scale(x, y[0] if y else x)
            case "rotate", [angle, x, y]:
                whole.translate(x, y).rotate(angle).translate(-x, -y)
            case "rotate", [angle]:
                whole.rotate(angle)
    return whole


def _written(each: QTransform) -> str:
    return f"matrix({each.m11()} {each.m12()} {each.m21()} {each.m22()} {each.dx()} {each.dy()})"
