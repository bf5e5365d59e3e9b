"""From a chance of winning to a bet. This serves any variant: it never looks at the cards."""

from math import comb, tanh
from random import Random
from typing import NamedTuple

from cardsuite.poker.opponents.temperament import Temperament
from cardsuite.poker.rules.actions import FOLD, Action
from cardsuite.poker.rules.seat_view import SeatView

_LEAD_TO_BET = (-0.025, 0.22)
"""In the first round, and in later ones."""
_LEAD_TO_RAISE = (0.24, 0.4)
_SLOW_PLAY = 0.08
"""How often even the best hand only checks or calls."""
_BLUFF_RAISE = 0.25
"""How much rarer a bluff is as a raise than as a bet."""
_BLUFF_HEAT = 0.55
_NEVER_FOLDS = 0.6
"""With a better chance than this, any price is worth paying."""
_OTHERS_CALL = 0.3
"""How much of a call each further rival is expected to add to the pot."""
_STILL_TO_PAY = 1.25
"""How much dearer a call is for the betting that is to come."""


class Outlook(NamedTuple):
    """What an opponent makes of its position."""

    winning: float
    """Its chance of having the best hand at the showdown."""
    weakness: float = 1.0
    """How much likelier than usual a bluff is to get through."""


class Terms(NamedTuple):
    """An outlook set against the stakes, before temperament has its say."""

    ahead: bool
    """Whether the hand wins at least an even share of pots, so that a bet is no bluff."""
    margin: float
    """How far it is beyond what a bet or raise needs; 0.1 either way nearly settles it."""
    worth: float
    """Above 1, a call pays."""
    sure: bool
    """Whether it is too good to fold at any price."""


def wager(
    view: SeatView, outlook: Outlook, terms: Terms, temperament: Temperament, chance: Random
) -> Action:
    """One of the legal actions, by chance, weighted by how well each suits the outlook."""
    passive, *bets = view.legal[bool(view.to_call) :]
    if bets:
        margin = terms.margin + temperament.daring
        if chance.random() < (1 - _SLOW_PLAY) * _step(margin, 0.08):
            return _sized(view, bets, 0.3 + 0.8 * margin + temperament.lavishness, chance)
        bluffing = temperament.bluffing * _room_to_bluff(view, outlook)
        if not terms.ahead and chance.random() < bluffing:
            return _sized(view, bets, _BLUFF_HEAT + temperament.lavishness, chance)
    if not view.to_call or terms.sure:
        return passive
    calling = chance.random() < _step(terms.worth * temperament.curiosity - 1, 0.25)
    return passive if calling else FOLD


def draw_terms(view: SeatView, winning: float) -> Terms:
    """For draw poker, with its large antes and its two rounds."""
    fair_share = 1 / len(view.live)
    lead = (winning - fair_share) / (1 - fair_share)
    calls = 1 + _OTHERS_CALL * (len(view.live) - 2)
    price = view.to_call / (view.pot + view.to_call * calls) if view.to_call else 1
    if view.street + 1 < len(view.variant.streets):
        price *= _STILL_TO_PAY
    return Terms(lead >= 0, lead - _lead_needed(view), winning / price, winning > _NEVER_FOLDS)


def _lead_needed(view: SeatView) -> float:
    """A lead runs from 0, for an even share of the pots, to 1 for all of them."""
    return (_LEAD_TO_RAISE if view.to_call else _LEAD_TO_BET)[view.street > 0]


def _room_to_bluff(view: SeatView, outlook: Outlook) -> float:
    room = outlook.weakness * float((len(view.live) - 1) ** -0.6)
    return room * _BLUFF_RAISE if view.to_call else room


def _sized(view: SeatView, bets: list[Action], heat: float, chance: Random) -> Action:
    """The hotter, the larger; but any size may come from any hand, and few dwarf the pot."""
    heat, last = min(max(heat, 0.12), 0.85), len(bets) - 1
    weights = [
        comb(last, size) * heat**size * (1 - heat) ** (last - size) * min(1, view.pot / bet.amount)
        for size, bet in enumerate(bets)
    ]
    return chance.choices(bets, weights)[0]


def _step(excess: float, width: float) -> float:
    """Rises from 0 to 1 as the excess passes zero, mostly within the width either side."""
    return 0.5 + 0.5 * tanh(excess / width)
