"""Bonehead, Fair and Good: how each estimates its chance of winning, and how each discards."""

from abc import ABC, abstractmethod
from random import Random

from cardsuite.core.memos import memo
from cardsuite.poker.equity.starting_hands import starting_share
from cardsuite.poker.equity.strength import holding_of, share_beaten
from cardsuite.poker.opponents.character import Style
from cardsuite.poker.opponents.heuristic.betting_so_far import BettingSoFar
from cardsuite.poker.opponents.heuristic.big_bet import (
    BigBetThresholds,
    Respect,
    first_round_bet,
    later_bet,
)
from cardsuite.poker.opponents.heuristic.entering import (
    SOUND_SELECTION,
    Selection,
    entry,
    is_hi_lo,
    stray,
)
from cardsuite.poker.opponents.heuristic.tells import (
    chance_after_draw,
    chance_before_draw,
    range_of,
    rival_tells,
    unknown_range,
)
from cardsuite.poker.opponents.heuristic.wagering import (
    Estimate,
    Thresholds,
    choose_bet,
    draw_poker_margins,
    room_margins,
)
from cardsuite.poker.rules.actions import AGGRESSIVE, Action, discard
from cardsuite.poker.rules.draws import SPARE_CARDS, stands_pat, usual_discard
from cardsuite.poker.rules.ranking import Cards, Kind, arranged, kind_of, least_value, value
from cardsuite.poker.rules.seat_view import SeatView

_TOO_WEAK_TO_CALL = least_value(Kind.PAIR, 13)
"""Anything below a pair of Kings."""
_STEALS = {1: 3.0, 2: 1.5}
"""How much better a bluff before the draw is against so few rivals."""
_LOOKS_STRONG: dict[int | None, float] = {0: 20, 1: 1.5}
"""How much better a bluff is after drawing so few cards."""
_FIRST_ROUND_DOUBT = 0.1
"""The chance that a rival's betting in the first round means nothing."""
_FIRST_IN_MARGIN = 0.06
"""With this, the first into a pot mostly raises."""
_CREDULITY = 1.3
"""How much wider than it is a weak player takes a raiser's choice of hands to be."""
_WISHFUL_STAKE = 30
"""In big blinds. The nearer a call is to this, or to half its stack, the less a Bonehead hopes."""


class HeuristicPlayer(ABC):
    """The skill estimates the chance of winning, and the style decides what to stake on it."""

    thresholds: Thresholds
    """For the poker room's limit games without a draw."""
    draw_thresholds: Thresholds
    """For those with one."""
    hi_lo_thresholds: Thresholds
    """For those in which a low takes half, with three or more dealt in: few hands are far ahead."""
    big_bet_thresholds: BigBetThresholds
    selection: Selection
    watchfulness: float = 0
    """In no-limit and pot-limit, as for `BettingSoFar`."""

    def __init__(self, style: Style) -> None:
        self.style = style

    def choose(self, view: SeatView, rng: Random) -> Action:
        if view.discarding:
            return discard(self.throw(view, rng))
        return self.decide(view, self.estimate(view, rng), rng)

    def estimate(self, view: SeatView, rng: Random) -> Estimate:
        """The costly part of a choice."""
        if view.variant.is_limit or view.variant.discards:
            return self._limit_estimate(view, rng)
        return self._big_bet_estimate(BettingSoFar(view, self.watchfulness), rng)

    def decide(self, view: SeatView, estimate: Estimate, rng: Random) -> Action:
        """The bet that follows from an estimate, with some chance in it."""
        style, winning = self.style, estimate.winning
        if _is_draw_poker(view):
            return choose_bet(view, estimate, draw_poker_margins(view, winning), style, rng)
        if view.variant.is_limit or view.variant.discards:
            return self._limit_bet(view, estimate, rng)
        betting, thresholds = BettingSoFar(view, self.watchfulness), self.big_bet_thresholds
        if view.street:
            return later_bet(betting, estimate, thresholds, style, rng)
        start = entry(betting, self.selection, style, rng)
        return first_round_bet(betting, start, estimate, thresholds, style, rng)

    def _limit_bet(self, view: SeatView, estimate: Estimate, rng: Random) -> Action:
        margins = room_margins(view, estimate.winning, self._thresholds(view))
        if not view.street and not (betting := BettingSoFar(view)).has_entered:
            if not entry(betting, self.selection, self.style, rng).plays:
                return stray(betting, self.style, next(iter(view.allowed.bets()), None), rng)
            # Only the cards showing can be a reason to fold a hand that is worth playing.
            if not (betting.raisers and view.up[view.seat] and self.selection.reads_cards_showing):
                margins = margins._replace(never_folds=True)
            is_first = not (betting.raisers or betting.callers or view.variant.discards)
            if is_first and self.selection.raises_first_in:
                margins = margins._replace(betting=max(margins.betting, _FIRST_IN_MARGIN))
        return choose_bet(view, estimate, margins, self.style, rng)

    def _thresholds(self, view: SeatView) -> Thresholds:
        if view.variant.discards:
            return self.draw_thresholds
        splits = is_hi_lo(view.variant) and view.dealt_in > 2
        return self.hi_lo_thresholds if splits else self.thresholds

    @abstractmethod
    def _limit_estimate(self, view: SeatView, rng: Random) -> Estimate: ...

    @abstractmethod
    def _big_bet_estimate(self, betting: BettingSoFar, rng: Random) -> Estimate: ...

    def throw(self, view: SeatView, rng: Random) -> Cards:
        return sound_discard(view)


class Bonehead(HeuristicPlayer):
    """Mostly guesses, though even a Bonehead knows a hand that can hardly lose."""

    thresholds = Thresholds(opening=0.4, betting=0.4, raising=0.7, reraising=0.2, calling=-0.2)
    draw_thresholds = thresholds
    hi_lo_thresholds = Thresholds(
        opening=0.2, betting=-0.1, raising=0.5, reraising=0.2, calling=0.7
    )
    """With two hands to keep track of, it bets and gives up more at random."""
    big_bet_thresholds = BigBetThresholds(
        opening=0.2, reraising=0.15, betting=0.9, raising=0.93, largeness=0.2, size_tell=0.2
    )
    selection = Selection(opening=1.04, calling=1.8, position=0.2, guessing=0.8)
    respect = Respect(bet=1.0, size=0.3)

    def _big_bet_estimate(self, betting: BettingSoFar, rng: Random) -> Estimate:
        """It hopes that any pair or draw is good, until a call would cost much."""
        view = betting.view
        estimate = _by_bet_sizes(betting, self.respect, rng)
        dear = min(_WISHFUL_STAKE * view.variant.small_bet, (view.stacks[view.seat] or 1) / 2)
        sober = min(0.35 + view.to_call / dear, 1)
        return estimate._replace(winning=estimate.winning**sober, bluffing=0.6)

    def _limit_estimate(self, view: SeatView, rng: Random) -> Estimate:
        guess = rng.random() ** 1.3 * 2 / len(view.live)
        winning = chance_against_unknown(view, rng)
        if _is_draw_poker(view):
            weight = 0.7 if stands_pat(view.cards) else 0.25
        else:
            weight = 0.7 if winning > 0.97 else 0.15
        hunch = weight * winning + (1 - weight) * guess + 0.04
        if view.variant.discards or not view.to_call:
            return Estimate(hunch)
        # It hopes enough to call, but raises only with something, and keeps a fine hand.
        even = 1 / len(view.live)
        return Estimate(min(hunch, even) if winning < even else max(hunch, winning / 2))

    def throw(self, view: SeatView, rng: Random) -> Cards:
        """Often it keeps what is made already, and a random number of the other cards."""
        if rng.random() >= 0.4 or stands_pat(view.cards):
            return sound_discard(view)
        spare = SPARE_CARDS.get(kind_of(value(view.cards)), 3)
        return arranged(view.cards)[-rng.randint(1, spare) :]


class Fair(HeuristicPlayer):
    """Weighs its cards against unknown ones, so it is slow to bet, and at limit quick to call.

    It believes a large bet. At Draw Poker it takes any bet for one rival more.
    """

    thresholds = Thresholds(opening=0.15, betting=0.9, raising=1.2, reraising=0.4, calling=-0.2)
    draw_thresholds = thresholds._replace(raising=1.0, calling=-0.5)
    hi_lo_thresholds = thresholds._replace(betting=1.3, raising=1.7, calling=-1.4)
    """It calls as if half the pot were the whole, and bets only to win both."""
    big_bet_thresholds = BigBetThresholds(
        opening=0.75, reraising=0.1, betting=0.74, raising=0.8, largeness=0.15, size_tell=0.2
    )
    selection = Selection(opening=0.9, calling=1.8, position=0.7, guessing=0.15)
    respect = Respect(bet=2.2, size=1.5)
    watchfulness = 0.35

    def _big_bet_estimate(self, betting: BettingSoFar, rng: Random) -> Estimate:
        return _by_bet_sizes(betting, self.respect, rng)._replace(bluffing=0.3)

    def _limit_estimate(self, view: SeatView, rng: Random) -> Estimate:
        if _is_draw_poker(view):
            rivals = len(view.live) if view.to_call else len(view.live) - 1
            return Estimate(_draw_chance(view, rivals + view.street))
        return Estimate(chance_against_unknown(view, rng))


class Good(HeuristicPlayer):
    """Reads each rival's bets, draw and cards showing, bluffs the weak, and disguises its draw."""

    thresholds = Thresholds(opening=0.15, betting=0.3, raising=0.7, reraising=0.25, calling=-0.2)
    draw_thresholds = Thresholds(
        opening=0.5, betting=0.6, raising=0.7, reraising=0.15, calling=0.25
    )
    """The pots are small beside the bets, so it pays to wait."""
    hi_lo_thresholds = thresholds._replace(betting=0.2, raising=0.5, calling=-0.1)
    big_bet_thresholds = BigBetThresholds(
        opening=1.1, reraising=0.27, betting=0.48, raising=0.68, largeness=0.4, size_tell=0
    )
    selection = SOUND_SELECTION
    watchfulness = 1

    def _big_bet_estimate(self, betting: BettingSoFar, rng: Random) -> Estimate:
        if not betting.view.street:
            return Estimate(_first_round_share(betting, betting.contenders))
        from cardsuite.poker.opponents.heuristic.big_bet_estimates import against_ranges

        return against_ranges(betting, rng)

    def _limit_estimate(self, view: SeatView, rng: Random) -> Estimate:
        if view.variant.discards:
            ranges = [range_of(tells) for tells in rival_tells(view)]
            if not view.street:
                winning = chance_before_draw(holding_of(view.cards), ranges)
                return Estimate(winning, _STEALS.get(len(ranges), 1))
            all_weak = chance_after_draw(_TOO_WEAK_TO_CALL, ranges)
            bluffing = 3 * all_weak * _LOOKS_STRONG.get(view.drew[view.seat], 1)
            return Estimate(chance_after_draw(value(view.cards), ranges), bluffing)
        if _before_the_flop(view):
            return Estimate(_first_round_share(BettingSoFar(view), view.rivals))
        from cardsuite.poker.opponents.heuristic.playouts import chance_with_tells

        is_wanted = _rival_bet_lately(view) or is_hi_lo(view.variant)
        return Estimate(chance_with_tells(view, rng), 0.3 if is_wanted else 1.5)

    def throw(self, view: SeatView, rng: Random) -> Cards:
        roll, bluffing = rng.random(), self.style.bluffing
        kind, thrown = kind_of(value(view.cards)), sound_discard(view)
        if kind is Kind.RUNT and len(view.live) == 2 and roll < bluffing and _bet_last(view):
            return ()
        # With a kicker kept, a pair looks like three of a kind, and three like two pair.
        keeps_a_kicker = {Kind.PAIR: bluffing / 2, Kind.THREE_OF_A_KIND: 0.3}.get(kind, 0)
        return thrown[1:] if roll < keeps_a_kicker and len(thrown) > 1 else thrown


def sound_discard(view: SeatView) -> Cards:
    """The usual discard, except that a high pair is not broken."""
    if holding_of(view.cards).startswith(Kind.PAIR.label):
        return arranged(view.cards)[2:]
    return usual_discard(view.cards, view.variant.four_to_an_ace)


def chance_against_unknown(view: SeatView, rng: Random) -> float:
    """The chance of beating every rival, if nothing is known of any."""
    rivals = len(view.live) - 1
    if view.variant.discards:
        return _draw_chance(view, rivals)
    if _before_the_flop(view):
        return starting_share(view.variant, view.cards, [1.0] * rivals)
    from cardsuite.poker.opponents.heuristic.playouts import chance_without_tells

    return chance_without_tells(view, rivals, rng)


def _by_bet_sizes(betting: BettingSoFar, respect: Respect, rng: Random) -> Estimate:
    """For a player who takes a large bet for a strong hand, though not strong enough."""
    if not betting.view.street:
        return Estimate(_first_round_share(betting, betting.contenders, _CREDULITY))
    from cardsuite.poker.opponents.heuristic.big_bet_estimates import against_bet_sizes

    return against_bet_sizes(betting, respect, rng)


def _first_round_share(betting: BettingSoFar, rivals: list[int], widening: float = 1) -> float:
    view, tops = betting.view, betting.starting_tops(widening)
    doubt = _FIRST_ROUND_DOUBT + betting.wildness
    return starting_share(view.variant, view.cards, [tops[seat] for seat in rivals], doubt)


def _draw_chance(view: SeatView, rivals: int) -> float:
    """In a game with a draw, the chance of beating so many unknown hands."""
    if view.street:
        return share_beaten(value(view.cards)) ** rivals
    return _holding_chance(holding_of(view.cards), rivals)


@memo()
def _holding_chance(holding: str, rivals: int) -> float:
    return chance_before_draw(holding, [unknown_range()] * rivals)


def _is_draw_poker(view: SeatView) -> bool:
    """Rather than one of the poker room's games."""
    return view.variant.id == "draw"


def _before_the_flop(view: SeatView) -> bool:
    return not view.street and bool(view.variant.board_size)


def _bet_last(view: SeatView) -> bool:
    """Whether the last bet or raise was this seat's."""
    leaders = [acted.seat for acted in view.history if acted.action.verb in AGGRESSIVE]
    return leaders[-1:] == [view.seat]


def _rival_bet_lately(view: SeatView) -> bool:
    """Whether a rival has bet or raised in this round or the one before."""
    return any(
        seat != view.seat and street >= view.street - 1 and action.verb in AGGRESSIVE
        for seat, street, action, _ in view.history
    )
