"""Importing the settings of a 6PACK.INI."""

from collections.abc import Callable
from pathlib import Path, PureWindowsPath

from PySide6.QtWidgets import QWidget

from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.games import Imported
from cardsuite.core.language import tr
from cardsuite.core.text import read_section
from cardsuite.decks.editor import editor_command
from cardsuite.decks.locations import DECK_SETTINGS
from cardsuite.decks.supplied import open_deck
from cardsuite.shell.decks.actions import DeckActions
from cardsuite.table.dialog import Button, Dialog
from cardsuite.table.host import Host
from cardsuite.table.widgets import styled_label

_Found = tuple[dict[str, str], Path | str | None]
"""The file's keys, and the deck that it names or why that cannot be had."""


def import_old_settings(
    parent: QWidget, host: Host, path: Path, changed: Callable[[], None]
) -> None:
    def read() -> _Found:
        old = read_section(path, "Six Pack")
        deck = old.get("carddeckfilename")
        return old, _deck_beside(path, deck) if deck else None

    def refuse(error: Exception) -> None:
        if not isinstance(error, BadInputError):
            raise error
        host.warn(tr("{name} cannot be imported: {cause}.", name=path.name, cause=error))

    def apply(found: _Found) -> None:
        old, deck = found
        # All patience games share their options, and so each reports the same.
        games = host.catalogue.games()
        report = list(
            dict.fromkeys(line for g in games for line in g.take_old_settings(host.settings, old))
        )
        if isinstance(deck, Path):
            DeckActions(parent, host).add(deck)
            report.append(Imported(True, f"CardDeckFileName: {deck.name}"))
        elif deck:
            report.append(Imported(False, f"CardDeckFileName: {deck}"))
        if old.get("editorname"):
            report.append(_import_editor(host, old["editorname"]))
        changed()
        ImportReport(parent, path, report).open()

    host.decks.file_worker.run(read, apply, refuse)


def _deck_beside(ini: Path, windows_path: str) -> Path | str:
    """The deck of that name, in any letter case, or why it cannot be had."""
    name = PureWindowsPath(windows_path).name
    try:
        beside = [each for each in ini.parent.iterdir() if each.name.casefold() == name.casefold()]
        if not beside:
            return tr("{name} is not beside {other}", name=name, other=ini.name)
        open_deck(beside[0])
    except (BadInputError, OSError) as error:
        return tr("{name} cannot be used: {cause}", name=name, cause=error)
    return beside[0].absolute()


def _import_editor(host: Host, editor: str) -> Imported:
    """Only a program is taken, without arguments: a settings file must not run commands."""
    try:
        program, *arguments = editor_command(editor)
    except BadInputError:
        why = tr("{name} is not a program on this machine", name=editor)
        return Imported(False, f"EditorName: {why}")
    if arguments:
        why = tr("{name} has arguments; set it in the deck dialog", name=quoted(editor))
        return Imported(False, f"EditorName: {why}")
    host.settings.change(DECK_SETTINGS, editor=program)
    return Imported(True, f"EditorName: {program}")


class ImportReport(Dialog):
    """Lists the settings that were imported, and those that were not."""

    def __init__(self, parent: QWidget, path: Path, report: list[Imported]) -> None:
        super().__init__(parent, tr("Imported {name}", name=path.name), Button.Ok)
        self.help_topic = "decks.md"
        self.setMinimumWidth(420)
        for taken, heading in ((True, tr("Imported")), (False, tr("Not imported"))):
            if lines := [line.text for line in report if line.taken == taken]:
                self.body.addWidget(styled_label(heading, "heading"))
                self.body.addWidget(styled_label("\n".join(lines), "", wrap=True))
        if not report:
            self.body.addWidget(styled_label(tr("It holds no setting that Cardsuite knows."), ""))
