"""What is shown of a tournament: the schedule and the result."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from cardsuite.core.folders import Folders
from cardsuite.core.language import figure, tr
from cardsuite.poker.names import game_name, listed, place_name, prizes_in_words
from cardsuite.poker.session.events import Status
from cardsuite.poker.session.formats import DEALERS_CHOICE
from cardsuite.poker.session.schedule import BUY_IN, Level, Schedule
from cardsuite.poker.ui.table.result_screen import ResultRow, ResultScreen
from cardsuite.table.dialog import Button, Dialog
from cardsuite.table.text_views import FigureTable
from cardsuite.table.widgets import styled_label

Align = Qt.AlignmentFlag


def finish_in_words(status: Status, seat: int) -> str:
    """For a seat that has a place."""
    own, players = status.seats[seat], len(status.seats)
    assert own.place
    if own.place == 1:
        return tr("You win the tournament!")
    if own.prize:
        won = tr("You finish {place} of {players}, and win {prize:,}.")
        return won.format(place=place_name(own.place), players=players, prize=own.prize)
    return tr("You finish {place} of {players}.", place=place_name(own.place), players=players)


def _columns(variants: Sequence[str], level: Level) -> dict[str, str]:
    """A level's stakes by heading, for the games that are played at the table."""
    games = [level.variant(id) for id in variants]
    flop, others = [each for each in games if each.blinds], [g for g in games if not g.blinds]
    columns = {}
    if games[0].is_limit:
        columns[tr("Bets")] = listed((games[0].small_bet, games[0].big_bet))
    if flop:
        columns[tr("Blinds")] = listed(flop[0].blinds)
        columns[tr("Ante with blinds") if others else tr("Ante")] = listed([flop[0].ante]) or "–"
    if others:
        columns[tr("Ante")] = figure(others[0].ante)
    if bring_in := max(each.bring_in for each in games):
        columns[tr("Bring-in")] = figure(bring_in)
    return columns


class ScheduleDialog(Dialog):
    """Every level of a tournament, with the present one marked, and the prizes."""

    def __init__(self, parent: QWidget, status: Status, schedule: Schedule) -> None:
        super().__init__(parent, tr("Schedule"), Button.Close)
        self.help_topic = tr("Tournaments")
        rows = []
        for level in schedule.levels:
            coming, first = schedule.level_after(level), level.first_hand
            hands = f"{first}–{coming.first_hand - 1}" if coming else tr("from {n}", n=first)
            rows.append([level.number, hands, *_columns(status.variants, level).values()])
        headings = [tr("Level"), tr("Hands"), *_columns(status.variants, schedule.levels[0])]
        present = schedule.level_of(status.hands).number - 1
        self.table = FigureTable(headings, wide=2, selectable=True)
        self.table.setAccessibleName(tr("Schedule"))
        self.table.fill(rows, bold=[present])
        self.table.selectRow(present)
        for row in range(len(rows)):
            self.table.item(row, 2).setTextAlignment(Align.AlignCenter)  # type: ignore[union-attr]
        chips = tr(
            "{left} of {players} left, with {average:,} chips on average. Buy-in {amount:,}.",
            left=(left := status.players_left),
            players=len(status.seats),
            average=status.stack * len(status.seats) // left,
            amount=BUY_IN,
        )
        self.body.addWidget(styled_label(prizes_in_words(schedule.prizes), "heading"))
        self.body.addWidget(styled_label(chips, "muted", wrap=True))
        self.body.addWidget(self.table)
        # It turns bold as the default button, and must be measured so.
        self.buttons.button(Button.Close).setStyleSheet("font-weight: 600;")
        height = min(parent.window().height() - 40, 170 + len(rows) * self.table.rowHeight(0))
        self.resize(110 * len(headings), height)


def result_screen(table: QWidget, folders: Folders, status: Status, seat: int) -> ResultScreen:
    """Every place and prize of a finished tournament."""
    game = game_name(status.variants[0] if len(status.variants) == 1 else DEALERS_CHOICE)
    ranked = sorted(status.seats.items(), key=lambda item: item[1].place or 0)
    rows = [
        ResultRow(
            each.place or 0,
            each.face,
            each.stats.played,
            figure(each.prize) if each.prize else "–",
            own=number == seat,
        )
        for number, each in ranked
    ]
    return ResultScreen(table, folders, finish_in_words(status, seat), game, tr("Prize"), rows)
