"""Which starting hands an opponent plays."""

from random import Random
from typing import NamedTuple

from cardsuite.poker.equity.starting_hands import share_above
from cardsuite.poker.equity.strength import holding_of
from cardsuite.poker.opponents.character import Style
from cardsuite.poker.opponents.heuristic.betting_so_far import BettingSoFar, opening_top
from cardsuite.poker.opponents.heuristic.tells import holdings_above
from cardsuite.poker.rules.actions import FOLD, Action
from cardsuite.poker.rules.lowball import AceToFive
from cardsuite.poker.rules.ranking import high_rank
from cardsuite.poker.rules.seat_view import SeatView
from cardsuite.poker.rules.variant import Variant

_USUAL_OPENING_PRICE, _USUAL_CALLING_PRICE, _USUAL_LIMIT_PRICE = 0.4, 0.3, 0.265
"""As parts of the pot. At such a price, the usual hands are played."""
_LIMPER = 0.8
"""What a rival who has only called counts for, beside one who has yet to act."""
_BETTER_DOOR, _WORSE_DOOR = 1.4, 0.55
"""The same for a rival in stud, by how its card showing compares with the seat's own."""
_SHORT = 7
"""In big blinds, beyond twice the pot."""
_PUSHING = 0.85
"""What the odds of playing a hand are multiplied by, if that takes nine big blinds."""
_DRAW_GAME = 2.0
"""The same where there is only one more round to pay for."""
_PREMIUM = 0.033
_STRAY_RAISE = 0.3


class Selection(NamedTuple):
    """How well a skill chooses its starting hands."""

    opening: float
    """What the odds of playing a hand are multiplied by, where nobody has raised."""
    calling: float
    """The same against a raise."""
    position: float
    """From 0, for playing alike from every seat, to 1."""
    guessing: float
    """How much of its opinion of a hand is chance, from 0 to 1. The best are always known."""
    reads_cards_showing: bool = False
    raises_first_in: bool = False
    """At limit, whether it raises with any hand that it plays, if nobody has entered."""


SOUND_SELECTION = Selection(
    opening=1.22,
    calling=1.0,
    position=1.0,
    guessing=0.04,
    reads_cards_showing=True,
    raises_first_in=True,
)


class Entry(NamedTuple):
    """A starting hand beside those that are worth playing here."""

    above: float
    """The share of hands that the player takes to be better."""
    top: float
    """The best part of all hands that it would play."""
    is_premium: bool
    """Whether the hand is so good that everyone looks further, however much has been raised."""

    @property
    def plays(self) -> bool:
        return self.above < self.top or self.is_premium


def entry(betting: BettingSoFar, selection: Selection, style: Style, rng: Random) -> Entry:
    view = betting.view
    short = is_short(view)
    if view.variant.discards:
        above = holdings_above()[holding_of(view.cards)]
    else:
        above = share_above(view.variant, view.cards, all_in=short)
    is_premium = above < _PREMIUM
    # With few chips the right hands are much the same for everyone.
    licence = 0.5 if short else 1
    guessing = selection.guessing * licence**2
    above = min(above * (1 + 2.5 * guessing), above + guessing * (rng.random() - above))
    top, factor = _calling(betting) if betting.raisers else _opening(betting, selection)
    # With two ways to win, or many antes, a weak player sees something in more hands.
    is_tempting = is_hi_lo(view.variant) or (view.variant.bring_in and view.dealt_in > 2)
    calling = selection.calling ** (2 if is_tempting else 1)
    factor *= (calling if betting.raisers else selection.opening) * style.entering**licence
    if view.variant.discards:
        factor *= _DRAW_GAME
    return Entry(above, top * factor / (1 - top + top * factor), is_premium)


def true_to_style(view: SeatView, action: Action, style: Style, rng: Random) -> Action:
    """For the Expert, which has its own choice of starting hands. Loose calls with more, and Tight
    gives up the worst."""
    if style.entering == 1:
        return action
    if view.street or (betting := BettingSoFar(view)).has_entered:
        return action
    plays = entry(betting, SOUND_SELECTION, style, rng).plays
    if style.entering > 1:
        return view.allowed.check_or_call if plays and action == FOLD else action
    return action if plays else view.allowed.check_or_fold


def is_hi_lo(variant: Variant) -> bool:
    return any(isinstance(ranking, AceToFive) for ranking in variant.rankings[1:])


def is_short(view: SeatView) -> bool:
    """Whether so little is at stake that the choice is between all in and folding."""
    bets = 1 if view.variant.is_limit else _SHORT
    return view.behind() <= bets * view.variant.small_bet + 2 * view.pot


def raisers_top(betting: BettingSoFar) -> float:
    """The starting hands of the rival who has shown most strength."""
    top = min(betting.starting_tops().values())
    return min(top + betting.wildness * max(0.6 - top, 0), 0.72)


def stray(betting: BettingSoFar, style: Style, raising: Action | None, rng: Random) -> Action:
    """For a hand that is not worth playing. While that is cheap, now and then it is played."""
    allowed = betting.view.allowed
    if betting.raisers or is_short(betting.view) or rng.random() >= style.bluffing**1.65:
        return allowed.check_or_fold
    return raising if raising and rng.random() < _STRAY_RAISE else allowed.check_or_call


def _opening(betting: BettingSoFar, selection: Selection) -> tuple[float, float]:
    """The usual top where nobody has raised, and what its odds are multiplied by here."""
    view, bet = betting.view, betting.view.variant.small_bet
    threats = sum(
        (_LIMPER if seat in betting.callers else 1)
        * (_door_threat(view, seat) if selection.reads_cards_showing else 1)
        for seat in view.rivals
    )
    rivals = threats**selection.position * (0.6 * view.dealt_in) ** (1 - selection.position)
    cost = (view.to_call + bet) / 2
    limped = _LIMPER * sum([view.put_in[seat] for seat in betting.callers])
    factor = _USUAL_OPENING_PRICE * (view.pot - limped + cost) / cost
    if not is_short(view):
        return opening_top(rivals, view.dealt_in), factor * (1.5 if view.dealt_in == 2 else 1)
    stake = max(view.to_call + view.behind(), 1) / bet
    return min(opening_top(rivals, view.dealt_in), 0.58), factor * _PUSHING * max(9 / stake, 1)


def _calling(betting: BettingSoFar) -> tuple[float, float]:
    """The same against a bet or raise."""
    view = betting.view
    cost = max(view.to_call, 1)
    price = cost / (view.winnable(cost) + cost)
    waiting = len(view.rivals) - len(betting.contenders)
    crowd = 1 + 0.1 * waiting + 0.25 * len(betting.callers)
    usual = _USUAL_LIMIT_PRICE if view.variant.is_limit else _USUAL_CALLING_PRICE
    factor = (usual / price) ** 2 / crowd
    # However cheap the call, a round with several raises is likely to see more.
    raises = len(betting.raisers)
    return raisers_top(betting), min(factor, 1.2 / raises) if raises > 1 else factor


def _door_threat(view: SeatView, seat: int) -> float:
    if not view.up[seat]:
        return 1
    own, other = view.up[view.seat][0], view.up[seat][0]
    lows = [isinstance(ranking, AceToFive) for ranking in view.variant.rankings]
    lower = other.rank <= own.rank or other.rank < 7
    higher = high_rank(other) >= high_rank(own)
    return _BETTER_DOOR if (lower if any(lows) else higher) else _WORSE_DOOR
