"""The kind of each choice that loses chips, and the kinds that have cost a player the most."""

from dataclasses import dataclass, field
from heapq import heappush, heappushpop, nlargest
from typing import NamedTuple

from cardsuite.core.language import tr
from cardsuite.poker.advice.records import Judgement, Leak, Option
from cardsuite.poker.advice.situation import is_ahead, per_cent
from cardsuite.poker.rules.actions import AGGRESSIVE, Action
from cardsuite.poker.rules.seat_view import SeatView
from cardsuite.poker.rules.wording import in_symbols

MOST_EXAMPLES = 100


def leak_of(view: SeatView, taken: Option, best: Action) -> Leak:
    verb, bets = taken.action.verb, taken.action.verb in AGGRESSIVE
    if verb == "discard":
        return Leak.BAD_DRAWS
    if verb == best.verb:
        more = taken.action.amount > best.amount
        return Leak.BETTING_TOO_MUCH if more else Leak.BETTING_TOO_LITTLE
    if not view.street:
        return _first_round_leak(view, taken.action, best)
    if verb == "fold":
        return Leak.FOLDING_EARLY if view.rounds_to_come else Leak.FOLDING_LATE
    if bets:
        return Leak.OVERPLAYING if is_ahead(view, taken.winning) else Leak.BAD_BLUFFS
    if best.verb in AGGRESSIVE:
        return Leak.MISSED_VALUE if is_ahead(view, taken.winning) else Leak.MISSED_BLUFFS
    if taken.winning >= per_cent(view.price):
        return Leak.LOOSE_CALLS
    return Leak.CHASING if view.rounds_to_come else Leak.PAYING_OFF


def _first_round_leak(view: SeatView, taken: Action, best: Action) -> Leak:
    if taken.verb == "fold":
        return Leak.FOLDING_STARTS
    if best.verb == "fold":
        raised = any(each.action.verb in AGGRESSIVE for each in view.history)
        return Leak.CALLING_RAISES if raised and taken.verb == "call" else Leak.WEAK_STARTS
    return Leak.OVERRAISED_STARTS if taken.verb in AGGRESSIVE else Leak.TIMID_STARTS


def leak_name(leak: Leak) -> str:
    return {
        Leak.WEAK_STARTS: tr("Playing weak starting hands"),
        Leak.CALLING_RAISES: tr("Calling a bet or raise with a weak starting hand"),
        Leak.FOLDING_STARTS: tr("Folding starting hands that are worth playing"),
        Leak.TIMID_STARTS: tr("Not raising in the first round when it pays"),
        Leak.OVERRAISED_STARTS: tr("Raising in the first round with too weak a hand"),
        Leak.CHASING: tr("Chasing cards without the odds"),
        Leak.PAYING_OFF: tr("Calling in the last round without the odds"),
        Leak.LOOSE_CALLS: tr("Calling when more is at stake than the pot odds show"),
        Leak.FOLDING_EARLY: tr("Giving up too soon, with cards to come"),
        Leak.FOLDING_LATE: tr("Folding too much in the last round"),
        Leak.MISSED_VALUE: tr("Not betting or raising when ahead"),
        Leak.MISSED_BLUFFS: tr("Passing up bluffs and semi-bluffs that pay"),
        Leak.OVERPLAYING: tr("Betting or raising good hands when a check or call gains more"),
        Leak.BAD_BLUFFS: tr("Betting or raising with too weak a hand"),
        Leak.BETTING_TOO_MUCH: tr("Making your bets too large"),
        Leak.BETTING_TOO_LITTLE: tr("Making your bets too small"),
        Leak.BAD_DRAWS: tr("Discarding the wrong cards"),
    }[leak]


class Example(NamedTuple):
    """One choice that lost chips."""

    big_blinds: float
    hand: int
    place: int
    """Among the hand's actions."""
    cards: str
    """The player's own and the board, as they then stood."""
    board: str
    taken: str
    better: str


@dataclass
class LeakTotal:
    """All the choices of one kind."""

    leak: Leak
    times: int = 0
    big_blinds: float = 0
    examples: list[Example] = field(default_factory=list)
    """The costliest, as a heap."""


class LeakTally:
    """Adds up a player's small losses and mistakes by kind. Its size is bounded."""

    def __init__(self) -> None:
        self._totals: dict[Leak, LeakTotal] = {}

    def add(self, hand: int, place: int, judgement: Judgement) -> None:
        if not (leak := judgement.leak):
            return
        advice, total = judgement.advice, self._totals.setdefault(leak, LeakTotal(leak))
        cost = judgement.loss / advice.view.variant.small_bet
        total.times += 1
        total.big_blinds += cost
        cards = in_symbols(advice.view.cards), in_symbols(advice.view.board)
        actions = advice.worths[judgement.taken][0], advice.worths[0][0]
        example = Example(cost, hand, place, *cards, *actions)
        (heappush if total.times <= MOST_EXAMPLES else heappushpop)(total.examples, example)

    def costliest(self, count: int) -> list[LeakTotal]:
        return nlargest(count, self._totals.values(), key=lambda each: each.big_blinds)
