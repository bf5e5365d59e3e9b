"""The Odds window."""

from PySide6.QtWidgets import QComboBox, QWidget

from cardsuite.core.cards import RANKS
from cardsuite.poker.chances import EXAMPLES, chances, ratio
from cardsuite.poker.players import HUMAN
from cardsuite.poker.rules.draws import usual_discard
from cardsuite.poker.rules.ranking import Cards, arranged
from cardsuite.poker.scene import Scene
from cardsuite.poker.ui.side_window import SideWindow
from cardsuite.table.figures import Figures
from cardsuite.table.host import Host
from cardsuite.table.labels import styled_label

_HEADINGS = ("Final hand", "Ways", "Against\nexactly", "Against\nat least", "Wins\nabout")


class OddsWindow(SideWindow):
    def __init__(self, parent: QWidget, host: Host) -> None:
        super().__init__(parent, host, "Odds")
        self.subject = QComboBox()
        self.subject.addItems(["Your hand", *EXAMPLES])
        self.subject.setMaxVisibleItems(20)
        self.subject.setAccessibleName("Show the odds for")
        self.subject.currentIndexChanged.connect(self._fill)
        self.draw = styled_label("", "heading", wrap=True)
        self.table = Figures(_HEADINGS)
        self.overall, self.pot_odds = styled_label("", "muted", wrap=True), styled_label("", "")
        for widget in (self.subject, self.draw, self.table, self.overall, self.pot_odds):
            self.body.addWidget(widget)
        self._known: tuple[Cards, Cards, int, bool] = (), (), 1, False
        self.resize(self.fontMetrics().horizontalAdvance("0") * 68, 440)
        self._fill()

    def follow(self, scene: Scene, marked: Cards, owed: int) -> None:
        rivals = sum(seat.live for number, seat in scene.seats.items() if number != HUMAN)
        cards = scene.seats[HUMAN].cards
        known = cards if len(cards) == 5 else (), marked, max(rivals, 1), scene.before_draw
        if known != self._known:
            self._known = known
            self._fill()
        pot_odds = (
            f"Pot odds: {scene.pot:,} to {owed:,}, or {ratio(scene.pot, owed)}." if owed else ""
        )
        self.pot_odds.setText(pot_odds)

    def _fill(self) -> None:
        cards, thrown, rivals, may_draw = self._known
        if self.subject.currentIndex():
            cards, may_draw = EXAMPLES[self.subject.currentText()], False
            thrown = usual_discard(cards, four_to_an_ace=False)
        rows = chances(cards, thrown, rivals) if cards else []
        self.table.fill(
            [
                (
                    row.kind.label,
                    f"{row.exactly:,} in {row.total:,}",
                    ratio(row.total - row.exactly, row.exactly),
                    ratio(row.total - row.at_least, row.at_least),
                    f"{row.wins:.0%}",
                )
                for row in rows
            ]
        )
        kept = " ".join(
            RANKS[card.rank].replace("T", "10") + "♣♦♥♠"[card.suit]
            for card in arranged(cards)
            if card not in thrown
        )
        drawing = f"Keeping {kept}, drawing {len(thrown)}" if thrown else f"Holding {kept}"
        self.draw.setText(drawing if cards else "You hold no hand.")
        wins = sum(row.wins * row.exactly / row.total for row in rows)
        overall = f"In all, wins about {wins:.0%} against {rivals} opponent{'s' * (rivals > 1)}."
        advice = " Mark cards to see the odds of a draw." * (may_draw and not thrown)
        self.overall.setText(overall + advice if cards else "Choose a kind of hand from the list.")
