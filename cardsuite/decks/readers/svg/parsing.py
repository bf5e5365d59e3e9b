"""Turning a file into an SVG tree that is within the limits and refers to nothing outside."""

import base64
import gzip
import io
import re
import zlib
from collections.abc import Iterator
from functools import cache, partial
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from cardsuite.core.errors import BadInputError
from cardsuite.core.files import MEGABYTE, check_bytes
from cardsuite.core.language import tr
from cardsuite.core.text import decode
from cardsuite.decks.image_headers import GZIP, NO_IMAGE, header_of, is_vector
from cardsuite.decks.readers.deck_files import MOST_BYTES, naming_file

HREF = "xlink:href"
_SVG, _XLINK = "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xlink"
_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?", re.IGNORECASE)
_MOST_ELEMENTS = 300_000
_MOST_DRAWN = 2_000_000
_ENDS_EARLY = (3, 5, 6, 20)
"""Expat's codes for a text that stops inside an element, a tag, a character or CDATA."""
_UNDRAWN = ("metadata", "script", "foreignObject", "font-face-uri")


def parse(content: bytes) -> tuple[Element, int]:
    """The tree, with plain tags and none of an editor's; and the pixels of its bitmaps."""
    if content.startswith(GZIP):
        content = _unpacked(content)
    if content.count(b"<") > 2 * _MOST_ELEMENTS:
        raise BadInputError(tr("it has more than {most:,} elements", most=_MOST_ELEMENTS))
    try:
        root = ElementTree.fromstring(decode(content).lstrip())
        if _plain(root.tag) != "svg":
            raise BadInputError(NO_IMAGE)
        pixels = _clean(root)
        _check_copies(root)
    except ElementTree.ParseError as error:
        if not re.search(rb"<\0?(\w+:)?s\0?v\0?g", content):
            raise BadInputError(NO_IMAGE) from None
        if error.code in _ENDS_EARLY:
            raise BadInputError(tr("it is cut short")) from None
        raise BadInputError(tr("it is damaged ({cause})", cause=error)) from None
    except RecursionError:
        raise BadInputError(tr("it has elements that are nested too deep")) from None
    return root, pixels


def written(root: Element) -> bytes:
    root.attrib |= {"xmlns": _SVG, "xmlns:xlink": _XLINK}
    return ElementTree.tostring(root, "unicode").encode()


def numbers(text: str) -> list[float]:
    return [float(number) for number in _NUMBER.findall(text)]


def _unpacked(content: bytes) -> bytes:
    def pieces() -> Iterator[bytes]:
        return iter(partial(gzip.GzipFile(fileobj=io.BytesIO(content)).read, MEGABYTE), b"")

    try:
        size = 0
        for piece in pieces():
            size += len(piece)
            check_bytes(size, MOST_BYTES, unpacked=True)
        return b"".join(pieces())
    except EOFError:
        raise BadInputError(tr("it is cut short")) from None
    except (OSError, zlib.error):
        raise BadInputError(tr("it is damaged")) from None


def _plain(name: str) -> str:
    return name.removeprefix(f"{{{_SVG}}}")


def _clean(node: Element) -> int:
    pixels = 0
    node.tag = _plain(node.tag)
    link = node.attrib.pop("href", None) or node.get(f"{{{_XLINK}}}href", "")
    node.attrib = {key: value for key, value in node.items() if not key.startswith("{")}
    if node.tag in ("image", "feImage"):
        node.attrib[HREF], pixels = _embedded(link)
    elif link.startswith("#"):
        node.set(HREF, link)
    node[:] = [child for child in node if not _plain(child.tag).startswith(("{", *_UNDRAWN))]
    return pixels + sum(map(_clean, node))


def _embedded(link: str) -> tuple[str, int]:
    """A link that holds a bitmap, or none, and its pixels. Qt would open any other as a file."""
    kind, _, encoded = link.partition("base64,")
    try:
        content = base64.b64decode(encoded + "==") if kind.strip().startswith("data:") else b""
    except ValueError:
        return "", 0
    if not content or is_vector(content):
        return "", 0
    with naming_file(tr("an image inside it")):
        header = header_of(content)
    data = b"data:image/%b;base64,%b" % (header.kind, base64.b64encode(content))
    return data.decode(), header.pixels


def _check_copies(root: Element) -> None:
    """Refuse a few `use` elements that multiply into millions."""
    linked = {f"#{node.get('id')}": node for node in root.iter()}
    entered: set[Element] = set()

    @cache
    def drawn(node: Element) -> int:
        if node in entered:
            return 0
        entered.add(node)
        copied = linked.get(node.get(HREF, ""))
        return 1 + sum(map(drawn, node)) + (0 if copied is None else drawn(copied))

    if drawn(root) > _MOST_DRAWN:
        raise BadInputError(tr("it draws more than {most:,} elements", most=_MOST_DRAWN))
