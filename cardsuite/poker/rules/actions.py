"""What a player can do, and its notation: `check`, `raise 25`, `discard 2c 7h`."""

from typing import Literal, NamedTuple, get_args

from cardsuite.core.cards import parse_cards, spell
from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.language import tr
from cardsuite.poker.rules.ranking import Cards

Verb = Literal["fold", "check", "call", "bet", "raise", "bring-in", "discard"]
AGGRESSIVE = ("bet", "raise")


class IllegalActionError(BadInputError):
    """The rules do not allow an action."""


class Action(NamedTuple):
    verb: Verb
    amount: int = 0
    """What a call, a bet or the bring-in costs, or what a raise adds beyond the call."""
    cards: Cards = ()
    """What a discard throws."""

    def __str__(self) -> str:
        return spell([self.verb, *([self.amount] if self.amount else self.cards)])


FOLD = Action("fold")
CHECK = Action("check")


def discard(cards: Cards) -> Action:
    return Action("discard", 0, cards)


def parse_action(text: str) -> Action:
    word, _, rest = text.partition(" ")
    if word == "discard":
        return discard(parse_cards(rest))
    for verb in get_args(Verb):
        if verb == word and (not rest or (rest.isdecimal() and len(rest) < 20)):
            return Action(verb, int(rest or 0))
    raise BadInputError(tr("{text} is not an action", text=quoted(text)))
