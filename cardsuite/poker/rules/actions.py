"""What a player can do, and its notation: `check`, `raise 25`, `discard 2c 7h`."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args

from cardsuite.core.cards import parse_cards, spell
from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.language import tr
from cardsuite.core.memos import memo
from cardsuite.poker.rules.ranking import Cards

Verb = Literal["fold", "check", "call", "bet", "raise", "bring-in", "discard"]
AGGRESSIVE = ("bet", "raise")


class IllegalActionError(BadInputError):
    """The rules do not allow an action."""


class Action(NamedTuple):
    """One choice of a player."""

    verb: Verb
    amount: int = 0
    """What a call, a bet or the bring-in costs, or what a raise adds beyond the call."""
    cards: Cards = ()
    """What a discard throws."""

    def __str__(self) -> str:
        return spell([self.verb, *([self.amount] if self.amount else self.cards)])


FOLD = Action("fold")
CHECK = Action("check")


class LegalActions(NamedTuple):
    """The bets that are open to a seat. With the defaults, none is."""

    can_fold: bool = False
    can_check: bool = False
    call: int = 0
    """What a call costs; 0 if there is nothing to call."""
    bring_in: int = 0
    """What the bring-in costs, if the seat must either post it or bet."""
    raise_to: Sequence[int] = ()
    """The totals for the round that the seat may bet or raise to, from the least to the most: a
    `range`, or a tuple where the sizes are fixed. Empty if it may not bet or raise."""
    current_bet: int = 0
    """The total that a raise adds to; 0 until the round has a bet."""

    @property
    def check_or_call(self) -> Action:
        """The cheapest way to stay in, which may also be the bring-in."""
        if self.bring_in:
            return Action("bring-in", self.bring_in)
        return Action("call", self.call) if self.call else CHECK

    @property
    def check_or_fold(self) -> Action:
        """The cheapest action, which may also be the bring-in."""
        return FOLD if self.can_fold else self.check_or_call

    def nearest(self, total: int) -> int:
        """A total brought within the range of `raise_to`."""
        return min(max(total, self.raise_to[0]), self.raise_to[-1])

    def bet_or_raise(self, total: int) -> Action:
        """The action that makes the seat's total for the round one of `raise_to`."""
        return Action("raise" if self.current_bet else "bet", total - self.current_bet)

    def bets(self) -> list[Action]:
        """A bet or raise of each fixed size, or the least and the most of a range."""
        totals = self.raise_to
        if isinstance(totals, range) and len(totals) > 2:
            totals = totals[0], totals[-1]
        return [self.bet_or_raise(total) for total in totals]

    @memo(512)
    def actions(self) -> tuple[Action, ...]:
        """What to offer as buttons, from the cheapest up."""
        if self.can_fold:
            return FOLD, self.check_or_call, *self.bets()
        return (self.check_or_call, *self.bets()) if self.can_check or self.bring_in else ()

    def allows(self, action: Action) -> bool:
        verb, amount, cards = action
        if verb in AGGRESSIVE:
            total = self.current_bet + amount
            return total in self.raise_to and action == self.bet_or_raise(total)
        if verb == "call":
            return amount == self.call > 0 and not (cards or self.bring_in)
        if verb == "bring-in":
            return amount == self.bring_in > 0 and not cards
        return (self.can_fold and action == FOLD) or (self.can_check and action == CHECK)

    def refusal(self, action: Action) -> str:
        """What to say of an action that is not allowed."""
        bets = self.bets()
        if isinstance(self.raise_to, range) and len(bets) > 1 and action.verb == bets[0].verb:
            fault = tr("{action} is out of range: it must be from {least:,} to {most:,}")
            return fault.format(action=action, least=bets[0].amount, most=bets[-1].amount)
        legal = ", ".join(map(str, self.actions()))
        return tr("{action} is not one of {legal}", action=action, legal=legal)


def discard(cards: Cards) -> Action:
    return Action("discard", cards=cards)


def parse_action(text: str) -> Action:
    word, _, rest = text.partition(" ")
    if word == "discard":
        return discard(parse_cards(rest))
    for verb in get_args(Verb):
        if verb == word and (not rest or (rest.isdecimal() and len(rest) < 20)):
            return Action(verb, int(rest or 0))
    raise BadInputError(tr("{text} is not an action", text=quoted(text)))
