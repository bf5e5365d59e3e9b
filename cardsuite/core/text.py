"""Reading text files that people have written, however their editor saved them."""

import codecs
import re

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_ILLEGIBLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufeff]")


def decode(content: bytes) -> str:
    """Unicode in any form, or else the Western Windows code page, with plain line ends."""
    encoding = next((name for mark, name in _MARKS.items() if content.startswith(mark)), None)
    start = content[:400]
    if not encoding and start.count(0) > len(start) // 4:
        encoding = "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    try:
        text = content.decode(encoding or "utf-8", "replace" if encoding else "strict")
    except UnicodeDecodeError:
        text = content.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")
    return text.lstrip("\ufeff").rstrip("\x1a\0").replace("\r\n", "\n").replace("\r", "\n")


def legible(name: str) -> str:
    """Without what breaks a line or turns the text round. Persian and emoji need their joiners."""
    return _ILLEGIBLE.sub("", name)
