"""The deck dialog."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QDialogButtonBox, QHBoxLayout, QVBoxLayout, QWidget

from cardsuite.core.cards import PACK, card_name, parse_card
from cardsuite.core.language import tr
from cardsuite.decks.deck import Deck
from cardsuite.decks.locations import name_of
from cardsuite.decks.scanning import LoadedDeck, Thumbnail, deck_around, read
from cardsuite.shell.decks.actions import DeckActions
from cardsuite.shell.decks.gallery import Gallery
from cardsuite.shell.decks.preview import DeckPreview, FeltChooser
from cardsuite.table.dialog import Button, Dialog, ask_for_file
from cardsuite.table.host import Host
from cardsuite.table.widgets import styled_label
from cardsuite.workers.jobs import Job, Progress


class DeckDialog(Dialog):
    """Lets the player choose a back, faces and a felt, with a preview."""

    def __init__(self, parent: QWidget, host: Host) -> None:
        super().__init__(parent, tr("Decks"), Button.Ok | Button.Cancel)
        self.help_topic = "decks.md"
        self._decks = decks = host.decks
        self._opening, self._previewing = Job(), Job()
        self._readings: dict[Path, LoadedDeck] = {}
        self.gallery, self.felts = Gallery(decks), FeltChooser(decks.felt)
        self.preview = DeckPreview(decks)
        self.card = QComboBox()
        self.card.addItems([card_name(card) for card in PACK])
        self.card.setCurrentIndex(parse_card("Qs").index)
        self.card.setAccessibleName(tr("The card to show and to edit"))
        self.about = styled_label("", "muted", wrap=True)
        self.about.setMinimumHeight(self.fontMetrics().lineSpacing() * 2)
        side, halves = QVBoxLayout(), QHBoxLayout()
        side.addWidget(self.preview, 1)
        for widget in (self.card, self.about, styled_label(tr("Felt"), ""), self.felts):
            side.addWidget(widget)
        halves.setSpacing(14)
        halves.addWidget(self.gallery, 6)
        halves.addLayout(side, 4)
        self.body.addLayout(halves)

        actions = DeckActions(parent, host)
        self._add_button(tr("B&rowse…"), self._browse)
        self._add_button(tr("&New…"), lambda: self._accept_and(actions.ask_for_new_deck))
        self._add_button(
            tr("&Edit"), lambda: self._accept_and(lambda: actions.edit(self.preview.card))
        )
        self._add_button(tr("E&ditor…"), lambda: actions.ask_for_editor(self))
        self.gallery.backs.select(decks.back)
        self.gallery.faces.select(decks.faces)
        for thumbnails in (self.gallery.backs, self.gallery.faces):
            thumbnails.currentItemChanged.connect(self._selected)
            thumbnails.itemDoubleClicked.connect(lambda: self.buttons.button(Button.Ok).click())
        self.gallery.currentChanged.connect(self._describe)
        self.gallery.sampled.connect(self._sampled)
        self.card.currentIndexChanged.connect(self._describe)
        self.felts.chosen.connect(self._describe)
        self.finished.connect(self._stop)
        self._describe()
        self.gallery.backs.setFocus()
        room = parent.window().size()
        self.resize(min(max(room.width() - 60, 630), 1020), min(max(room.height() - 60, 440), 660))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.gallery.reveal()

    def accept(self) -> None:
        self._decks.choose(self.gallery.backs.path, self.gallery.faces.path)
        self._decks.set_felt(self.felts.colour)
        super().accept()

    def show_deck(self, chosen: Path) -> None:
        """Add a deck from any folder, and select whatever it has."""

        def find(progress: Progress) -> tuple[Path, Thumbnail]:
            path = deck_around(chosen, progress)
            return path, self.gallery.sample_of(path, progress)

        def select(found: tuple[Path, Thumbnail]) -> None:
            path, sample = found
            self.gallery.add(path, sample)
            self.gallery.backs.select(path)
            self.gallery.faces.select(path)
            self.gallery.setCurrentWidget(self.gallery.faces if sample.face else self.gallery.backs)
            self._describe()

        self.about.setText(tr("Opening {file}…", file=chosen.name))
        self._opening.cancel()
        self._opening = self._decks.file_worker.run_with_progress(find, select)

    def _add_button(self, text: str, do: Callable[[], None]) -> None:
        button = self.buttons.addButton(text, QDialogButtonBox.ButtonRole.ResetRole)
        button.setAutoDefault(False)
        button.clicked.connect(lambda: do())

    def _accept_and(self, do: Callable[[], None]) -> None:
        if self.buttons.button(Button.Ok).isEnabled():
            self.accept()
            do()

    def _browse(self) -> None:
        ask_for_file(self, tr("Open a Deck"), self.show_deck)

    def _stop(self) -> None:
        self._opening.cancel()
        self._previewing.cancel()
        self.gallery.stop()
        self.preview.pictures.close()

    def _sampled(self, path: Path) -> None:
        if path in (self.gallery.backs.path, self.gallery.faces.path):
            self._selected()

    def _selected(self) -> None:
        paths = self.gallery.backs.path, self.gallery.faces.path

        def read_both(progress: Progress) -> dict[Path, LoadedDeck]:
            return {path: read(path, self._readings, progress) for path in set(paths) if path}

        def preview(readings: dict[Path, LoadedDeck]) -> None:
            back, faces = (readings[path].source if path else None for path in paths)
            self._readings, self.preview.deck = readings, Deck(back, faces)
            self.preview.update()

        self._previewing.cancel()
        self._previewing = self._decks.file_worker.run_with_progress(read_both, preview)
        self._describe()

    def _describe(self) -> None:
        gallery, on_faces = self.gallery, self.gallery.currentIndex() == 1
        self.card.setVisible(on_faces)
        self.preview.card = PACK[self.card.currentIndex()] if on_faces else None
        self.preview.felt = self.felts.colour
        self.preview.update()
        paths = gallery.backs.path, gallery.faces.path
        back, faces = (gallery.samples.get(path) if path else None for path in paths)
        unusable = next((each for each in (back, faces) if each and each.problem), None)
        self.buttons.button(Button.Ok).setEnabled(not unusable)
        if unusable:
            self.about.setText(
                tr("{name} cannot be used: {cause}.", name=unusable.name, cause=unusable.problem)
            )
        else:
            names = [self._name(path) for path in paths]
            self.about.setText(tr("Back: {back}\nFaces: {faces}", back=names[0], faces=names[1]))

    def _name(self, path: Path | None) -> str:
        """A deck that has not been read yet goes by its file's name."""
        if not path:
            return ""
        return self.gallery.samples[path].name if path in self.gallery.samples else name_of(path)
