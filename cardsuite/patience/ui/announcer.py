"""What the table says of the game as a whole: one panel at a time."""

from cardsuite.core.language import tr
from cardsuite.patience.sitting import Sitting
from cardsuite.patience.ui.play_area import PlayArea
from cardsuite.table.banner import Banner, Floating, Offers


class Announcer:
    def __init__(self, sitting: Sitting, board: PlayArea) -> None:
        self.panel: Floating | None = None
        self._sitting = sitting
        self._board = board

    def show(self, panel: Floating | None) -> None:
        if self.panel:
            self.panel.dismiss()
        self.panel = panel
        self._board.keep_clear_of(panel if isinstance(panel, Banner) else None)

    def announce(self, text: str, offers: Offers) -> None:
        self.show(Banner(self._board, text, offers))

    def dead_end(self, proved: bool, offers: Offers) -> None:
        self._board.host.speaker.play("Stuck")
        if proved:
            self.announce(tr("No move can turn a card or bring another home."), offers)
        else:
            self.announce(
                tr("A long search found no way to turn a card or bring one home."), offers
            )

    def win(self, offers: Offers, *, fresh: bool) -> None:
        """Only a win that has just happened is celebrated."""
        from cardsuite.patience.ui.win_panel import WinPanel

        if self._sitting.attempt.played_out:
            self.announce(tr("Show Me has finished this game, so it is no win."), offers)
            return
        celebrates = self._sitting.options.celebrate
        if celebrates:
            self.show(WinPanel(self._board, self._sitting, offers))
        else:
            self.announce(tr("You won."), offers)
        if fresh:
            self._board.host.speaker.play("WinGame")
            if celebrates and self._board.animates:
                self._board.celebrate()
