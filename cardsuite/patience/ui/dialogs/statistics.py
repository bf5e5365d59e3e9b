"""The statistics of every patience game."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from cardsuite.core.language import figure, tr
from cardsuite.core.storage import Store
from cardsuite.patience.rules.declaration import Declaration
from cardsuite.patience.session import saves
from cardsuite.patience.session.statistics import AttemptLog, Totals, clock_time
from cardsuite.table.dialog import Button, Dialog
from cardsuite.table.widgets import FigureTable, styled_label

_HEADINGS = (
    tr("Game"),
    tr("Played"),
    tr("Won"),
    tr("Of those,\naided"),
    tr("Streak"),
    tr("Longest\nstreak"),
    tr("Best\ntime"),
    tr("Fewest\nmoves"),
)


class StatisticsDialog(Dialog):
    """A row for each game, and for each choice of house rules that has been played."""

    def __init__(
        self, parent: QWidget, store: Store, games: Sequence[Declaration], current: Declaration
    ) -> None:
        super().__init__(parent, tr("Statistics"), Button.Close)
        self.help_topic = "patience.md#statistics"
        rows: list[tuple[object, ...]] = []
        bold = set()
        for game in games:
            by_rules = {(): Totals()} | AttemptLog(store, game).totals(saves.load(store, game)[0])
            rules = game.house_rules
            for ids, totals in sorted(by_rules.items()):
                if game is current:
                    bold.add(len(rows))
                labels = [rules[id].label if id in rules else id for id in ids]
                rows.append(_row("\n".join([game.name, *labels]), totals))
        self.table = FigureTable(_HEADINGS)
        self.table.setAccessibleName(self.windowTitle())
        self.table.fill(rows, bold)
        note = tr(
            "A game counts from your first move, and each set of house rules apart. A win is "
            "aided if the solver told you anything; it then lengthens no streak and sets no record."
        )
        self.body.addWidget(self.table)
        self.body.addWidget(styled_label(note, "muted", wrap=True))
        self.resize(min(max(parent.width() - 10, 630), 720), 440)


def _row(title: str, totals: Totals) -> tuple[object, ...]:
    return (
        title,
        totals.played,
        f"{totals.won} ({figure(totals.won / totals.played, '.0%')})" if totals.played else 0,
        totals.aided,
        totals.streak,
        totals.longest_streak,
        "–" if totals.best_seconds is None else clock_time(totals.best_seconds),
        totals.fewest_moves or "–",
    )
