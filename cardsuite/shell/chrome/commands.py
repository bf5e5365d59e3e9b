"""The window's own commands: help, sound, hands and decks. What they open is imported on demand."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QSize, Qt, qVersion
from PySide6.QtGui import QGuiApplication, QKeySequence
from PySide6.QtWidgets import QLabel, QWidget

from cardsuite import __version__
from cardsuite.core.games import Game, resolve
from cardsuite.core.language import tr
from cardsuite.core.own_games import REVIEW_FILES
from cardsuite.shell.theme import LIGHT, Theme
from cardsuite.sound.speaker import SOUND
from cardsuite.table.host import Command, Host, action
from cardsuite.table.widgets import geometry_of, plain_label, restore_geometry, styled_label

if TYPE_CHECKING:
    from cardsuite.shell.decks.actions import DeckActions
    from cardsuite.shell.manual.window import ManualWindow


class HelpCommands:
    """The Help menu. `in_focus` returns the focused game, and the help topic within it."""

    def __init__(
        self, window: QWidget, host: Host, in_focus: Callable[[], tuple[Game | None, str]]
    ) -> None:
        self.manual: ManualWindow | None = None
        self._window, self._host, self._in_focus = window, host, in_focus
        self._theme, self._geometry = LIGHT, ""
        rules = action(window, tr("&Rules"), self.show, "F1", QKeySequence.StandardKey.HelpContents)
        manual = action(window, tr("&Manual"), lambda: self.show("README.md"), "Shift+F1")
        about = action(window, tr("&About Cardsuite"), self._show_about)
        self.commands = [
            Command(rules, "Help"),
            Command(manual, "Help"),
            Command(about, "Help", starts_group=True),
        ]

    def show(self, topic: str = "") -> None:
        """Open the manual at an address or a heading of the rules; by default, by the focus."""
        from cardsuite.shell.manual.book import CONTENTS, Address, Book, rules_of
        from cardsuite.shell.manual.window import ManualWindow

        if not self.manual:
            book = Book(self._host.catalogue.games())
            self.manual = ManualWindow(book, self._theme, self._host.decks)
            self.manual.setWindowIcon(self._window.windowIcon())
            self.manual.closed.connect(self._delete_manual)
            restore_geometry(self.manual, self._geometry)
        game, in_focus = self._in_focus()
        topic = topic or in_focus
        address = self.manual.book.address(topic) if topic else None
        self.manual.open_at(address or (rules_of(game, topic) if game else Address(CONTENTS)))

    def restyle(self, theme: Theme) -> None:
        self._theme = theme
        if self.manual:
            self.manual.restyle(theme)

    def close(self) -> None:
        if self.manual:
            self.manual.close()

    def _delete_manual(self) -> None:
        """Its window, page and index take megabytes, so only its size and place are kept."""
        manual, self.manual = self.manual, None
        if manual:
            self._geometry = geometry_of(manual)
            manual.deleteLater()

    def _show_about(self) -> None:
        from cardsuite.table.dialog import Button, Dialog

        dialog, logo = Dialog(self._window, tr("About Cardsuite"), Button.Close), QLabel()
        dialog.help_topic = "README.md"
        icon = self._window.windowIcon()
        logo.setPixmap(icon.pixmap(QSize(112, 112), dialog.devicePixelRatioF()))
        terms = tr(
            "Free software under the MIT licence.\n"
            "Made with Qt {version} and PySide6, used under the LGPL.",
            version=qVersion(),
        )
        title = styled_label(f"Cardsuite {__version__}", "title")
        for label in (
            logo,
            title,
            plain_label(tr("Card games to keep.")),
            styled_label(terms, "muted"),
        ):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            dialog.body.addWidget(label)
        dialog.open()
        self._host.speaker.play("BeerWare")


class SoundCommands(QObject):
    """The sound button and the volume. It also tells the speaker when the window is inactive."""

    def __init__(self, window: QWidget, host: Host) -> None:
        super().__init__(window)
        self._window, self._host = window, host
        self._switch = action(window, tr("&Sound"), self._toggle, "S")
        self._switch.setCheckable(True)
        self._volume = action(window, tr("Sound &Volume…"), self._ask_for_volume)
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.applicationStateChanged.connect(self.report_window_state)

    def commands(self) -> list[Command]:
        """The commands, with the button in the state that the settings now give it."""
        available = self._host.speaker.available
        on = available and self._host.settings.get(SOUND).on
        self._switch.setEnabled(available)
        self._switch.setChecked(on)
        icon = "sound" if on else "silent"
        return [Command(self._switch, "View", icon), Command(self._volume, "View")]

    def report_window_state(self) -> None:
        active = QGuiApplication.applicationState() == Qt.ApplicationState.ApplicationActive
        self._host.speaker.set_window_state(active, self._window.isMinimized())

    def _toggle(self) -> None:
        self._apply(on=not self._host.settings.get(SOUND).on)

    def _ask_for_volume(self) -> None:
        from cardsuite.sound.controls import SoundControls
        from cardsuite.table.dialog import Button, Dialog

        controls = SoundControls(self._host.settings.get(SOUND), self._host.speaker.available)
        dialog = Dialog(self._window, tr("Sound"), Button.Ok | Button.Cancel)
        dialog.help_topic = "sounds.md"
        dialog.setMinimumWidth(380)
        dialog.body.addWidget(controls)
        dialog.accepted.connect(lambda: self._apply(**controls.value()._asdict()))
        dialog.open()

    def _apply(self, **changes: object) -> None:
        self._host.settings.change(SOUND, **changes)
        self._host.speaker.play("SoundOn")
        self._host.refresh_commands()


class HistoryCommands:
    """The File menu's commands that open poker hands in Review."""

    def __init__(self, window: QWidget, host: Host) -> None:
        self._window, self._host = window, host
        file = action(window, tr("Open Hand &History…"), self._ask_for_file, "Ctrl+Shift+O")
        folder = action(window, tr("Open &Folder of Hands…"), self._ask_for_folder)
        self.commands = [Command(file, "File", starts_group=True), Command(folder, "File")]

    def open(self, *paths: Path) -> None:
        resolve(REVIEW_FILES)(self._window, self._host, paths)

    def _ask_for_file(self) -> None:
        from cardsuite.table.dialog import ask_for_file

        kinds = tr("Hand histories") + " (*.phh *.phhs *.txt);;" + tr("All files") + " (*)"
        ask_for_file(self._window, tr("Open Hand History"), self.open, kinds)

    def _ask_for_folder(self) -> None:
        from cardsuite.table.dialog import ask_for_folder

        ask_for_folder(self._window, tr("Open Folder of Hands"), self.open)


class DeckCommands:
    """The File menu's commands for decks, and for importing a 6PACK.INI."""

    def __init__(self, window: QWidget, host: Host, options_changed: Callable[[], None]) -> None:
        self._window, self._host, self._options_changed = window, host, options_changed
        choose = action(window, tr("&Decks…"), self._choose, "Ctrl+D")
        edit = action(window, tr("&Edit Card Deck"), lambda: self._actions().edit())
        new = action(window, tr("&New Deck…"), lambda: self._actions().ask_for_new_deck())
        folder = action(window, tr("&Open Deck Folder"), lambda: self._actions().open_folder())
        import_ini = action(window, tr("&Import 6PACK.INI…"), self._ask_for_ini)
        self.commands = [
            Command(choose, "File", starts_group=True),
            Command(edit, "File"),
            Command(new, "File"),
            Command(folder, "File"),
            Command(import_ini, "File", starts_group=True),
        ]

    def open_dropped(self, path: Path) -> None:
        if path.suffix.lower() == ".ini":
            self._import_ini(path)
        else:
            self._actions().add(path)

    def _actions(self) -> "DeckActions":
        from cardsuite.shell.decks.actions import DeckActions

        return DeckActions(self._window, self._host)

    def _choose(self) -> None:
        from cardsuite.shell.decks.dialog import DeckDialog

        DeckDialog(self._window, self._host).open()

    def _ask_for_ini(self) -> None:
        from cardsuite.table.dialog import ask_for_file

        kinds = tr("Settings") + " (*.ini *.INI *.Ini);;" + tr("All files") + " (*)"
        ask_for_file(self._window, tr("Import 6PACK.INI"), self._import_ini, kinds)

    def _import_ini(self, path: Path) -> None:
        from cardsuite.shell.decks.old_settings import import_old_settings

        import_old_settings(self._window, self._host, path, self._options_changed)
