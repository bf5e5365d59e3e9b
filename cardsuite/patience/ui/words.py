"""Words and figures that the status bar, the win panel and the dialogs share."""

from datetime import date

from PySide6.QtCore import QLocale

from cardsuite.core.language import figure, spoken, tr
from cardsuite.patience.rules.declaration import Declaration
from cardsuite.patience.session.statistics import clock_time

KINDS = {
    "any": tr("Random"),
    "easy": tr("Easy"),
    "medium": tr("Medium"),
    "hard": tr("Hard"),
    "day": tr("Daily deal"),
}
"""The name of each kind of deal that `Entry.kind` tells apart."""
REOPEN_NOTE = tr("Game > Reopen brings back the game you left.")


def house_rules_in_words(game: Declaration, ids: tuple[str, ...]) -> str:
    """One that the game no longer has goes by its id."""
    return " · ".join(game.house_rules[id].label if id in game.house_rules else id for id in ids)


def date_in_words(day: date, *, short: bool = False) -> str:
    form = QLocale.FormatType.ShortFormat if short else QLocale.FormatType.LongFormat
    month = QLocale(spoken()).monthName(day.month, form)
    return tr("{day} {month} {year}", day=day.day, month=month, year=day.year)


def count_text(count: int | None) -> str:
    return "–" if count is None else figure(count).replace("-", "\N{MINUS SIGN}")


def time_text(seconds: int | None) -> str:
    return "–" if seconds is None else clock_time(seconds)
