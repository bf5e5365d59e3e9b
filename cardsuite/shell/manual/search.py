"""Finding words in all the pages."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardsuite.shell.manual.book import Address, Book, Page
from cardsuite.shell.manual.typesetting import blocks, headings, parse

_BEFORE, _AFTER = 24, 70


class Hit(NamedTuple):
    """A passage that a search has found."""

    address: Address
    title: str
    excerpt: str


class _Passage(NamedTuple):
    anchor: str
    heading: str
    text: str


def terms(query: str) -> list[re.Pattern[str]]:
    """A pattern for each word, in any letter case and with either apostrophe."""
    return [re.compile(re.sub("['’]", "['’]", re.escape(word)), re.I) for word in query.split()]


class SearchIndex:
    """The text under each heading. A page is read when it is first searched."""

    def __init__(self, book: Book) -> None:
        self._book = book
        self._passages: dict[str, list[_Passage]] = {}

    def read_more(self) -> bool:
        """Read one more page, if one is left."""
        page = next((p for name, p in self._book.pages.items() if name not in self._passages), None)
        if page:
            self._passages[page.name] = []  # A plugin's page that fails is not tried again.
            self._passages[page.name] = list(_passages(page))
        return page is not None

    def find(self, wanted: Sequence[re.Pattern[str]]) -> list[Hit]:
        """The passages with all the words, first those that have them in their headings."""
        ranked = []
        for name, passages in self._passages.items():
            page = self._book.pages[name].title
            for place, (anchor, heading, text) in enumerate(passages):
                title = f"{page} · {heading}" if place else page
                headed = sum(bool(term.search(heading)) for term in wanted)
                found = [match for term in wanted if (match := term.search(text))]
                if (found or headed) and all(t.search(f"{title} {text}") for t in wanted):
                    excerpt = _excerpt(text, found[0].start() if found else 0)
                    ranked.append((-headed, Hit(Address(name, anchor), title, excerpt)))
        return [hit for _, hit in sorted(ranked, key=lambda each: each[0])]


def _passages(page: Page) -> Iterator[_Passage]:
    document = parse(page)
    anchors = {block.blockNumber(): anchor for anchor, block in headings(document).items()}
    found: list[tuple[str, str, list[str]]] = [] if 0 in anchors else [("", page.title, [])]
    for number, block in enumerate(blocks(document)):
        if number in anchors:
            found.append((anchors[number], block.text(), []))
        else:
            found[-1][2].extend(block.text().replace("\ufffc", "").split())
    return (_Passage(anchor, heading, " ".join(words)) for anchor, heading, words in found)


def _excerpt(text: str, at: int) -> str:
    start = text.rfind(" ", 0, max(at - _BEFORE, 0)) + 1
    end = text.find(" ", at + _AFTER)
    excerpt = text[start:] if end < 0 else f"{text[start:end]}…"
    return f"…{excerpt}" if start else excerpt
