"""Adding, making and editing decks, and the prompts for that. Slow steps run in the background."""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLineEdit, QPushButton, QWidget

from cardsuite.core.cards import Card
from cardsuite.core.errors import BadInputError
from cardsuite.core.folders import SUPPLIED_DECKS
from cardsuite.core.language import tr
from cardsuite.decks.deck import Deck
from cardsuite.decks.editor import editor_command, start_editor, start_program
from cardsuite.decks.locations import DECK_SETTINGS, SUPPLIED_FACES
from cardsuite.decks.readers.finding import deck_path, installed_decks, stamp
from cardsuite.decks.readers.source import DeckSource
from cardsuite.decks.saving import check_name, copy_deck, write_blank_back, write_cards
from cardsuite.decks.scanning import LoadedDeck
from cardsuite.decks.supplied import open_deck
from cardsuite.table.dialog import Prompt, ask_for_file
from cardsuite.table.host import Host
from cardsuite.table.widgets import styled_label
from cardsuite.workers.jobs import Progress

T = TypeVar("T")
_Deck = tuple[Path, LoadedDeck]


class DeckActions:
    """What the player can do with decks, from the File menu or the deck dialog."""

    def __init__(self, parent: QWidget, host: Host) -> None:
        self._parent = parent
        self._host = host
        self._decks = host.decks

    def add(self, path: Path) -> None:
        """Copy a deck into the player's folder, unless it is there already, and choose it."""
        folder = self._decks.folder

        def copy(progress: Progress) -> _Deck:
            deck = deck_path(path)
            source = open_deck(deck, progress.stage(0, 2))
            listed = deck.parent == folder or deck in installed_decks()
            kept = deck if listed else copy_deck(deck, folder, progress.stage(1, 2))
            files = {card: kept / file.relative_to(deck) for card, file in source.files.items()}
            return kept, LoadedDeck(stamp(kept), source._replace(files=files))

        texts = tr("Adding {name}…"), tr("{name} cannot be used as a deck: {cause}.")
        self._run(texts, path.name, copy, self._use)

    def ask_for_new_deck(self) -> None:
        def make(name: str, whole_pack: bool) -> None:
            folder, back, faces = self._decks.folder, self._decks.back, self._decks.faces

            def write(progress: Progress) -> _Deck:
                if whole_pack:
                    opened = {path: open_deck(path, progress.stage(0, 2)) for path in {back, faces}}
                    deck = Deck(opened[back], opened[faces])
                    made = write_cards(folder, name, deck, progress.stage(1, 2))
                else:
                    made = write_blank_back(folder, name)
                return made, LoadedDeck(stamp(made), open_deck(made))

            texts = tr("Making {name}…"), tr("{name} cannot be made: {cause}.")
            self._run(texts, name, write, self._use)

        NewDeckDialog(self._parent, make).open()

    def open_folder(self) -> None:
        folder = self._decks.folder
        failure = tr("No file manager could be started. The deck folder is {path}", path=folder)

        if sys.platform == "linux":  # Here Qt reports success whatever `xdg-open` then does.
            self._host.long_jobs.run(
                tr("Opening {file}…", file=folder.name),
                lambda _: start_program(["xdg-open", str(folder)]),
                then=lambda _: None,
                refused=lambda _: self._host.warn(failure),
            )
        elif not QDesktopServices.openUrl(QUrl.fromLocalFile(folder)):
            self._host.warn(failure)

    def ask_for_editor(
        self, over: QWidget, why: str = "", then: Callable[[], None] = lambda: None
    ) -> None:
        def keep(setting: str) -> None:
            self._host.settings.change(DECK_SETTINGS, editor=setting)
            then()

        EditorDialog(over, self._host.settings.get(DECK_SETTINGS).editor, why, keep).open()

    def edit(self, card: Card | None = None) -> None:
        """Open one card of the deck in use, or its back, in the player's editor."""
        decks = self._decks
        path = decks.faces if card else decks.back

        def prepare(progress: Progress) -> tuple[Path, Path]:
            source = open_deck(path, progress.stage(0, 3))
            deck = _editable(path, source, decks.folder, progress.stage(1, 3))
            source = source if deck == path else open_deck(deck, progress.stage(2, 3))
            return deck, source.files.get(card, deck)

        def open_editor(prepared: tuple[Path, Path]) -> None:
            editable, picture = prepared
            if editable != path:
                decks.mark_seen(editable)
                back = editable if decks.back == path else None
                decks.choose(back, editable if decks.faces == path else None)
            self._start_editor(picture)

        texts = tr("Preparing {name}…"), tr("{name} cannot be edited: {cause}.")
        self._run(texts, path.name, prepare, open_editor)

    def _start_editor(self, picture: Path) -> None:
        setting = self._host.settings.get(DECK_SETTINGS).editor

        def started(_: None) -> None:
            self._host.notify(
                tr("{name} is opening in the editor. Each save will show here.", name=picture.name)
            )

        def failed(why: str) -> None:
            self.ask_for_editor(self._parent, why, lambda: self._start_editor(picture))

        texts = tr("Starting the editor for {name}…"), tr("{name} cannot be opened: {cause}.")
        self._run(texts, picture.name, lambda _: start_editor(setting, picture), started, failed)

    def _use(self, deck: _Deck) -> None:
        self._decks.choose_all_of(*deck)
        self._host.notify(tr("The table now uses {name}.", name=deck[0].name))

    def _run(
        self,
        texts: tuple[str, str],
        name: str,
        work: Callable[[Progress], T],
        then: Callable[[T], None],
        failed: Callable[[str], None] | None = None,
    ) -> None:
        """Run a job with texts for its progress and its failure, which by default is a warning."""
        doing, failure = texts

        def refused(error: BadInputError) -> None:
            (failed or self._host.warn)(failure.format(name=name, cause=error))

        self._host.long_jobs.run(doing.format(name=name), work, then, refused)


def _editable(path: Path, source: DeckSource, folder: Path, progress: Progress) -> Path:
    """The deck itself if it is the player's to change, and otherwise a copy in their folder."""
    if not source.files:
        return write_cards(folder, path.stem, Deck(source, source), progress)
    if path.parent in (SUPPLIED_DECKS, SUPPLIED_FACES) or path in installed_decks():
        # The copy from an earlier edit holds the player's work, so that is the one to go on with.
        earlier = folder / path.name
        return earlier if earlier.exists() else copy_deck(path, folder, progress)
    return path if os.access(path, os.W_OK) else copy_deck(path, folder, progress)


class NewDeckDialog(Prompt):
    """Asks for a new deck's name, and what it starts from."""

    def __init__(self, parent: QWidget, make: Callable[[str, bool], None]) -> None:
        self.name, self.kind = QLineEdit(tr("My Deck")), QComboBox()
        super().__init__(parent, tr("New Deck"), self.name)
        self.help_topic = "decks.md"
        self._make = make
        self.name.setAccessibleName(tr("Name"))
        self.kind.addItems([tr("A blank back"), tr("A copy of the deck in use")])
        self.kind.setAccessibleName(tr("Start from"))
        for widget in (
            styled_label(tr("Name"), ""),
            self.name,
            styled_label(tr("Start from"), ""),
            self.kind,
        ):
            self.fields.addWidget(widget)

    def check(self) -> Callable[[], None]:
        name, whole_pack = check_name(self.name.text()), bool(self.kind.currentIndex())
        return lambda: self._make(name, whole_pack)


class EditorDialog(Prompt):
    """Asks for the command that starts the player's picture editor."""

    def __init__(
        self, parent: QWidget, setting: str, why: str, keep: Callable[[str], None]
    ) -> None:
        self.command = QLineEdit(setting, placeholderText=tr("The system’s editor"))
        super().__init__(parent, tr("Picture Editor"), self.command)
        self.help_topic = "decks.md"
        self._keep = keep
        self.command.setAccessibleName(self.windowTitle())
        find, row = QPushButton(tr("&Find…"), autoDefault=False), QHBoxLayout()
        find.clicked.connect(lambda: ask_for_file(self, tr("Choose an Editor"), self._found))
        row.addWidget(self.command, 1)
        row.addWidget(find)
        note = tr("The program that opens the picture, with any options, such as gimp -n.")
        self.fields.addWidget(styled_label(note, "muted", wrap=True))
        self.fields.addLayout(row)
        self.error.setText(why)

    def check(self) -> Callable[[], None]:
        if setting := self.command.text().strip():
            editor_command(setting)
        return lambda: self._keep(setting)

    def _found(self, program: Path) -> None:
        self.command.setText(f'"{program}"' if " " in str(program) else str(program))
