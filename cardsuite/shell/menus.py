"""The menus and the toolbar: the suite's own commands around those of the game on show."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QToolBar, QToolButton

from cardsuite.core.language import languages, tr
from cardsuite.shell.kinds import by_kind
from cardsuite.shell.languages import LANGUAGE
from cardsuite.shell.theme import Theme, icon
from cardsuite.table.host import SUITE, Command, Host
from cardsuite.table.labels import literal

_ICON = 20
_OBVIOUS = ("undo", "redo", "sound", "silent")
_FAMILIAR = ("games", "restart", "chart", "options", "decks", "rules", "quit")


class Menus:
    def __init__(self, window: QMainWindow, host: Host, restyle: Callable[[], None]) -> None:
        self._window = window
        self._host = host
        self._restyle = restyle
        self._commands: Sequence[Command] = ()
        self._tooltips = True
        self._menus: dict[str, QMenu] = {}
        titles = tr("&File"), tr("&Game"), tr("&Move"), tr("&View"), tr("&Help")
        for key, title in zip(("File", "Game", "Move", "View", "Help"), titles, strict=True):
            self._menus[key] = window.menuBar().addMenu(title)
        self._games = self._filled_when_shown(tr("&Play"), self._list_games)
        self._looks = self._filled_when_shown(tr("&Appearance"), self._list_looks)
        self._languages = self._filled_when_shown(tr("&Language"), self._list_languages)
        self._still = QAction(tr("&Reduce Motion"), window, checkable=True)
        self._still.triggered.connect(lambda still: self._change(animate=not still))
        self._menus["View"].aboutToShow.connect(
            lambda: self._still.setChecked(not host.settings.get(SUITE).animate)
        )
        self.toolbar = QToolBar(tr("Toolbar"), movable=False, iconSize=QSize(_ICON, _ICON))
        self.toolbar.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        window.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        window.addToolBar(self.toolbar)

    def offer(self, commands: Sequence[Command], theme: Theme, tooltips: bool) -> None:
        """Fill the menus and the toolbar afresh."""
        self._tooltips = tooltips
        self._commands = commands = _one_to_an_icon(commands)
        for old in self.toolbar.actions():
            if old.isSeparator():
                old.deleteLater()  # Clearing a toolbar, unlike a menu, frees nothing.
        self.toolbar.clear()
        for menu in self._menus.values():
            menu.clear()
        self._menus["File"].addMenu(self._games)
        self._menus["View"].addMenu(self._looks)
        self._menus["View"].addMenu(self._languages)
        self._menus["View"].addAction(self._still)
        for action, title, icon_name, starts_group in commands:
            if title:
                if starts_group:
                    self._menus[title].addSeparator()
                self._menus[title].addAction(action)
            if icon_name:
                if starts_group:
                    self.toolbar.addSeparator()
                keys = action.shortcut().toString(action.shortcut().SequenceFormat.NativeText)
                text = action.text().removesuffix("…")
                # A letter is underlined on the toolbar only if that letter alone is the key.
                action.setIconText(text if f"&{keys}" in text.upper() else text.replace("&", ""))
                action.setToolTip(f"{text.replace('&', '')} ({keys})")
                action.setIconVisibleInMenu(False)
                self.toolbar.addAction(action)
        for menu in self._menus.values():
            menu.menuAction().setVisible(not menu.isEmpty())
        self.ink(theme)
        self.fit()

    def ink(self, theme: Theme) -> None:
        side = round(_ICON * self._window.devicePixelRatioF())
        for command in self._commands:
            if command.icon:
                command.action.setIcon(icon(command.icon, theme, side))
                button = self.toolbar.widgetForAction(command.action)
                if isinstance(button, QToolButton):
                    button.setShortcut(QKeySequence())  # Alt and a letter is for the menus.
                    button.setToolTip(command.action.toolTip() if self._tooltips else "")

    def fit(self) -> None:
        """Name as many of the toolbar's buttons as there is room for, the least obvious first."""
        metrics, style = self.toolbar.fontMetrics(), Qt.ToolButtonStyle
        shown = [command for command in self._commands if command.icon]
        room = self._window.width() - len(shown) * (_ICON + 17) - 90
        for command in sorted(
            shown, key=lambda each: (each.icon in _OBVIOUS) * 2 + (each.icon in _FAMILIAR)
        ):
            room -= metrics.horizontalAdvance(command.action.iconText()) + 10
            button = self.toolbar.widgetForAction(command.action)
            if isinstance(button, QToolButton):
                named = style.ToolButtonTextBesideIcon
                button.setToolButtonStyle(named if room > 0 else style.ToolButtonIconOnly)

    def _filled_when_shown(self, title: str, fill: Callable[[QMenu], None]) -> QMenu:
        menu = QMenu(title, self._window)
        menu.aboutToShow.connect(menu.clear)
        menu.aboutToShow.connect(lambda: fill(menu))
        return menu

    def _list_games(self, menu: QMenu) -> None:
        for games in by_kind(self._host.catalogue.games()).values():
            menu.addSeparator()
            for game in games:
                _entry(menu, literal(game.name), partial(self._host.open_game, game.id))

    def _list_looks(self, menu: QMenu) -> None:
        chosen = self._host.settings.get(SUITE).theme
        looks = {"system": tr("As the &System"), "light": tr("&Light"), "dark": tr("&Dark")}
        for name, text in looks.items():
            _entry(menu, text, partial(self._change, theme=name), name == chosen)

    def _list_languages(self, menu: QMenu) -> None:
        offered = {"": tr("As the &System"), **languages()}
        kept = self._host.settings.get(LANGUAGE).code
        chosen = kept if kept in offered else ""
        for code, name in offered.items():
            _entry(menu, name, partial(self._choose_language, code), code == chosen)

    def _choose_language(self, code: str) -> None:
        self._host.settings.change(LANGUAGE, code=code)
        self._host.notify(tr("The language changes when you next start Cardsuite."))

    def _change(self, **changes: object) -> None:
        self._host.settings.change(SUITE, **changes)
        self._restyle()


def _one_to_an_icon(commands: Sequence[Command]) -> list[Command]:
    """A game's own button takes the place of the suite's later one with the same icon."""
    icons = [command.icon for command in commands]
    return [c._replace(icon="") if c.icon in icons[:n] else c for n, c in enumerate(commands)]


def _entry(menu: QMenu, text: str, do: Callable[[], None], ticked: bool | None = None) -> QAction:
    entry = menu.addAction(text)
    entry.setCheckable(ticked is not None)
    entry.setChecked(bool(ticked))
    entry.triggered.connect(lambda: do())
    return entry
