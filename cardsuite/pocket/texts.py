"""The texts that Pocket Poker shows."""

from fractions import Fraction

from cardsuite.core.language import figure, tr
from cardsuite.pocket.advice import Advice
from cardsuite.pocket.rules import KEYS, Run, score


def dollars(amount: int | Fraction) -> str:
    """To the nearest cent, with no cents for whole dollars."""
    whole, cents = divmod(round(abs(Fraction(amount)) * 100), 100)
    # The two parts are written apart, because a float would lose the cents of a large sum.
    shown = figure(whole)
    if amount.denominator > 1:
        shown += figure(cents / 100, ".2f")[1:]
    return tr("–${figure}", figure=shown) if amount < 0 else tr("${figure}", figure=shown)


def prompt(run: Run) -> str:
    """The note's text: the hand so far, and what to do next."""
    if not (hand := run.hand):
        return tr("Type a bet and press Deal.")
    name = score(hand.digits).title
    if not hand.scored:
        if len(hand.replaced) == len(KEYS):
            return tr("{hand}. Press Score.", hand=name)
        return tr("{hand}. Replace digits with A to E, or press Score.", hand=name)
    if hand.gain > 0:
        result = tr("{hand}: you win {gain}.", hand=name, gain=dollars(hand.gain))
    else:
        result = tr("{hand}: you lose {loss}.", hand=name, loss=dollars(-hand.gain))
    again = tr("Deal bets {bet} again, or type a new bet.", bet=dollars(hand.bet))
    return f"{result}\n\n{again}"


def advice_text(advice: Advice, bet: int) -> str:
    keys, gain = [KEYS[key] for key in advice.keys], advice.gain * bet
    if not keys:
        play = tr("Keep them all and press Score.")
    elif len(keys) == 1:
        play = tr("Replace {key}.", key=keys[0])
    else:
        play = tr(
            "Replace {key} first. Probably next: {later}.", key=keys[0], later=", ".join(keys[1:])
        )
    outlook = tr("That wins {amount} on average.") if keys else tr("That wins {amount}.")
    if gain < 0:
        outlook = tr("That loses {amount} on average.") if keys else tr("That loses {amount}.")
    return f"{play}\n\n{outlook.format(amount=dollars(abs(gain)))}"
