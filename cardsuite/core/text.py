"""Reading text files that people have written, however their editor saved them."""

import re

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_ILLEGIBLE = r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufeff]"


def decode(content: bytes) -> str:
    """Unicode in any form, or else the Western Windows code page, with plain line ends."""
    from chardet import detect

    sample = content.rstrip(b"\x1a\0")  # DOS ends a file with these, which would pass for binary.
    if 0 in sample:  # That may have cut a wide character in half.
        sample = sample[: len(sample) // 4 * 4]
    found = detect(sample, include_encodings=_ENCODINGS, max_bytes=len(sample) + 1)
    text = content.decode(found["encoding"] or "utf-8", "replace")
    text = text.removeprefix("ï»¿").lstrip("\ufeff")  # The first is UTF-8's mark, read as Western.
    return text.rstrip("\x1a\0").replace("\r\n", "\n").replace("\r", "\n")


def legible(name: str) -> str:
    """Without what breaks a line or turns the text round. Persian and emoji need their joiners."""
    return re.sub(_ILLEGIBLE, "", name)
