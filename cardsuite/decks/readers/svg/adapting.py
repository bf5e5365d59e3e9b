"""Rewriting what Qt draws wrongly, or not at all, in terms that it draws well."""

import re
from xml.etree.ElementTree import Element, SubElement

from cardsuite.decks.readers.svg.parsing import HREF

_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?", re.IGNORECASE)
_CLIP_LINK = re.compile(r"""clip-path\s*:\s*url\(\s*['"]?(#[^'")\s]+)""")
_VIEWPORT = ("x", "y", "width", "height", "viewBox", "preserveAspectRatio")
_MARGIN = {"x": "-0.1", "y": "-0.1", "width": "1.2", "height": "1.2"}


def adapt(root: Element) -> None:
    linked = {f"#{node.get('id')}": node for node in root.iter()}
    page = _numbers(root.get("viewBox", ""))[2:] or _numbers(
        f"{root.get('width')} {root.get('height')}"
    )
    for use in root.iter("use"):
        symbol = linked.get(use.get(HREF, ""))
        if symbol is not None and symbol.tag == "symbol":
            _place(use, symbol, page)
    for inner in list(root.iter("svg"))[1:]:
        _place(inner, inner, page)
        inner.tag = "g"
    for node in list(root.iter()):
        _clip_by_mask(node, linked)
    for symbol in list(root.iter("symbol")):
        _wrap(symbol, "defs", "g")
    for clip in list(root.iter("clipPath")):
        _make_mask(clip)


def _numbers(text: str) -> list[float]:
    return [float(number) for number in _NUMBER.findall(text)]


def _length(text: str, whole: float) -> float:
    number = next(iter(_numbers(text)), 0)
    return number * whole / 100 if "%" in text else number


def _place(node: Element, viewed: Element, page: list[float]) -> None:
    """Turn the fitting of a symbol's or an inner SVG's `viewBox` into the node's transform."""
    page_width, page_height, *_ = *page, 100, 100
    given = viewed.attrib | node.attrib
    x, y = _length(node.get("x", ""), page_width), _length(node.get("y", ""), page_height)
    width = _length(given.get("width", "100%"), page_width)
    height = _length(given.get("height", "100%"), page_height)
    box = _numbers(viewed.get("viewBox", ""))
    across = down = 1.0
    if len(box) == 4 and box[2] > 0 and box[3] > 0:
        across, down = width / box[2], height / box[3]
        fit = viewed.get("preserveAspectRatio", "")
        if "none" not in fit:
            across = down = (max if "slice" in fit else min)(across, down)
        x += (width - box[2] * across) * _share(fit, "x") - box[0] * across
        y += (height - box[3] * down) * _share(fit, "Y") - box[1] * down
    node.attrib = {key: value for key, value in node.items() if key not in _VIEWPORT}
    node.set("transform", f"{node.get('transform', '')} matrix({across} 0 0 {down} {x} {y})")


def _share(fit: str, axis: str) -> float:
    return 0 if f"{axis}Min" in fit else 1 if f"{axis}Max" in fit else 0.5


def _wrap(node: Element, outer: str, inner: str) -> None:
    """Make the node an `outer` that holds its former self as an `inner`."""
    former = Element(inner, node.attrib)
    former.extend(node)
    node.clear()
    node.tag = outer
    node.append(former)


def _clip_by_mask(node: Element, linked: dict[str, Element]) -> None:
    found = _CLIP_LINK.search(f"{node.get('style', '')};clip-path:{node.get('clip-path')}")
    clip = linked.get(found[1]) if found else None
    if found and clip is not None and clip.tag == "clipPath" and "mask" not in node.attrib:
        node.set("mask", f"url({found[1]})")


def _make_mask(clip: Element) -> None:
    shapes = list(clip)
    for shape in (node for child in shapes for node in child.iter()):
        style = (
            f"{shape.get('style', '')};clip-rule:{shape.get('clip-rule', clip.get('clip-rule'))}"
        )
        rule = "evenodd" if re.search(r"clip-rule\s*:\s*evenodd", style) else "nonzero"
        shape.set("style", f"fill:#fff;fill-opacity:1;fill-rule:{rule};stroke:none;opacity:1")
    del clip[:]
    SubElement(clip, "g", transform=clip.get("transform", "")).extend(shapes)
    units = clip.get("clipPathUnits", "userSpaceOnUse")
    clip.tag = "mask"
    clip.attrib = {"id": clip.get("id", ""), "maskContentUnits": units} | _MARGIN
