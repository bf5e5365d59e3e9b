"""Rewriting what Qt draws wrongly, or not at all, in terms that it draws well."""

import re
from math import hypot
from xml.etree.ElementTree import Element, SubElement

from cardsuite.decks.readers.svg.parsing import HREF, numbers
from cardsuite.decks.readers.svg.patterns import adapt_patterns
from cardsuite.decks.readers.svg.styles import adapt_styles

_CLIP_LINK = re.compile(r"""clip-path\s*:\s*url\(\s*['"]?(#[^'")\s]+)""")
_VIEWPORT = ("x", "y", "width", "height", "viewBox", "preserveAspectRatio")
_SHAPES = ("rect", "circle", "ellipse", "line", "text", "image", "use", "svg")
_AXES = {
    **dict.fromkeys(("x", "x1", "x2", "cx", "rx", "width"), 0),
    **dict.fromkeys(("y", "y1", "y2", "cy", "ry", "height"), 1),
    "r": 2,
}
_MARGIN = {"x": "-0.1", "y": "-0.1", "width": "1.2", "height": "1.2"}


def adapt(root: Element) -> None:
    linked = {f"#{node.get('id')}": node for node in root.iter()}
    page = _page(root, [100, 100])
    _resolve_shares(root, page)
    adapt_patterns(root, linked)
    adapt_styles(root)
    for use in root.iter("use"):
        symbol = linked.get(use.get(HREF, ""))
        if symbol is not None and symbol.tag == "symbol":
            _place(use, symbol, page)
    for number, inner in enumerate(list(root.iter("svg"))[1:]):
        _nest(inner, page, f"cardsuite-viewport-{number}", linked)
    for node in list(root.iter()):
        _clip_by_mask(node, linked)
    for symbol in list(root.iter("symbol")):
        _wrap(symbol, "defs", "g")
    for clip in list(root.iter("clipPath")):
        _make_mask(clip)


def _page(node: Element, around: list[float]) -> list[float]:
    """The width and height that percentages within an `svg` or a symbol refer to."""
    if len(box := numbers(node.get("viewBox", ""))) == 4:
        return box[2:]
    return [
        _length(node.get(side, "100%"), around[n]) for n, side in enumerate(("width", "height"))
    ]


def _length(text: str, whole: float) -> float:
    number = next(iter(numbers(text)), 0)
    return number * whole / 100 if "%" in text else number


def _resolve_shares(parent: Element, page: list[float]) -> None:
    """Turn the percentages in shapes into lengths."""
    for node in parent:
        for key, value in node.items() if node.tag in _SHAPES else ():
            if "%" in value and key in _AXES:
                wholes = (*page, hypot(*page) / 2**0.5)
                node.set(key, str(_length(value, wholes[_AXES[key]])))
        _resolve_shares(node, _page(node, page) if node.tag in ("svg", "symbol") else page)


def _nest(inner: Element, page: list[float], name: str, linked: dict[str, Element]) -> None:
    """Turn an inner SVG into a group, which hides what lies outside its viewport."""
    whole = {"x": "0", "y": "0", "width": str(page[0]), "height": str(page[1])}
    port = {key: inner.get(key, whole[key]) for key in whole}
    hides = not re.search("visible|auto", inner.get("overflow", "") + inner.get("style", ""))
    outer = {key: inner.attrib.pop(key, "") for key in ("id", "transform")}
    _place(inner, inner, page)
    _wrap(inner, "g", "g")
    inner.attrib = outer
    if hides:
        linked[f"#{name}"] = clip = Element("clipPath", id=name)
        SubElement(clip, "rect", port)
        inner.insert(0, clip)
        inner.set("clip-path", f"url(#{name})")


def _place(node: Element, viewed: Element, page: list[float]) -> None:
    """Turn the fitting of a symbol's or an inner SVG's `viewBox` into the node's transform."""
    page_width, page_height = page
    given = viewed.attrib | node.attrib
    x, y = _length(node.get("x", ""), page_width), _length(node.get("y", ""), page_height)
    width = _length(given.get("width", "100%"), page_width)
    height = _length(given.get("height", "100%"), page_height)
    box = numbers(viewed.get("viewBox", ""))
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
