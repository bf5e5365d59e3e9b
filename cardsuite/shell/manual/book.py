"""The manual's pages as Markdown, and the addresses that lead to them. No Qt."""

import re
from collections.abc import Callable, Iterable
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from cardsuite.core.catalogue import by_kind
from cardsuite.core.folders import RESOURCES
from cardsuite.core.games import Game
from cardsuite.core.language import tr

FOLDER = RESOURCES.parent / "docs"
CONTENTS = "README.md"
DIAGRAM = "diagram"
"""The link of the picture on a game's page of rules."""
_ENTRY = re.compile(
    r"^## (?P<heading>.+)|^(?:\||-) \[(?P<title>.+?)\]\((?P<name>[\w-]+\.md)\)", re.M
)


class Address(NamedTuple):
    """A page's name, and the anchor of a heading on it."""

    page: str
    anchor: str = ""


class Page:
    """A page of the manual. Its text is loaded when first wanted, as that may import a game."""

    def __init__(
        self, name: str, title: str, load: Callable[[], str], game: Game | None = None
    ) -> None:
        self.name = name
        self.title = title
        self.game = game
        """The game whose rules it gives."""
        self._load = load

    @cached_property
    def markdown(self) -> str:
        return self._load()


def anchor_of(heading: str) -> str:
    """A heading's anchor as a repository's web pages make it, so that links work in both."""
    return re.sub(r"[^\w\- ]", "", heading.strip().lower()).replace(" ", "-")


def rules_of(game: Game, heading: str = "") -> Address:
    """The address of a game's rules."""
    return Address(f"rules/{game.id}", anchor_of(heading))


class Book:
    """The pages that `README.md` lists, in chapters, and each game's rules."""

    def __init__(self, games: Iterable[Game], folder: Path = FOLDER) -> None:
        self._folder = folder
        contents = Page(CONTENTS, tr("Contents"), self._contents)
        chapters, heading = {"": [contents]}, ""
        for entry in _ENTRY.finditer(contents.markdown):
            heading, name = entry["heading"] or heading, entry["name"]
            if name:
                page = Page(name, entry["title"], partial(self._read, name))
                chapters.setdefault(heading, []).append(page)
        rules = {
            tr("Rules: {kind}", kind=kind): [
                Page(rules_of(game).page, game.name, partial(self._rules, game), game)
                for game in some
            ]
            for kind, some in by_kind(games).items()
        }
        # The rules follow the first chapter, which is about playing.
        listed = list(chapters.items())
        self.chapters = dict([*listed[:2], *rules.items(), *listed[2:]])
        self.pages = {page.name: page for pages in self.chapters.values() for page in pages}

    def address(self, link: str, here: str = CONTENTS) -> Address | None:
        """Where a link on the page `here` leads, unless that is outside the manual."""
        name, _, anchor = unquote(link).partition("#")
        name = name.removeprefix("./") or here
        return Address(name, anchor) if name in self.pages else None

    def picture(self, link: str) -> Path | None:
        """The file that a picture's link names, unless that is outside the manual."""
        if not re.fullmatch(r"(\./)?([\w-]+/)*[\w-]+\.(png|jpg|svg)", link):
            return None
        return path if (path := self._folder / link).is_file() else None

    def _read(self, name: str) -> str:
        try:
            return (self._folder / name).read_text("utf-8", "replace")
        except OSError:
            return _escape_markdown(tr("This page is missing from the installation."))

    def _contents(self) -> str:
        def present(line: str) -> bool:
            entry = _ENTRY.match(line)
            return not entry or not entry["name"] or (self._folder / entry["name"]).is_file()

        return "\n".join(filter(present, self._read(CONTENTS).splitlines()))

    def _rules(self, game: Game) -> str:
        blocks = [f"# {_escape_markdown(game.name)}"]
        if game.summary.strip():
            blocks.append(f"*{_escape_markdown(game.summary)}*")
        if game.diagram():
            blocks.append(f"![{_escape_markdown(tr('The layout'))}]({DIAGRAM})")
        rules = game.rules_page()
        for heading, paragraphs in rules.items():
            blocks += [f"## {_escape_markdown(heading)}", *map(_escape_markdown, paragraphs)]
        if not rules:
            blocks.append(_escape_markdown(tr("This game has no page of rules.")))
        if further := self.pages.get(f"{game.manual}.md"):
            text = _escape_markdown(tr("More in the manual: {page}", page=further.title))
            blocks.append(f"[{text}]({further.name})")
        return "\n\n".join(blocks)


def _escape_markdown(text: str) -> str:
    """Plain text as Markdown, with all its punctuation escaped."""
    return re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", " ".join(text.split()))
