"""The menu bar and the toolbar."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import (
    QMainWindow,
    QMenu,
    QSizePolicy,
    QToolBar,
    QToolButton,
    QWidget,
    QWidgetAction,
)

from cardsuite.core.language import languages, tr
from cardsuite.shell.startup.language import LANGUAGE
from cardsuite.shell.theme import Theme, icon
from cardsuite.table.host import SUITE, Command, Host, action
from cardsuite.table.widgets import literal

_ICON_SIZE = 20
# By their icons: the buttons that keep their labels longest in a narrow window, in that order,
# those that lose them first, and the speaker, which has none and stands apart.
_MOST_USED = ("undo", "hint", "deal", "solver")
_LEAST_USED = ("redo", "games", "chart", "options", "quit")
_SPEAKER = ("sound", "silent")


class Menus:
    """Shows the window's own commands together with those of the open game."""

    def __init__(self, window: QMainWindow, host: Host, restyle: Callable[[], None]) -> None:
        self._window, self._host, self._restyle = window, host, restyle
        self._commands: Sequence[Command] = ()
        self._tooltips = True
        titles = tr("&File"), tr("&Game"), tr("&Move"), tr("&View"), tr("&Help")
        menus = [window.menuBar().addMenu(title) for title in titles]
        self._menus = dict(zip(("File", "Game", "Move", "View", "Help"), menus, strict=True))
        self._games = self._filled_when_shown(tr("&Play"), self._list_games)
        self._themes = self._filled_when_shown(tr("&Appearance"), self._list_themes)
        self._languages = self._filled_when_shown(tr("&Language"), self._list_languages)
        self._felt = action(window, tr("F&elt…"), self._choose_felt)
        self._reduce_motion = QAction(tr("&Reduce Motion"), window, checkable=True)
        self._reduce_motion.triggered.connect(
            lambda reduced: self._change_appearance(animate=not reduced)
        )
        self._menus["View"].aboutToShow.connect(
            lambda: self._reduce_motion.setChecked(not host.settings.get(SUITE).animate)
        )
        self.toolbar = QToolBar(
            tr("Toolbar"), movable=False, iconSize=QSize(_ICON_SIZE, _ICON_SIZE)
        )
        self.toolbar.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        window.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        window.addToolBar(self.toolbar)
        self._stretch, space = QWidgetAction(window), QWidget()
        space.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self._stretch.setDefaultWidget(space)

    def set_commands(self, commands: Sequence[Command], theme: Theme, tooltips: bool) -> None:
        """Rebuild the menus and the toolbar."""
        self._tooltips = tooltips
        self._commands = commands
        for old in self.toolbar.actions():
            if old.isSeparator():
                old.deleteLater()  # Clearing a toolbar, unlike a menu, frees nothing.
        self.toolbar.clear()
        for menu in self._menus.values():
            menu.clear()
        self._menus["File"].addMenu(self._games)
        self._menus["View"].addAction(self._felt)
        self._menus["View"].addMenu(self._themes)
        self._menus["View"].addMenu(self._languages)
        self._menus["View"].addAction(self._reduce_motion)
        for entry, title, icon_name, starts_group in commands:
            if title:
                if starts_group:
                    self._menus[title].addSeparator()
                self._menus[title].addAction(entry)
            if icon_name:
                if starts_group:
                    self.toolbar.addSeparator()
                if icon_name in _SPEAKER:
                    self.toolbar.addAction(self._stretch)
                keys = entry.shortcut().toString(entry.shortcut().SequenceFormat.NativeText)
                text = entry.text().removesuffix("…")
                # A letter is underlined on the toolbar only if that letter alone is the key.
                entry.setIconText(text if f"&{keys}" in text.upper() else text.replace("&", ""))
                entry.setToolTip(text.replace("&", "") + (f" ({keys})" if keys else ""))
                entry.setIconVisibleInMenu(False)
                self.toolbar.addAction(entry)
        for menu in self._menus.values():
            menu.menuAction().setVisible(not menu.isEmpty())
        self.set_theme(theme)
        self.fit_toolbar()

    def set_theme(self, theme: Theme) -> None:
        """Draw the toolbar's icons in the theme's colours."""
        side = round(_ICON_SIZE * self._window.devicePixelRatioF())
        for command in self._commands:
            if command.icon:
                command.action.setIcon(icon(command.icon, theme, side))
                button = self.toolbar.widgetForAction(command.action)
                if isinstance(button, QToolButton):
                    button.setShortcut(QKeySequence())  # Alt and a letter is for the menus.
                    button.setToolTip(command.action.toolTip() if self._tooltips else "")

    def fit_toolbar(self) -> None:
        """Label as many of the toolbar's buttons as there is room for, the most used first."""
        metrics, style = self.toolbar.fontMetrics(), Qt.ToolButtonStyle
        shown = [each for each in self._commands if each.icon]
        groups = sum(command.starts_group for command in shown)
        room = self._window.width() - len(shown) * (_ICON_SIZE + 17) - groups * 12 - 14
        for command in sorted((c for c in shown if c.icon not in _SPEAKER), key=_label_order):
            room -= metrics.horizontalAdvance(command.action.iconText().replace("&", "") + "  ") + 5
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
        from cardsuite.shell.picker.sections import sections

        for old in menu.findChildren(QMenu):
            old.deleteLater()
        for heading, entries in sections(self._host.catalogue.games()).items():
            menu.addMenu(part := QMenu(literal(heading), menu))  # PySide would keep its own.
            for entry in entries:
                for game in entry.games:
                    _add_entry(part, literal(game.name), partial(self._host.open_game, game.id))
                if entry.is_family:
                    part.addSeparator()

    def _list_themes(self, menu: QMenu) -> None:
        chosen = self._host.settings.get(SUITE).theme
        themes = {"system": tr("As the &System"), "light": tr("&Light"), "dark": tr("&Dark")}
        for name, text in themes.items():
            _add_entry(menu, text, partial(self._change_appearance, theme=name), name == chosen)

    def _list_languages(self, menu: QMenu) -> None:
        offered = {"": tr("As the &System"), **languages()}
        kept = self._host.settings.get(LANGUAGE).code
        chosen = kept if kept in offered else ""
        for code, name in offered.items():
            _add_entry(menu, name, partial(self._choose_language, code), code == chosen)

    def _choose_felt(self) -> None:
        from cardsuite.shell.chrome.felt_dialog import FeltDialog

        FeltDialog(self._window, self._host).open()

    def _choose_language(self, code: str) -> None:
        self._host.settings.change(LANGUAGE, code=code)
        self._host.notify(tr("The language changes when you next start Cardsuite."))

    def _change_appearance(self, **changes: object) -> None:
        self._host.settings.change(SUITE, **changes)
        self._restyle()


def _label_order(command: Command) -> int:
    order = (*_MOST_USED, "", *_LEAST_USED)
    return order.index(command.icon if command.icon in order else "")


def _add_entry(menu: QMenu, text: str, do: Callable[[], None], ticked: bool | None = None) -> None:
    entry = menu.addAction(text)
    entry.setCheckable(ticked is not None)
    entry.setChecked(bool(ticked))
    entry.triggered.connect(lambda: do())
