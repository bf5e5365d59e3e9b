"""Bonehead, Fair and Good in the fixed-limit games. They draw as they do at draw poker."""

from random import Random

from cardsuite.poker.opponents.limit_terms import Standards, limit_terms
from cardsuite.poker.opponents.skills import Bonehead, Fair, Good, on_its_own
from cardsuite.poker.opponents.starts import chance_before_flop
from cardsuite.poker.opponents.tells import stories
from cardsuite.poker.opponents.wagering import Outlook, Terms
from cardsuite.poker.rules.actions import AGGRESSIVE
from cardsuite.poker.rules.seat_view import SeatView

_BONEHEAD = Standards(opening=0.4, betting=0.4, raising=0.7, reraising=0.2, thrift=-0.2)
_FAIR = Standards(opening=0.15, betting=0.9, raising=1.2, reraising=0.4, thrift=-0.2)
"""Fair is slow to bet and, as it takes no warning from a bet, quick to call."""
_FAIR_AT_DRAWS = _FAIR._replace(raising=1.0, thrift=-0.5)
_GOOD = Standards(opening=0.15, betting=0.3, raising=0.7, reraising=0.25, thrift=-0.2)
_GOOD_AT_DRAWS = Standards(opening=0.5, betting=0.6, raising=0.7, reraising=0.15, thrift=0.25)
"""The pots are small beside the bets, so it pays to wait."""
_SENSE = 0.15
"""How much of a Bonehead's outlook comes from its cards."""
_FIRST_BLUFF = 2.0
"""How much likelier than usual a bluff is before the flop."""


class RoomBonehead(Bonehead):
    """Goes mostly by a hunch, though even a Bonehead knows a hand that can hardly lose."""

    def outlook(self, view: SeatView, chance: Random) -> Outlook:
        hunch = chance.random() ** 1.3 * 2 / len(view.live)
        winning = _unread(view, chance)
        sense = 0.7 if winning > 0.97 else _SENSE
        return Outlook(sense * winning + (1 - sense) * hunch + 0.04)

    def terms(self, view: SeatView, outlook: Outlook) -> Terms:
        return limit_terms(view, outlook.winning, _BONEHEAD)


class RoomFair(Fair):
    """Weighs its cards against unknown ones, whatever the others show or do."""

    def outlook(self, view: SeatView, chance: Random) -> Outlook:
        return Outlook(_unread(view, chance), _FIRST_BLUFF if _before_the_flop(view) else 1)

    def terms(self, view: SeatView, outlook: Outlook) -> Terms:
        standards = _FAIR_AT_DRAWS if view.variant.discards else _FAIR
        return limit_terms(view, outlook.winning, standards)


class RoomGood(Good):
    """Reads each rival's bets, draw and cards showing, and bluffs when none has shown strength."""

    def outlook(self, view: SeatView, chance: Random) -> Outlook:
        if view.variant.discards:
            return super().outlook(view, chance)
        if _before_the_flop(view):
            rivals = [story.opening for story in stories(view)]
            return Outlook(chance_before_flop(view.cards, rivals), _FIRST_BLUFF)
        from cardsuite.poker.opponents.playouts import chance_read

        return Outlook(chance_read(view, chance), 0.3 if _pressed(view) else 1.5)

    def terms(self, view: SeatView, outlook: Outlook) -> Terms:
        standards = _GOOD_AT_DRAWS if view.variant.discards else _GOOD
        return limit_terms(view, outlook.winning, standards)


def _before_the_flop(view: SeatView) -> bool:
    return not view.street and bool(view.variant.board_size)


def _pressed(view: SeatView) -> bool:
    """Whether a rival has bet or raised in this round or the one before."""
    return any(
        seat != view.seat and street >= view.street - 1 and action.verb in AGGRESSIVE
        for seat, street, action, _ in view.history
    )


def _unread(view: SeatView, chance: Random) -> float:
    """The chance of beating every rival, if nothing is known of any."""
    rivals = len(view.live) - 1
    if view.variant.discards:
        return on_its_own(view, rivals)
    if _before_the_flop(view):
        return chance_before_flop(view.cards, [()] * rivals)
    from cardsuite.poker.opponents.playouts import chance_unread

    return chance_unread(view, rivals, chance)
