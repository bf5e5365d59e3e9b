"""Cutting a file's text into hands as it is read, so that a broken hand spoils no other."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from cardsuite.core.toml import MOST_BYTES
from cardsuite.poker.histories.pokerstars.reading import FIRST_LINE
from cardsuite.poker.histories.sites import unreadable_kind

_LOOKAHEAD = 2**15
"""How much of what follows a heading is at hand when it is judged."""
_PHH = re.compile(
    r"""
    # A string of several lines is passed over, unless what seems to close it opens another.
    =[ \t]* ("{3}|'{3}) (?>(?s:.*?)\1) (?<!=[ ]...)(?<!=...)
    # [1] or ["Day 2"], but not a table of the user's own, such as [_notes], or the end of an array.
    | \[ [ \t]*+ (?P<title> "[^"\n]*" | '[^'\n]*' | [^\W_][\w -]*+ ) [^\S\n]*+ \]?
      [^\S\n]*+ (?:\#.*+)? $ (?!\s*+[],])
    """,
    re.MULTILINE | re.VERBOSE,
)
_FIRST_FIELD = re.compile(r"\s*variant\s*=")
_STACKS_FIELD = re.compile(r"^starting_stacks *=", re.MULTILINE)
_VARIANT_FIELD = re.compile(r"""^variant *= *["']""", re.MULTILINE)
_IN_MID_LINE = r"""Poker ?Stars[^\n"#]{0,30}+#\d++:"""
_POKERSTARS = re.compile(
    "|".join(
        [
            # Python 3.11.2, which is Debian 12's, gets a possessive repeat of a group wrong.
            rf"(?:{FIRST_LINE.pattern})(?>.*?(?={_IN_MID_LINE}|$))(?:\s*+Table ')?",
            # After a hand that is cut short.
            rf"{_IN_MID_LINE}.{{0,300}}+\s*+Table '",
            # A hand whose first line is lost or damaged.
            r"^Table '.*+\s*+Seat \d++: ",
            # A paragraph, which may be a hand from another site, or what is left of one.
            r"(?<=\n\n)(?P<paragraph>.)",
        ]
    ),
    re.MULTILINE,
)
_HAND_WITHOUT_A_START = re.compile(
    rf"""(?<=\n\n\n)(?:(?!Table '|[^"\n]*{_IN_MID_LINE}).++\n){{0,200}}?Seat \d++: """
)
_NUMBER = re.compile(r"(?!Table).*?#(\d+):")


class HandText(NamedTuple):
    """One hand of a file. Of one that is too long, only enough to be refused for it."""

    title: str | None
    """Empty if its heading gives none; None for what comes before the first heading."""
    start: int
    """Counts the characters before it."""
    line: int
    text: str = ""


class _Heading(NamedTuple):
    title: str | None
    """None for text that is only passed over."""
    start: int
    hand_start: int
    end: int


def phh_hands(blocks: Iterable[str]) -> Iterator[HandText]:
    return chain.from_iterable(map(_parted, _split(blocks, _phh_headings)))


def pokerstars_hands(blocks: Iterable[str]) -> Iterator[HandText]:
    return _split(blocks, _pokerstars_headings)


def _parted(hand: HandText) -> Iterator[HandText]:
    """Where a heading is lost, or single hands were joined, a hand begins at its `variant`."""
    text, start, title, line = hand.text, 0, hand.title, hand.line
    stacks = _STACKS_FIELD.search(text) if len(text) <= MOST_BYTES else None
    while stacks and (variant := _VARIANT_FIELD.search(text, stacks.end())):
        if stacks := _STACKS_FIELD.search(text, end := variant.start()):
            yield HandText(title, hand.start + start, line, text[start:end])
            start, title, line = end, "", line + text.count("\n", start, end)
    yield HandText(title, hand.start + start, line, text[start:])


def _phh_headings(text: str) -> Iterator[_Heading]:
    for found in _PHH.finditer(text):
        title = found["title"] and found["title"].strip("\"' ")
        before = text[max(found.start() - 1000, 0) : found.start()].rpartition("\n")[2].strip()
        # In mid-line it is a value or a comment, unless it follows a hand that is cut short.
        cut_short = _FIRST_FIELD.match(text, found.end()) and before[-1:] != "="
        if before and ("#" in before or not cut_short):
            title = None
        yield _Heading(title, found.start(), found.end(), found.end())


def _pokerstars_headings(text: str) -> Iterator[_Heading]:
    passed = 0
    while found := _POKERSTARS.search(text, passed):
        start, passed = found.span()
        if not found["paragraph"]:
            number = _NUMBER.match(found[0])
            yield _Heading(number[1] if number else "", start, start, passed)
        elif unreadable_kind(line := text[start : start + 200].partition("\n")[0]):
            if not re.search(_IN_MID_LINE, line):
                passed = start + len(line) + 2  # Some sites go on with "Table", as a hand may.
            yield _Heading("", start, start, passed)
        elif _HAND_WITHOUT_A_START.match(text, start):
            yield _Heading("", start, start, passed)


def _split(
    blocks: Iterable[str], headings: Callable[[str], Iterator[_Heading]]
) -> Iterator[HandText]:
    hand, rest, offset, line = HandText(None, 0, 1), "", 0, 1

    def extended(more: str) -> HandText:
        return hand._replace(text=(hand.text + more)[: MOST_BYTES + 1])

    for block in chain(blocks, [""]):
        rest += block
        sure = max(len(rest) - _LOOKAHEAD, 0) if block else len(rest)
        taken, searched = 0, _paragraph_before(rest, sure) if block else sure
        for heading in headings(rest):
            if heading.start >= sure:
                break
            searched = max(searched, heading.end)
            if heading.title is not None:
                yield extended(rest[taken : heading.start])
                line += rest.count("\n", taken, heading.hand_start)
                taken = heading.hand_start
                hand = HandText(heading.title, offset + taken, line)
        hand = extended(rest[taken:searched])
        line += rest.count("\n", taken, searched)
        rest, offset = rest[searched:], offset + searched
    yield hand


def _paragraph_before(text: str, place: int) -> int:
    """Where to search on from, so that the line at `place` is seen with the blank ones above it."""
    line_start = text.rfind("\n", max(place - 1000, 0), place) + 1 or place
    return max(line_start - 3, 0) if text.endswith("\n\n", 0, line_start) else line_start
