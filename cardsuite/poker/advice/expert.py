"""The Expert as the adviser: what to do, one sentence of why, and what a choice has cost."""

from collections.abc import Sequence

from cardsuite.core.language import tr
from cardsuite.poker.advice.records import Advice, Judgement
from cardsuite.poker.equity.chances import by_kind, outcomes
from cardsuite.poker.opponents.expert.limit import bet_scale
from cardsuite.poker.opponents.expert.player import weigh
from cardsuite.poker.opponents.expert.records import WeighedAction
from cardsuite.poker.rules.actions import AGGRESSIVE, Action
from cardsuite.poker.rules.draws import SPARE_CARDS, best_draw
from cardsuite.poker.rules.ranking import Cards, Kind, kind_of, value
from cardsuite.poker.rules.seat_view import SeatView

_MISTAKE, _MISTAKE_IF_BALANCED = 0.6, 1.5
"""In `bet_scale`, the loss that makes a mistake: more if a balanced strategy would do it."""
_BALANCED = 0.1
_NEARLY_BEST = 0.25
_AHEAD, _FAR_AHEAD = 1.08, 1.3
"""In even shares of the pot."""
_LIVE_BLUFF = 0.5


def advise(view: SeatView) -> Advice:
    return _advice(view, _recommended(view, weigh(view)))


def judge(view: SeatView, action: Action) -> Judgement:
    choices = weigh(view, also=(action,))
    best = _recommended(view, choices)
    # A history may have a fold with nothing owed, or a short bet, which are not among the choices.
    taken = next((each for each in choices if _same(each.action, action)), None)
    if not taken and action.verb != "fold":
        return Judgement(_advice(view, best), 0, costly=False)
    ev, chance, balanced = (taken.ev, taken.chance, taken.balanced) if taken else (0, 0, 0)
    cost = max(best.ev - ev, 0.0)
    mistake = _MISTAKE_IF_BALANCED if balanced > _BALANCED else _MISTAKE
    return Judgement(_advice(view, best), cost, not chance and cost > mistake * bet_scale(view))


def _recommended(view: SeatView, choices: Sequence[WeighedAction]) -> WeighedAction:
    """What the Expert most often does, of the actions whose expected value is near the best."""
    least = max(choice.ev for choice in choices) - _NEARLY_BEST * bet_scale(view)
    sound = [choice for choice in choices if choice.ev >= least or view.discarding]
    return max(sound, key=lambda choice: (choice.chance, choice.ev))


def _advice(view: SeatView, choice: WeighedAction) -> Advice:
    return Advice(choice.action, min(max(choice.winning, 0.0), 1.0), _reason(view, choice))


def _same(one: Action, other: Action) -> bool:
    return one[:2] == other[:2] and set(one.cards) == set(other.cards)


def _reason(view: SeatView, choice: WeighedAction) -> str:
    """One sentence. The functions that choose it leave its figures to be filled in here."""
    verb, amount, thrown = choice.action
    win, folds = round(100 * choice.winning), round(100 * choice.all_fold)
    risk = view.to_call + amount if verb in AGGRESSIVE else view.to_call
    all_in = view.variant.table_stakes and view.to_call == view.stacks[view.seat]
    pot = view.winnable(view.to_call) if all_in else view.pot
    need = round(100 * risk / max(pot + risk, 1))
    shares = choice.winning * len(view.live)
    match verb:
        case "discard":
            return _why_discard(view, thrown, win)
        case "fold":
            why = _why_fold(view, win >= need)
        case "call":
            why = _why_call(view, win >= need, shares)
        case "check":
            why = _why_check(view, shares)
        case "bring-in":
            why = tr("You must put something in; with about {win}% to win, pay the least.")
        case _:
            why = _why_bet(view, folds, need, shares)
    return why.format(win=win, need=need, folds=folds)


def _why_fold(view: SeatView, has_odds: bool) -> str:
    if not has_odds:
        return tr("You would win about {win}% of the time, and a call needs {need}%.")
    if view.rounds_to_come:
        return tr("About {win}% to win is too little for this bet and those still to come.")
    if len(view.live) > 2:
        return tr("About {win}% to win is too thin with others in the pot who may raise.")
    return tr("It is close, at about {win}% to win and {need}% needed, so call only with better.")


def _why_call(view: SeatView, has_odds: bool, shares: float) -> str:
    if shares > _FAR_AHEAD and view.allowed.raise_to:
        return tr(
            "You win about {win}% of the time; calling keeps in hands that a raise might lose."
        )
    if has_odds:
        return tr("You win about {win}% of the time, and a call needs only {need}%.")
    if len(view.live) > 2:
        return tr(
            "About {win}% against everyone is enough, as the others must add to the pot or fold."
        )
    if view.rounds_to_come:
        return tr("About {win}% is short of the {need}% needed, but improving can win more bets.")
    return tr("You win only about {win}% of the time, but folding hands like this invites bluffs.")


def _why_check(view: SeatView, shares: float) -> str:
    if not view.allowed.raise_to:
        if not view.street and view.variant.openers and value(view.cards) < view.variant.openers:
            return tr("You cannot open without a pair of Jacks or better.")
        return tr("No bet is open to you, and checking costs nothing.")
    acted = {each.seat for each in view.history if each.street == view.street}
    if shares > _FAR_AHEAD and set(view.live) - acted - {view.seat}:
        return tr("You win about {win}% of the time; checking lets weaker hands bet into you.")
    if shares > _AHEAD:
        return tr("You win about {win}% of the time, but too few worse hands would call a bet.")
    if view.rounds_to_come:
        return tr("With about {win}% to win, keep the pot small and see what the cards bring.")
    return tr("With about {win}% to win, a bet would be called mostly by better hands.")


def _why_bet(view: SeatView, folds: int, need: int, shares: float) -> str:
    if shares > _AHEAD:
        return tr(
            "You win about {win}% of the time, more than your share, so make them pay to stay in."
        )
    if view.variant.table_stakes and not all(view.stacks[seat] for seat in view.live):
        return tr("One player is all in, but this can drive the others out of the side pot.")
    if view.rounds_to_come and shares > _LIVE_BLUFF:
        if folds < 5:
            return tr("With about {win}% to win, taking the lead can win you the pot later.")
        return tr(
            "This wins at once about {folds}% of the time, and you have {win}% at a showdown."
        )
    if folds >= need:
        return tr(
            "A bluff: it should take the pot about {folds}% of the time, and needs only {need}%."
        )
    return tr("A bluff that works about {folds}% of the time, and gets your good hands called.")


def _why_discard(view: SeatView, thrown: Cards, win: int) -> str:
    kind, draw = kind_of(value(view.cards)), best_draw(view.cards)
    if not thrown:
        if kind >= Kind.STRAIGHT:
            return tr("Your hand is made, and any draw would break it up.")
        return tr("Standing pat makes your hand look made, so that a bet can take the pot.")
    ways = by_kind(outcomes(view.cards, thrown))
    whole = sum(ways.values())
    if draw and len(thrown) == 1 and thrown[0] not in draw[1]:
        return tr(
            "Draw one: {outs} of the {unseen} cards that you cannot see make a straight or better.",
            outs=sum(count for made, count in ways.items() if made >= Kind.STRAIGHT),
            unseen=whole,
        )
    better = round(100 * sum(count for made, count in ways.items() if made > kind) / whole)
    if kind is Kind.RUNT:
        why = tr("Keep your highest cards: you make a pair or better about {better}% of the time.")
    elif len(thrown) < SPARE_CARDS.get(kind, 0):
        why = tr("A kicker disguises your hand, which still improves about {better}% of the time.")
    elif len(thrown) == SPARE_CARDS.get(kind):
        why = tr(
            "Keep the cards that match and draw to them: you improve about {better}% of the time."
        )
    else:
        why = tr("Against what the others seem to hold, this draw wins about {win}% of the time.")
    return why.format(better=better, win=win)
