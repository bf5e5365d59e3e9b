"""Rewriting the styles that Qt would draw in black: late style sheets, and newer colours."""

import re
from xml.etree.ElementTree import Element

from PySide6.QtGui import QColor

from cardsuite.decks.readers.svg.parsing import numbers

_OPACITIES = {"fill": "fill-opacity", "stroke": "stroke-opacity", "stop-color": "stop-opacity"}
_COLOUR = r"(?:rgba|hsla?)\([^)]*\)|#(?:[0-9a-f]{4}){1,2}\b|transparent"
_DECLARATION = re.compile(rf"\b({'|'.join(_OPACITIES)})\s*:\s*({_COLOUR})", re.IGNORECASE)


def adapt_styles(root: Element) -> None:
    sheets = list(root.iter("style"))
    text = "\n".join(sheet.text or "" for sheet in sheets)
    for sheet in sheets:
        sheet.text = ""
    for node in root.iter():
        for key in _OPACITIES:
            if re.fullmatch(_COLOUR, value := node.get(key, "").strip().lower()):
                node.attrib |= _plain(key, value)
        if "style" in node.attrib:
            node.set("style", _DECLARATION.sub(_declared, node.attrib["style"]))
    if sheets:
        root.insert(0, first := Element("style", type="text/css"))
        first.text = _DECLARATION.sub(_declared, text)


def _declared(found: re.Match[str]) -> str:
    plain = _plain(found[1].lower(), found[2].lower())
    return ";".join(f"{key}:{value}" for key, value in plain.items())


def _plain(key: str, text: str) -> dict[str, str]:
    colour = _colour(text)
    opacity = {_OPACITIES[key]: f"{colour.alphaF():.3f}"} if colour.alpha() < 255 else {}
    return {key: colour.name()} | opacity


def _colour(text: str) -> QColor:
    if text.startswith("#"):
        digits = text[1:] if len(text) > 5 else "".join(digit * 2 for digit in text[1:])
        return QColor(*bytes.fromhex(digits))
    parts = [part for part in re.split(r"[\s,/()]+", text) if numbers(part)]
    if len(parts) < 3:
        return QColor(text)

    def share(part: str, whole: float) -> float:
        return min(max(numbers(part)[0] / (100 if "%" in part else whole), 0), 1)

    alpha = share(parts[3], 1) if parts[3:] else 1
    if text.startswith("rgb"):
        red, green, blue = (share(part, 255) for part in parts[:3])
        return QColor.fromRgbF(red, green, blue, alpha)
    hue = numbers(parts[0])[0] / 360 % 1
    return QColor.fromHslF(hue, share(parts[1], 100), share(parts[2], 100), alpha)
