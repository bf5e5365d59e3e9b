"""Bonehead, Fair and Good at draw poker: what each makes of a position, and how each draws."""

from abc import ABC, abstractmethod
from random import Random

from cardsuite.core.memos import memo
from cardsuite.poker.opponents.discarding import hopeful_discard, keeping_a_kicker, sound_discard
from cardsuite.poker.opponents.holdings import holding_of
from cardsuite.poker.opponents.ranges import (
    chance_after_draw,
    chance_before_draw,
    range_of,
    unread_range,
)
from cardsuite.poker.opponents.strength import share_beaten
from cardsuite.poker.opponents.tells import stories
from cardsuite.poker.opponents.temperament import Temperament
from cardsuite.poker.opponents.wagering import Outlook, Terms, draw_terms, wager
from cardsuite.poker.rules.actions import AGGRESSIVE, Action, discard
from cardsuite.poker.rules.ranking import Cards, Kind, kind_of, least_value, value
from cardsuite.poker.rules.seat_view import SeatView

_TOO_WEAK_TO_CALL = least_value(Kind.PAIR, 13)
"""Anything below a pair of Kings."""
_STEALS = {1: 3.0, 2: 1.5}
"""How much better a bluff before the draw is against so few rivals."""
_LOOKS_STRONG: dict[int | None, float] = {0: 20, 1: 1.5}
"""How much better a bluff is after drawing so few cards."""


class Player(ABC):
    """The skill judges the position, and the temperament decides what to stake on it."""

    def __init__(self, temperament: Temperament) -> None:
        self.temperament = temperament

    def choose(self, view: SeatView, chance: Random) -> Action:
        if view.legal:
            outlook = self.outlook(view, chance)
            return wager(view, outlook, self.terms(view, outlook), self.temperament, chance)
        return discard(self.throw(view, chance))

    def terms(self, view: SeatView, outlook: Outlook) -> Terms:
        return draw_terms(view, outlook.winning)

    @abstractmethod
    def outlook(self, view: SeatView, chance: Random) -> Outlook: ...

    @abstractmethod
    def throw(self, view: SeatView, chance: Random) -> Cards: ...


class Bonehead(Player):
    """Goes mostly by a hunch, though even a Bonehead knows a straight when it is made."""

    def outlook(self, view: SeatView, chance: Random) -> Outlook:
        hunch = chance.random() ** 1.3 * 2 / len(view.live)
        sense = 0.7 if kind_of(value(view.cards)) >= Kind.STRAIGHT else 0.25
        return Outlook(sense * on_its_own(view, len(view.live) - 1) + (1 - sense) * hunch + 0.04)

    def throw(self, view: SeatView, chance: Random) -> Cards:
        return hopeful_discard(view, chance) if chance.random() < 0.4 else sound_discard(view)


class Fair(Player):
    """Weighs its cards against unknown ones, taking any bet for one rival more."""

    def outlook(self, view: SeatView, chance: Random) -> Outlook:
        rivals = len(view.live) - 1 + bool(view.to_call)
        return Outlook(on_its_own(view, rivals + view.street))

    def throw(self, view: SeatView, chance: Random) -> Cards:
        return sound_discard(view)


class Good(Player):
    """Reads each rival's bets and draw, bluffs into weakness, and disguises its own draw."""

    def outlook(self, view: SeatView, chance: Random) -> Outlook:
        rivals = [range_of(story) for story in stories(view)]
        if not view.street:
            winning = chance_before_draw(holding_of(view.cards), rivals)
            return Outlook(winning, _STEALS.get(len(rivals), 1))
        all_weak = chance_after_draw(_TOO_WEAK_TO_CALL, rivals)
        weakness = 3 * all_weak * _LOOKS_STRONG.get(view.drew[view.seat], 1)
        return Outlook(chance_after_draw(value(view.cards), rivals), weakness)

    def throw(self, view: SeatView, chance: Random) -> Cards:
        roll, bluffing = chance.random(), self.temperament.bluffing
        kind = kind_of(value(view.cards))
        if kind is Kind.RUNT and len(view.live) == 2 and roll < bluffing and _led(view):
            return ()
        disguising = 0.3 if kind is Kind.THREE_OF_A_KIND else bluffing / 2
        return keeping_a_kicker(view) if roll < disguising else sound_discard(view)


def _led(view: SeatView) -> bool:
    """Whether the last bet or raise was this seat's."""
    leaders = [acted.seat for acted in view.history if acted.action.verb in AGGRESSIVE]
    return leaders[-1:] == [view.seat]


def on_its_own(view: SeatView, rivals: int) -> float:
    """The chance of beating so many hands of which nothing is known."""
    if view.street:
        return share_beaten(value(view.cards)) ** rivals
    return _before_the_draw(holding_of(view.cards), rivals)


@memo()
def _before_the_draw(holding: str, rivals: int) -> float:
    return chance_before_draw(holding, [unread_range()] * rivals)
