"""The Felt dialog."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QWidget

from cardsuite.core.cards import parse_cards
from cardsuite.core.errors import BadInputError
from cardsuite.core.language import tr
from cardsuite.decks.locations import DECK_SETTINGS
from cardsuite.shell.decks.preview import FeltChooser
from cardsuite.table.accessibility import announce
from cardsuite.table.dialog import Button, Dialog, accept_files, ask_for_file, dropped_files
from cardsuite.table.felt import FELT, FeltSettings
from cardsuite.table.felt_picture import copy_picture
from cardsuite.table.host import Host
from cardsuite.table.sprite import Placement, Pose
from cardsuite.table.table import Table
from cardsuite.table.widgets import styled_label
from cardsuite.workers.jobs import Job, Progress


class FeltDialog(Dialog):
    """Each choice shows at once on the table behind it, or else on a sample. Cancel undoes it."""

    def __init__(self, parent: QWidget, host: Host) -> None:
        super().__init__(parent, tr("Felt"), Button.Ok | Button.Cancel)
        self.help_topic = "patience.md#the-felt"
        self._host, self._copying = host, Job()
        self._before = host.decks.felt, host.settings.get(FELT)
        self.colours = FeltChooser(host.decks.felt)
        self.colours.chosen.connect(lambda colour: self._preview(colour, FeltSettings()))
        self.browse = browse = QPushButton(tr("&Picture…"), autoDefault=False)
        browse.clicked.connect(self._browse)
        self.note, self.error = (styled_label("", role, wrap=True) for role in ("muted", "error"))
        self.sample: Table | None = None
        if not any(table.isVisible() for table in parent.findChildren(Table)):
            self.sample = _sample_table(host)
            self.body.addWidget(self.sample, 1)
        row = QHBoxLayout()
        row.addWidget(self.colours, 1)
        row.addWidget(browse)
        self.body.addLayout(row)
        for label in (self.note, self.error):
            label.setMinimumHeight(self.fontMetrics().lineSpacing() * 3)
            self.body.addWidget(label)
        self.setMinimumWidth(420)
        self.setAcceptDrops(True)
        self.finished.connect(self._finish)
        self._preview(*self._before)

    def use_picture(self, path: Path) -> None:
        folders, kept = self._host.store.folders, self._before[1].picture

        def copy(_: Progress) -> FeltSettings | BadInputError:
            try:
                return copy_picture(path, folders, kept)
            except BadInputError as error:
                return error

        def take(copied: FeltSettings | BadInputError) -> None:
            if isinstance(copied, FeltSettings):
                self._preview(copied.colour, copied)
                self.buttons.button(Button.Ok).setFocus()
            else:
                fault = tr("{name} cannot be used: {cause}.", name=path.name, cause=copied)
                self._say(fault=fault)

        self._say(tr("Opening {file}…", file=path.name))
        self.browse.setFocus()  # Or it would pass to Cancel, and Enter with it.
        self.buttons.button(Button.Ok).setEnabled(False)
        self._copying = self._host.decks.file_worker.run_with_progress(copy, take)

    def showEvent(self, event: QShowEvent) -> None:
        """It stands low in the window, where a table has most felt and fewest cards."""
        super().showEvent(event)
        if parent := self.parentWidget():
            window = parent.geometry()
            self.move(window.center().x() - self.width() // 2, window.bottom() - self.height() - 60)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        accept_files(event)

    def dropEvent(self, event: QDropEvent) -> None:
        if paths := dropped_files(event):
            self.use_picture(paths[0])

    def _browse(self) -> None:
        pictures = "*.jpg *.jpeg *.png *.webp *.gif *.bmp"
        kinds = f"{tr('Pictures')} ({pictures} {pictures.upper()});;{tr('All files')} (*)"
        ask_for_file(self, tr("Choose a Picture"), self.use_picture, kinds)

    def _preview(self, colour: str, picture: FeltSettings) -> None:
        self._apply(colour, picture)
        self.browse.setText("✓ " * picture.shows_on(colour) + tr("&Picture…"))
        if picture.shows_on(colour):
            for button in self.colours.buttons.values():
                button.setChecked(False)
                button.setText(button.text().replace("✓", ""))
            self._say(tr("Your picture lies on every table, dimmed so that the cards stand out."))
        elif colour:
            self._say(tr("Every table has this colour. A light one is dimmed."))
        else:
            self._say(tr("Each game has its own colour."))

    def _apply(self, colour: str, picture: FeltSettings) -> None:
        settings = self._host.settings
        settings.apply(DECK_SETTINGS, settings.get(DECK_SETTINGS)._replace(felt=colour))
        settings.apply(FELT, picture)
        self._host.decks.changed.emit()

    def _say(self, note: str = "", fault: str = "") -> None:
        """This also gives up a picture that is still being opened."""
        self._copying.cancel()
        self.buttons.button(Button.Ok).setEnabled(True)
        for label, text in ((self.note, note), (self.error, fault)):
            label.setText(text)
            label.setVisible(bool(text))
        announce(self, note or fault)

    def _finish(self, accepted: int) -> None:
        self._copying.cancel()
        if self.sample:
            self.sample.shut_down()
        if accepted:
            self._host.settings.keep(FELT, self._host.settings.get(FELT))
            self._host.decks.set_felt(self._host.decks.felt)
        else:
            self._apply(*self._before)


def _sample_table(host: Host) -> Table:
    cards = parse_cards("7c Qh As")
    table = Table(host, "#1d6b45", cards)
    table.setMinimumHeight(170)
    table.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    table.setAccessibleName(tr("Preview"))
    poses = (Pose(24 + 30 * place, 28, 84, bool(place)) for place in range(len(cards)))
    table.place([Placement(card, 0, pose) for card, pose in zip(cards, poses, strict=True)])
    return table
