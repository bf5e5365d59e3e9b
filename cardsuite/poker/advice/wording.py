"""Advice in words, under the name of whoever gives it."""

from collections.abc import Callable

from cardsuite.core.language import figure, tr
from cardsuite.poker.advice.advisers import adviser
from cardsuite.poker.advice.records import Judgement
from cardsuite.poker.equity.chances import ratio
from cardsuite.poker.rules.actions import AGGRESSIVE, Action
from cardsuite.poker.rules.bet_sizes import is_all_in
from cardsuite.poker.rules.seat_view import SeatView
from cardsuite.poker.rules.variant import Variant
from cardsuite.poker.rules.wording import in_symbols

Money = Callable[[int], str]
"""Writes a number of chips."""


def advice_title(variant: Variant) -> str:
    return tr("The Expert’s advice") if adviser(variant) == "expert" else tr("Advice from Good")


def in_the_imperative(action: Action, view: SeatView, money: Money = figure) -> str:
    """An action as advice, in the words of its button."""
    if action.verb == "discard":
        cards = in_symbols(action.cards)
        return tr("Discard {cards}", cards=cards) if cards else tr("Stand pat")
    if action.verb in AGGRESSIVE and view.variant.table_stakes:
        total = view.allowed.current_bet + action.amount
        if is_all_in(view, total) and not view.variant.is_limit:
            return tr("All in {amount}", amount=money(total))
        if action.verb == "raise":
            return tr("Raise to {amount}", amount=money(total))
    return {
        "fold": tr("Fold"),
        "check": tr("Check"),
        "call": tr("Call {amount}"),
        "bet": tr("Bet {amount}"),
        "raise": tr("Raise by {amount}"),
        "bring-in": tr("Bring in {amount}"),
    }[action.verb].format(amount=money(action.amount))


def advice_figures(view: SeatView, winning: float) -> str:
    """The chance of winning, or the share of a pot that is split, and the pot odds."""
    if len(view.variant.rankings) > 1:
        chance = tr("Share of the pot: {chance:.0%}.", chance=winning)
    else:
        chance = tr("Chance of winning: {chance:.0%}.", chance=winning)
    if not view.to_call:
        return chance
    odds = ratio(view.winnable(view.to_call), view.to_call)
    return f"{chance} " + tr("Pot odds: {odds}.", odds=odds)


def verdict(view: SeatView, action: Action, judgement: Judgement, money: Money = figure) -> str:
    """What Review says of a choice: how it stands to the advice, why, and the figures."""
    advice, expert = judgement.advice, adviser(view.variant) == "expert"
    if advice.action[:2] == action[:2] and set(advice.action.cards) == set(action.cards):
        opening = tr("The Expert agrees.") if expert else tr("Good agrees.")
    elif judgement.costly:
        opening = tr("Better: {action}.")
    elif expert:
        opening = tr("Sound. The Expert leans to: {action}.")
    else:
        opening = tr("No clear mistake. Good leans to: {action}.")
    opening = opening.format(action=in_the_imperative(advice.action, view, money))
    return f"{opening} {advice.reason}\n{advice_figures(view, advice.winning)}"
