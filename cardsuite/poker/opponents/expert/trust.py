"""How far a seat's proven errors pay for leaving balanced play. No NumPy.

There are two proofs. A ledger shows losses too large for luck, which takes hundreds of hands. A
sequential test shows a gross error in a few. Either way, trust ends when the ledger is spent.
"""

from collections.abc import Iterator, Mapping, Sequence
from math import log, sqrt

from cardsuite.poker.opponents.expert.spots import SeenAction
from cardsuite.poker.rules.actions import AGGRESSIVE
from cardsuite.poker.rules.seat_view import Outcome

_GROSS_ERRORS = {
    "staying": (0.86, 0.99),
    "folding": (0.62, 0.92),
    "waiting": (0.75, 0.98),
    "raising": (0.62, 0.97),
    "raising big bets": (0.9, 0.995),
    "overbetting": (0.7, 0.97),
    "underbetting": (0.3, 0.95),
}
"""The most that a sound player does each thing, and how often one does it who has the fault. Where
a stack can be lost in one hand, a false proof costs more, so the bounds on aggression are wider."""
_SUSPECTED, _PROVEN, _MOST_EVIDENCE = 4.0, 6.0, 8.0
"""Logarithms of a likelihood ratio. The cap lets a proof collapse as soon as the fault stops."""
_OVERBET, _UNDERBET = 1.3, 0.3
"""As parts of the pot."""

_LEDGER = "ledger lost", "ledger won", "ledger swings", "ledger hands"
"""In small bets, the net loss or the net gain, and the sum of the results' squares."""
_MEMORY = 0.9998
"""What is left of the ledger after one more hand."""
_LUCK, _BEYOND_DOUBT = 1.5, 2.8
"""In standard deviations: the losses that prove nothing, and those that earn full trust."""
_MOST_SPREAD = 16.0
"""In swings of one hand. Luck goes on growing, but a seat can win back only what it has lost above
the bar, and that comes to ever less a hand."""
_PRIOR_SWINGS = 100.0
_ALLOWANCE, _RUNNING_OUT = 7.0, 2.0
"""In swings of one hand: what a seat with a gross error may win, and the last of that."""
_MOST = 1e9


def trust_in(record: Mapping[str, float]) -> float:
    """From 0 for a stranger or a sound player, to 1."""
    lost, won, swings, hands = _ledger(record)
    spread = sqrt(swings + _PRIOR_SWINGS)
    swing = spread / sqrt(hands + 1)
    by_losses = ((lost - won) / min(spread, _MOST_SPREAD * swing) - _LUCK) / (_BEYOND_DOUBT - _LUCK)
    evidence = max([record.get(f"evidence of {error}", 0.0) for error in _GROSS_ERRORS])
    proof = (evidence - _SUSPECTED) / (_PROVEN - _SUSPECTED)
    allowance_left = ((lost - won) / swing + _ALLOWANCE) / _RUNNING_OUT
    return min(max(by_losses, min(proof, allowance_left), 0.0), 1.0)


def add_to_trust(
    record: dict[str, float], outcome: Outcome, seat: int, choices: Sequence[SeenAction]
) -> None:
    """Enter a seat's result and choices of one hand."""
    dealt_in = len(outcome.stacks) - outcome.stacks.count(None)
    # A pot that is carried from one hand to the next is nobody's gain or loss.
    gain = (outcome.won[seat] - sum(outcome.won) / dealt_in) / outcome.variant.small_bet
    lost, won, swings, hands = _ledger(record)
    lost = (lost - won) * _MEMORY - gain
    entries = lost, -lost, swings * _MEMORY**2 + gain**2, hands * _MEMORY**2 + 1
    for key, entry in zip(_LEDGER, entries, strict=True):
        record[key] = round(min(max(entry, 0.0), _MOST), 2)
    for choice in choices:
        for error, did in _chances_to_err(outcome, choice, dealt_in):
            (sound, faulty), key = _GROSS_ERRORS[error], f"evidence of {error}"
            step = log(faulty / sound if did else (1 - faulty) / (1 - sound))
            record[key] = round(min(max(record.get(key, 0.0) + step, 0.0), _MOST_EVIDENCE), 2)


def _ledger(record: Mapping[str, float]) -> list[float]:
    return [min(record.get(key, 0.0), _MOST) for key in _LEDGER]


def _chances_to_err(
    outcome: Outcome, choice: SeenAction, dealt_in: int
) -> Iterator[tuple[str, bool]]:
    """Each gross error on which a choice bears, and whether the choice fits it."""
    variant, spot, (verb, amount, _) = outcome.variant, choice.spot, choice.action
    if spot.price:
        yield "staying", verb != "fold"
        if spot.street or (dealt_in == 2 and not variant.discards):
            yield "folding", verb == "fold"
    needs_openers = variant.openers and not (spot.street or spot.price)
    if choice.may_raise and not needs_openers:
        # To fold most starting hands is no sign of a player who never bets.
        if verb != "fold":
            yield "waiting", verb not in AGGRESSIVE
        yield "raising" if variant.is_limit else "raising big bets", verb in AGGRESSIVE
    if verb in AGGRESSIVE and not variant.is_limit:
        yield "overbetting", amount > _OVERBET * choice.pot
        # The least bet into a small pot is not small, and nor need the least raise be.
        small = amount < _UNDERBET * choice.pot
        if small or (verb == "bet" and amount > variant.small_bet):
            yield "underbetting", small
