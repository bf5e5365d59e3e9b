"""Actions, amounts and draws in the coach's words."""

from cardsuite.core.language import figure, tr
from cardsuite.poker.advice.records import Money
from cardsuite.poker.equity.outs import HandDraw, draws_of
from cardsuite.poker.rules.actions import AGGRESSIVE, Action
from cardsuite.poker.rules.bet_sizes import is_all_in
from cardsuite.poker.rules.ranking import arranged
from cardsuite.poker.rules.seat_view import SeatView
from cardsuite.poker.rules.wording import in_symbols


def in_the_imperative(action: Action, view: SeatView, money: Money = figure) -> str:
    """An action as advice, in the words of its button."""
    if action.verb == "discard":
        cards = in_symbols(arranged(action.cards))
        return tr("Discard {cards}", cards=cards) if cards else tr("Stand pat")
    if action.verb in AGGRESSIVE and view.variant.table_stakes:
        total = view.allowed.current_bet + action.amount
        if is_all_in(view, total) and not view.variant.is_limit:
            return tr("All in {amount}", amount=money(total))
        if action.verb == "raise":
            return tr("Raise to {amount}", amount=money(total))
        if view.variant.bring_in and not view.street:
            return tr("Complete to {amount}", amount=money(total))
    return {
        "fold": tr("Fold"),
        "check": tr("Check"),
        "call": tr("Call {amount}"),
        "bet": tr("Bet {amount}"),
        "raise": tr("Raise by {amount}"),
        "bring-in": tr("Bring in {amount}"),
    }[action.verb].format(amount=money(action.amount))


def with_sign(chips: float, money: Money) -> str:
    return ("\N{MINUS SIGN}" if chips < 0 else "+" if chips else "") + money(abs(chips))


def draws_in(view: SeatView) -> list[HandDraw]:
    """The seat's own, while a card is to come. Those that others have shown are no outs."""
    if view.variant.discards and view.drew[view.seat] is not None:
        return []
    seen = tuple(card for up in view.up for card in up)
    return draws_of(view.variant, view.cards, view.board, seen)
