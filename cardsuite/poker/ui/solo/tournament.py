"""What is shown of a tournament: the lines on the table, the schedule and the result."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from cardsuite.core.folders import Folders
from cardsuite.core.language import figure, tr
from cardsuite.poker.names import game_name, listed, place_name, prizes_in_words
from cardsuite.poker.rules.variant import Variant
from cardsuite.poker.session.events import Status
from cardsuite.poker.session.formats import DEALERS_CHOICE
from cardsuite.poker.session.schedule import BUY_IN, Level, Schedule
from cardsuite.poker.ui.solo.overlay import Overlay
from cardsuite.poker.ui.table.portraits import portrait
from cardsuite.table.accessibility import announce
from cardsuite.table.dialog import Button, Dialog
from cardsuite.table.text_views import FigureTable
from cardsuite.table.widgets import plain_label, styled_label

Align = Qt.AlignmentFlag


def table_notes(status: Status, schedule: Schedule) -> list[str]:
    """The level, the players left, the next stakes and the prizes."""
    if status.finished:
        return [prizes_in_words(schedule.prizes)]
    level, left = schedule.level_of(status.hands), status.players_left
    notes = [
        tr("Level {level} · {left} of {players} left").format(
            level=level.number, left=left, players=len(status.seats)
        )
    ]
    if coming := schedule.level_after(level):
        hands = coming.first_hand - max(status.hands, 1)
        stakes = _in_short(coming.variant(status.variant.id))
        when = tr("Next hand: {stakes}") if hands == 1 else tr("In {count} hands: {stakes}")
        notes.append(when.format(count=hands, stakes=stakes))
    return [*notes, prizes_in_words(schedule.prizes)]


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


def _in_short(variant: Variant) -> str:
    stakes = listed(variant.blinds or (variant.small_bet, variant.big_bet))
    if not variant.ante:
        return stakes
    return tr("{stakes}, ante {ante:,}", stakes=stakes, ante=variant.ante)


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


class ResultScreen(Overlay):
    """Every place and prize of a finished tournament."""

    def __init__(self, table: QWidget, folders: Folders, status: Status, seat: int) -> None:
        super().__init__(table, shade=215)
        self._folders = folders
        self._faces: list[tuple[QLabel, str]] = []
        self.headline = styled_label(finish_in_words(status, seat), "headline")
        game = game_name(status.variants[0] if len(status.variants) == 1 else DEALERS_CHOICE)
        self._grid = grid = QGridLayout()
        grid.addWidget(styled_label(game, "note"), 0, 0, 1, 3)
        grid.setColumnStretch(2, 1)
        for column, heading in ((3, tr("Hands")), (4, tr("Prize"))):
            grid.addWidget(styled_label(heading, "note"), 0, column, Align.AlignRight)
        self.rows: list[list[str]] = []
        ranked = sorted(status.seats.items(), key=lambda item: item[1].place or 0)
        for line, (number, each) in enumerate(ranked, 1):
            played = figure(each.stats.played)
            prize = figure(each.prize) if each.prize else "–"
            self.rows.append([place_name(each.place or 0), each.face.name, played, prize])
            self._faces.append((face := plain_label(), each.face.picture))
            grid.addWidget(face, line, 1)
            for column, text in zip((0, 2, 3, 4), self.rows[-1], strict=True):
                role = "own" if number == seat else "note" if column == 3 else ""
                side = Align.AlignLeft if column == 2 else Align.AlignRight
                grid.addWidget(styled_label(text, role), line, column, side | Align.AlignVCenter)
        self.body.addWidget(self.headline, alignment=Align.AlignHCenter)
        self.body.addLayout(grid)
        self.setAccessibleName(self.headline.text())

    def reveal(self) -> None:
        self.show()
        self.fit()
        announce(self, " ".join([self.headline.text(), *(f"{r[0]} {r[1]}." for r in self.rows)]))

    def rescale(self) -> None:
        ratio = self.devicePixelRatioF()
        side = self.text_size * (2 if len(self._faces) > 6 else 3)
        for label, picture in self._faces:
            face = QPixmap.fromImage(portrait(picture, round(side * ratio), self._folders))
            face.setDevicePixelRatio(ratio)
            label.setPixmap(face)
        self._grid.setHorizontalSpacing(self.text_size)
        self._grid.setVerticalSpacing(self.text_size // 4)
        self._grid.setColumnMinimumWidth(2, self.text_size * 11)
        self._grid.setColumnMinimumWidth(4, self.text_size * 3)
