"""The cards that a dealer has yet to deal."""

from collections.abc import Mapping, Sequence
from hashlib import sha256

from cardsuite.core.cards import PACK, Card, spell
from cardsuite.core.errors import BadInputError
from cardsuite.core.language import tr
from cardsuite.poker.rules.ranking import Cards


class Stock:
    """The cards still to be dealt: those that are `stacked`, and then the top of `pack`."""

    def __init__(self, pack: Sequence[Card], stacked: Mapping[int | None, Sequence[Card]]) -> None:
        self._pack = pack
        self._cards = list(reversed(pack))
        self._stacked = {to: list(reversed(cards)) for to, cards in stacked.items()}
        self._thrown: list[Card] = []
        self._undealt = len(PACK)
        """How many cards a dealer would hold, even if a history names some twice."""

    def __len__(self) -> int:
        return len(self._cards) + sum(map(len, self._stacked.values()))

    def take(self, to: int | None) -> Card:
        """The next card for a seat, or with None for the board."""
        if not (cards := self._stacked.get(to) or self._cards):
            raise BadInputError(tr("more cards are dealt than the pack holds"))
        self._undealt -= 1
        return cards.pop()

    def replace(self, seat: int, thrown: Cards) -> tuple[Cards, bool]:
        """New cards for a player's discards, and whether the earlier discards were reshuffled."""
        left = self._undealt if seat in self._stacked else len(self._cards)
        if reshuffled := len(thrown) > left:
            self._undealt += len(self._thrown)
            # This player's own discards are not among these yet, so none can come back.
            salt = spell(self._pack)
            self._thrown.sort(key=lambda card: sha256(f"{salt}:{card}".encode()).digest())
            self._cards, self._thrown = self._thrown + self._cards, []
        taken = tuple([self.take(seat) for _ in thrown])
        self._thrown += thrown
        return taken, reshuffled
