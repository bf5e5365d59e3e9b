"""A turn in words: the prompt, and the buttons' texts with `&` before each one's key."""

from fractions import Fraction
from typing import NamedTuple

from cardsuite.core.language import tr
from cardsuite.poker.rules.actions import CHECK
from cardsuite.poker.rules.bet_sizes import is_all_in, pot_bet
from cardsuite.poker.rules.seat_view import SeatView
from cardsuite.poker.rules.variant import FirstToBet


class Preset(NamedTuple):
    """A button that sets the size of a bet."""

    text: str
    name: str
    """For the screen reader, where the text is a sign."""
    total: int
    possible: bool = True


def turn_prompt(view: SeatView) -> str:
    if view.discarding:
        return tr("Click up to {count} cards to discard.", count=view.most_discards)
    if view.allowed.bring_in:
        if view.variant.streets[0].first is FirstToBet.HIGHEST_SHOWING:
            return tr("Your card is the highest: you bring it in.")
        return tr("Your card is the lowest: you bring it in.")
    if view.to_call:
        return tr("{amount:,} to call.", amount=view.to_call)
    if view.variant.openers and not view.street and view.allowed.actions() == (CHECK,):
        return tr("It takes a pair of Jacks or better to open.")
    return tr("Your turn.")


def range_in_words(view: SeatView) -> str:
    totals = view.allowed.raise_to
    if view.allowed.current_bet:
        return tr("Raise to between {least:,} and {most:,}.", least=totals[0], most=totals[-1])
    return tr("Bet between {least:,} and {most:,}.", least=totals[0], most=totals[-1])


def discard_text(count: int) -> str:
    return tr("&Discard {count}", count=count) if count else tr("&Discard None")


def call_text(cost: int) -> str:
    return tr("&Call {cost:,}", cost=cost) if cost else tr("&Check")


def stay_in_text(view: SeatView) -> str:
    """For the check, the call or the bring-in."""
    cost = view.allowed.check_or_call.amount
    text = tr("Bring &In {cost:,}", cost=cost) if view.allowed.bring_in else call_text(cost)
    all_in = view.variant.table_stakes and cost == view.stacks[view.seat]
    return tr("{action}, All In", action=text) if all_in else text


def bet_text(view: SeatView, total: int) -> str:
    if is_all_in(view, total) and not view.allowed.bring_in:
        return tr("All &In {total:,}", total=total)
    if view.allowed.current_bet:
        return tr("&Raise to {total:,}", total=total)
    if view.variant.bring_in and not view.street:
        return tr("Co&mplete to {total:,}", total=total)
    return tr("&Bet {cost:,}", cost=total)


def presets(view: SeatView) -> list[Preset]:
    """Parts of the pot, and the whole stack, which in pot-limit can seldom be bet."""
    most = view.allowed.raise_to[-1]
    return [
        Preset("½", tr("Half the pot"), pot_bet(view, Fraction(1, 2))),
        Preset("¾", tr("Three quarters of the pot"), pot_bet(view, Fraction(3, 4))),
        Preset(tr("Pot"), tr("The whole pot"), pot_bet(view, Fraction(1))),
        Preset(tr("All &In"), "", most, is_all_in(view, most)),
    ]
