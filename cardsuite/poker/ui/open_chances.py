"""Each hand's chance, while all lie open and cards are still to come."""

from cardsuite.poker.rules import events
from cardsuite.poker.scene import Beat
from cardsuite.poker.ui.poker_table import PokerTable


class OpenChances:
    def __init__(self, table: PokerTable) -> None:
        self._table = table
        self._asked: object = None

    def forget(self) -> None:
        self._asked = None

    def follow(self, beat: Beat) -> None:
        scene = self._table.scene
        live = [seat for seat in scene.seats.values() if seat.live]
        variant, board, hands = scene.variant, scene.board, [seat.cards for seat in live]
        dealing = isinstance(beat, events.Tabled | events.Shared | events.Dealt)
        level = len(set(map(len, hands))) == 1
        self.forget()
        if not (dealing and level and all(seat.tabled for seat in live)):
            return
        dead = tuple(card for seat in scene.seats.values() if not seat.live for card in seat.up)

        def count() -> list[float]:
            from cardsuite.poker.equity.equity import pot_shares

            return pot_shares(variant, hands, board, dead)

        def take(shares: list[float]) -> None:
            if self._asked is count:
                for seat, share in zip(live, shares, strict=True):
                    seat.chance = share
                self._table.update()

        self._asked = count
        self._table.host.shelf.background.run(count, take)
