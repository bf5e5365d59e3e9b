"""What a program is told, and what it may answer."""

import json

from cardsuite.core.cards import parse_card
from cardsuite.core.documents import Document
from cardsuite.core.errors import BadInputError
from cardsuite.core.language import tr
from cardsuite.poker.opponents.roster import one_of_each_kind
from cardsuite.poker.rules.actions import CHECK, Action, discard
from cardsuite.poker.rules.draws import discard_fault
from cardsuite.poker.rules.ranking import Cards
from cardsuite.poker.rules.seat_view import Outcome, SeatView


def question(view: SeatView) -> Document:
    seats = zip(view.stacks, view.up, view.drew, strict=True)
    asked: Document = {
        "type": "discard" if view.discarding else "act",
        "variant": view.variant.id,
        "hand": view.number,
        "seat": view.seat,
        "dealer": view.dealer,
        "street": view.street,
        "cards": _spelt(view.cards),
        "board": _spelt(view.board),
        "pot": view.pot,
        "to_call": view.to_call,
        "seats": [
            {"stack": stack or 0, "folded": seat not in view.live, "up": _spelt(up), "drew": drew}
            for seat, (stack, up, drew) in enumerate(seats)
        ],
        "history": [
            {"seat": seat, "street": street, "action": action.verb, "amount": action.amount}
            for seat, street, action, _ in view.history
        ],
    }
    return asked | ({"max": view.most_discards} if view.discarding else {"legal": _legal(view)})


def result(outcome: Outcome) -> Document:
    shown = [None if cards is None else _spelt(cards) for cards in outcome.shown]
    return {"type": "result", "hand": outcome.number, "won": list(outcome.won), "shown": shown}


def parse_answer(line: bytes) -> Document | None:
    """None unless the line is a JSON object that is meant as an answer."""
    try:
        answer = json.loads(line)
    except (ValueError, RecursionError):
        return None
    return answer if isinstance(answer, dict) and answer.keys() & {"action", "discard"} else None


def action_of(answer: Document, view: SeatView) -> Action:
    if view.discarding:
        return _discard_of(answer.get("discard"), view)
    verb, amount = answer.get("action"), answer.get("amount", 0)
    legal = view.allowed.actions()
    if type(amount) is int or (type(amount) is float and amount.is_integer()):
        for chosen in (action._replace(amount=int(amount)) for action in legal):
            if chosen.verb == verb and view.allowed.allows(chosen):
                return chosen
    if verb == "bet" and view.variant.openers and not view.street and legal == (CHECK,):
        return CHECK
    if not view.variant.is_limit and (bets := view.allowed.bets()) and verb == bets[0].verb:
        fault = tr("the amount must be a whole number from {least} to {most}")
        raise BadInputError(fault.format(least=bets[0].amount, most=bets[-1].amount))
    raise BadInputError(tr("it is not one of {legal}", legal=json.dumps(_legal(view))))


def forfeit(view: SeatView) -> Action:
    """A check or fold, the bring-in, or standing pat."""
    return discard(()) if view.discarding else view.allowed.check_or_fold


def _discard_of(names: object, view: SeatView) -> Action:
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        raise BadInputError(tr("a list of cards to discard is due"))
    thrown, variant = tuple(map(parse_card, names)), view.variant
    if fault := discard_fault(view.cards, thrown, variant.discards, variant.four_to_an_ace):
        raise BadInputError(fault)
    return discard(thrown)


def _legal(view: SeatView) -> list[Document]:
    legal: list[Document] = [
        {"action": verb, "amount": amount} if amount else {"action": verb}
        for verb, amount, _ in one_of_each_kind(view)
    ]
    if not view.variant.is_limit and (bets := view.allowed.bets()):
        legal[-1] |= {"min": bets[0].amount, "max": bets[-1].amount}
    return legal


def _spelt(cards: Cards) -> list[str]:
    return list(map(str, cards))
