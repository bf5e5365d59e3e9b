"""The light and dark themes of everything but the table."""

import re
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QGuiApplication, QIcon, QImage, QPainter, QPalette, QPixmap

from cardsuite.core.folders import RESOURCES
from cardsuite.decks.image_cache import IMAGE_CACHE


class Theme(NamedTuple):
    """The colours of a theme, as `#rrggbb`."""

    window: str
    page: str
    raised: str
    line: str
    hover: str
    text: str
    muted: str
    faint: str
    accent: str
    on_accent: str
    error: str


LIGHT = Theme(
    window="#f6f3ec",
    page="#ebe6da",
    raised="#fffdf9",
    line="#d3ccbc",
    hover="#e4dfd1",
    text="#23262a",
    muted="#63615a",
    faint="#b0ab9f",
    accent="#1d6b45",
    on_accent="#ffffff",
    error="#b3261e",
)
DARK = Theme(
    window="#1f2327",
    page="#15181b",
    raised="#2a2f35",
    line="#434a52",
    hover="#363c43",
    text="#ece9e1",
    muted="#a5a69f",
    faint="#5f656b",
    accent="#f2c75c",
    on_accent="#261d05",
    error="#ff9a8f",
)

_STYLE = """
QMenuBar, QToolBar, QStatusBar { background: $window; border: 0; }
QMenuBar::item { padding: 3px 9px; border-radius: 5px; background: transparent; }
QMenuBar::item:selected { background: $hover; }
QToolBar { padding: 1px 5px 3px 5px; spacing: 1px; }
QToolBar::separator { background: $line; width: 1px; margin: 7px 5px; }
QToolButton { border: 0; border-radius: 6px; padding: 4px 6px; }
QToolButton:hover { background: $hover; }
QToolButton:focus { background: $line; }
QToolButton:pressed { background: $line; }
QStatusBar::item { border: 0; }
QStatusBar QLabel { padding: 0 6px; }
QStatusBar QToolButton { padding: 1px 4px; }
QMenu { background: $raised; border: 1px solid $line; padding: 5px; }
QMenu::item { padding: 5px 22px 5px 12px; border-radius: 5px; }
QMenu::item:selected { background: $accent; color: $on_accent; }
QMenu::item:disabled { color: $faint; }
QMenu::separator { height: 1px; background: $line; margin: 4px 6px; }
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
QDialog QPushButton, #side QPushButton { background: $raised; border: 1px solid $line;
    border-radius: 7px; padding: 6px 16px; min-width: 52px; outline: 0; }
QDialog QPushButton:hover, #side QPushButton:hover { background: $hover; }
QDialog QPushButton:focus, #side QPushButton:focus { border-color: $text; }
QDialog QPushButton:default { background: $accent; color: $on_accent; font-weight: 600; }
QDialog QPushButton:default:disabled { background: $hover; color: $faint; }
#side QPushButton { padding: 4px 9px; min-width: 0; }
#side QPlainTextEdit { border: 1px solid $line; border-radius: 6px; }
#side QTabBar::tab { padding: 6px 11px; }
QLineEdit, QComboBox { background: $raised; border: 1px solid $line; border-radius: 6px;
    padding: 4px 8px; }
QLineEdit:focus, QComboBox:focus { border-color: $accent; }
QComboBox { selection-background-color: $accent; selection-color: $on_accent; }
QComboBox::drop-down { border: 0; width: 26px; }
QComboBox::down-arrow { image: url("$icons/open.svg"); width: 14px; height: 14px; }
QCheckBox::indicator { width: 15px; height: 15px; border: 1px solid $muted; border-radius: 4px;
    background: $raised; }
QCheckBox::indicator:checked { background: #27865a; border-color: #27865a;
    image: url("$icons/tick.svg"); }
QListWidget::item { border: 2px solid transparent; border-radius: 8px; padding-top: 2px; }
QListWidget::item:hover { background: $window; }
QListWidget::item:selected { background: $hover; color: $text; border-color: $accent; }
QTableView, QListWidget, QTextEdit { border: 1px solid $line; border-radius: 6px;
    background: $raised; outline: 0; }
QTableView::item { padding: 0 7px; }
QHeaderView::section { background: $raised; color: $muted; border: 0;
    border-bottom: 1px solid $line; padding: 5px 7px; }
QScrollBar:vertical { background: transparent; width: 12px; }
QScrollBar::handle:vertical { background: $faint; border-radius: 3px; margin: 3px;
    min-height: 30px; }
QScrollBar::add-line, QScrollBar::sub-line { height: 0; width: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }
QTabWidget::pane { border: 0; border-top: 1px solid $line; padding-top: 4px; }
QTabBar::tab { padding: 6px 16px; color: $muted; border-bottom: 3px solid transparent; }
QTabBar::tab:selected { color: $text; border-color: $accent; }
QSlider::groove:horizontal { height: 4px; border-radius: 2px; background: $line; }
QSlider::sub-page:horizontal:enabled { border-radius: 2px; background: #27865a; }
QSlider::handle:horizontal { width: 14px; margin: -6px 0; border-radius: 8px;
    background: $raised; border: 1px solid $muted; }
QSlider::handle:horizontal:focus { background: $accent; }
QCheckBox::indicator:checked:disabled { background: $faint; border-color: $faint; }
#box { border: 1px solid $line; border-radius: 8px; }
#contents { background: transparent; border: 0; }
#manual-page { border: 0; border-left: 1px solid $line; border-radius: 0; }
#picker, #page { background: $page; border: 0; }
#section { font-size: 15px; font-weight: 600; }
#pill { background: $raised; color: $text; padding: 5px 12px; border: 1px solid $line;
    border-radius: 14px; min-height: 17px; outline: 0; }
#pill:hover { background: $hover; border-color: $accent; }
#pill:focus { background: $accent; color: $on_accent; border-color: $accent; }
#search { border-radius: 14px; padding: 4px 12px; min-height: 19px; }
#title { font-size: 24px; font-weight: 600; }
#heading { font-size: 15px; font-weight: 600; }
#muted { color: $muted; }
#error { color: $error; }
"""


def theme_named(name: str) -> Theme:
    """`light`, `dark`, or for `system` whichever the desktop prefers."""
    if name == "system":
        dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        return DARK if dark else LIGHT
    return DARK if name == "dark" else LIGHT


def palette(theme: Theme) -> QPalette:
    result, role = QPalette(QColor(theme.raised), QColor(theme.window)), QPalette.ColorRole
    for each in (role.WindowText, role.Text, role.ButtonText):
        result.setColor(each, theme.text)
        result.setColor(QPalette.ColorGroup.Disabled, each, theme.faint)
    for each, colour in {
        role.Base: theme.raised,
        role.AlternateBase: theme.window,
        role.Mid: theme.line,
        role.PlaceholderText: theme.muted,
        role.Highlight: theme.accent,
        role.HighlightedText: theme.on_accent,
    }.items():
        result.setColor(each, colour)
    return result


def style_sheet(theme: Theme) -> str:
    values = theme._asdict() | {"icons": (RESOURCES / "icons").as_posix()}
    return re.sub(r"\$(\w+)", lambda name: values[name[1]], _STYLE)


@lru_cache(maxsize=64)
def _drawing(name: str, side: int) -> QImage:
    return IMAGE_CACHE.draw((RESOURCES / f"icons/{name}.svg").read_bytes(), QSize(side, side))


def icon(name: str, theme: Theme, side: int) -> QIcon:
    """A toolbar icon in the theme's text colour, `side` device pixels wide."""
    result = QIcon()
    for mode, colour in ((QIcon.Mode.Normal, theme.text), (QIcon.Mode.Disabled, theme.faint)):
        pixmap = QPixmap.fromImage(_drawing(name, side))
        with QPainter(pixmap) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
            painter.fillRect(pixmap.rect(), QColor(colour))
        result.addPixmap(pixmap, mode)
    return result
