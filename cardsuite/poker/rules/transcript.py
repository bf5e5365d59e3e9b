"""What a history tells the engine about a hand, and how an online room pays its pots."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from cardsuite.core.cards import Card
from cardsuite.poker.rules.events import Won
from cardsuite.poker.rules.ranking import Cards
from cardsuite.poker.rules.showdown import Claims, Pot, pay, split


class Turn(NamedTuple):
    """When an action was taken, and by whom."""

    street: int
    seat: int
    folds: bool


class Transcript(NamedTuple):
    """What a history fixes of a hand, apart from its actions."""

    stacked: Mapping[int | None, Sequence[Card]] = MappingProxyType({})
    """The cards of each seat, and under None the board's, in order. The pack has none of them."""
    mucks: tuple[int, ...] = ()
    """The seats that give up at the showdown."""
    withheld: frozenset[Card] = frozenset()
    """These are not shown at the showdown, and win nothing."""
    unknown: frozenset[Card] = frozenset()
    """These stand in for cards that were not recorded, and win nothing."""
    unseen: tuple[int, ...] = ()
    """The seats that were dealt an unknown card. They are believed if they open or draw four."""
    dead_blinds: Mapping[int, int] = MappingProxyType({})
    """By seat. They go to the main pot, and count towards no call."""
    turns: Sequence[Turn] = ()
    """Of each action of an `online` hand, in which a player may fold out of turn, or all in."""
    reruns: tuple[Cards, ...] = ()
    """For each further board, the cards that take the place of the first one's last."""
    rake: int = 0
    raked_pots: tuple[int, ...] = ()
    """What the main pot and each side pot hold after the rake, where that is known."""
    smallest_chip: int = 1
    """Online, a pot is split no finer than this."""
    cash_outs: Mapping[int, int] = MappingProxyType({})
    """What the house pays a seat in place of its winnings."""

    def counted(self, cards: Cards) -> Cards:
        """Those that count at the showdown."""
        return tuple([c for c in cards if c not in self.unknown and c not in self.withheld])


def online_payouts(
    pots: Sequence[Pot], runs: Sequence[Mapping[int, Claims]], transcript: Transcript
) -> list[Won]:
    """Each board takes an equal part of every raked pot. `runs` has the claims on each board.

    A pot that nobody claims goes to the last of its seats, who was the last to give up.
    """
    paid, chip = [], transcript.smallest_chip
    amounts = _after_rake([pot.amount for pot in pots], transcript)
    for run, claims in enumerate(runs):
        for number, pot in reversed(list(enumerate(pots))):
            _, part = split(amounts[number], range(len(runs)), chip)[run]
            if seats := tuple(seat for seat in pot.seats if seat in claims):
                parts = pay(Pot(part, seats), claims, chip)
            else:
                parts = [Won(split(part, pot.seats[-1:]), None)]
            which_pot, which_run = number if len(pots) > 1 else None, run if len(runs) > 1 else None
            paid += [won._replace(pot=which_pot, run=which_run) for won in parts]
    return paid


def _after_rake(amounts: Sequence[int], transcript: Transcript) -> Sequence[int]:
    """The history's own figures if they fit; otherwise each pot pays in proportion."""
    given, rake, total = transcript.raked_pots, transcript.rake, sum(amounts)
    fits = len(given) == len(amounts) and all(map(int.__le__, given, amounts))
    if fits and sum(given) == total - rake:
        return given
    sides = [amount * (total - rake) // total for amount in amounts[1:]]
    return [total - rake - sum(sides), *sides]
