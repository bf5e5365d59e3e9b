"""Adding, making and editing decks. The slow parts run in the background."""

import os
from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from cardsuite.core.cards import Card
from cardsuite.core.errors import BadInputError
from cardsuite.core.folders import SUPPLIED_DECKS
from cardsuite.core.language import tr
from cardsuite.decks.deck import Deck
from cardsuite.decks.editor import start_editor
from cardsuite.decks.making import copy_deck, write_blank_back, write_cards
from cardsuite.decks.places import SUPPLIED_FACES
from cardsuite.decks.readers.finding import deck_path, installed_decks
from cardsuite.decks.readers.source import Source
from cardsuite.decks.shelf import CHOICE
from cardsuite.decks.supplied import open_deck
from cardsuite.shell.decks.prompts import EditorDialog, NewDeckDialog
from cardsuite.table.host import Host


class Workshop:
    def __init__(self, parent: QWidget, host: Host) -> None:
        self._parent = parent
        self._host = host
        self._shelf = host.shelf

    def add(self, path: Path) -> None:
        """Copy a deck into the player's folder, and choose it."""
        path, folder = deck_path(path), self._shelf.folder

        def copy() -> Path:
            open_deck(path)
            return path if path.parent == folder else copy_deck(path, folder)

        failure = tr("{name} cannot be used as a deck: {cause}.")
        self._prepare(failure, path.name, copy, self._use)

    def ask_for_new_deck(self) -> None:
        def make(name: str, whole_pack: bool) -> None:
            folder, back, faces = self._shelf.folder, self._shelf.back, self._shelf.faces

            def write() -> Path:
                if whole_pack:
                    return write_cards(folder, name, Deck(open_deck(back), open_deck(faces)))
                return write_blank_back(folder, name)

            self._prepare(tr("{name} cannot be made: {cause}."), name, write, self._use)

        NewDeckDialog(self._parent, make).open()

    def ask_for_editor(
        self, over: QWidget, why: str = "", then: Callable[[], None] = lambda: None
    ) -> None:
        def keep(setting: str) -> None:
            self._host.settings.change(CHOICE, editor=setting)
            then()

        EditorDialog(over, self._host.settings.get(CHOICE).editor, why, keep).open()

    def edit(self, card: Card | None = None) -> None:
        """Open one card of the deck in use, or its back, in the player's editor."""
        shelf = self._shelf
        path = shelf.faces if card else shelf.back

        def open_editor(editable: Path, source: Source) -> None:
            if editable != path:
                shelf.introduce(editable)
                back, faces = (
                    editable if each == path else None for each in (shelf.back, shelf.faces)
                )
                shelf.choose(back, faces)
            self._start_editor(source.files.get(card, editable))

        failure = tr("{name} cannot be edited: {cause}.")
        self._prepare(failure, path.name, lambda: _editable(path, shelf.folder), open_editor)

    def _start_editor(self, picture: Path) -> None:
        try:
            start_editor(self._host.settings.get(CHOICE).editor, picture)
        except BadInputError as error:
            why = tr("{name} cannot be opened: {cause}.", name=picture.name, cause=error)
            self.ask_for_editor(self._parent, why, lambda: self._start_editor(picture))
        else:
            self._host.notify(
                tr("{name} is opening in the editor. Each save will show here.", name=picture.name)
            )

    def _use(self, path: Path, source: Source) -> None:
        self._shelf.adopt(path, source)
        self._host.notify(tr("The table now uses {name}.", name=path.name))

    def _prepare(
        self,
        failure: str,
        name: str,
        make: Callable[[], Path],
        then: Callable[[Path, Source], None],
    ) -> None:
        def work() -> tuple[Path, Source] | str:
            try:
                return (path := make()), open_deck(path)
            except BadInputError as error:
                return failure.format(name=name, cause=error)

        def take(made: tuple[Path, Source] | str) -> None:
            if isinstance(made, str):
                self._host.warn(made)
            else:
                then(*made)

        self._shelf.reader.run(work, take)


def _editable(path: Path, folder: Path) -> Path:
    """The deck itself if it is the player's to change, and otherwise a copy in their folder."""
    source = open_deck(path)
    if not source.files:
        return write_cards(folder, path.stem, Deck(source, source))
    if path.parent in (SUPPLIED_DECKS, SUPPLIED_FACES) or path in installed_decks():
        # The copy from an earlier edit holds the player's work, so that is the one to go on with.
        return folder / path.name if (folder / path.name).exists() else copy_deck(path, folder)
    return path if os.access(path, os.W_OK) else copy_deck(path, folder)
