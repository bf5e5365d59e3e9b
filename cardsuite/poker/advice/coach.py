"""The one way in to Ask and to Review's verdicts, in any game that `has_odds`.

It loads NumPy, and may take a good part of a second, so import it and ask it on a worker.
"""

from collections.abc import Iterator, Sequence

from cardsuite.core.language import figure, tr, trn
from cardsuite.poker.advice.leaks import leak_of
from cardsuite.poker.advice.reasons import reason
from cardsuite.poker.advice.records import Advice, Grade, Judgement, Money, Option
from cardsuite.poker.advice.situation import per_cent, pot_for_call
from cardsuite.poker.advice.wording import draws_in, in_the_imperative, with_sign
from cardsuite.poker.advice.worth import gap, grade_of, options_of
from cardsuite.poker.equity.chances import ratio
from cardsuite.poker.equity.outs import with_outs
from cardsuite.poker.opponents.expert.player import weigh
from cardsuite.poker.opponents.expert.prizes import minds_prizes
from cardsuite.poker.opponents.expert.records import WeighedAction
from cardsuite.poker.rules.actions import FOLD, Action
from cardsuite.poker.rules.seat_view import SeatView
from cardsuite.poker.rules.showdown import spade_ranking


def advise(view: SeatView) -> Advice:
    return advice_from(view, weigh(view, also=_cheapest(view)))


def judge(view: SeatView, action: Action, money: Money = figure) -> Judgement:
    """The same view and action always get the same judgement."""
    return judgement_from(view, weigh(view, also=(*_cheapest(view), action)), action, money)


def advice_from(view: SeatView, weighed: Sequence[WeighedAction]) -> Advice:
    advice = _worded(view, options_of(view, _distinct(weighed)), figure)
    return advice._replace(reason=f"{advice.reason} {_how_close(advice)}".strip())


def judgement_from(
    view: SeatView, weighed: Sequence[WeighedAction], action: Action, money: Money = figure
) -> Judgement:
    options = options_of(view, _distinct([*weighed, _stand_in(weighed, action)]))
    taken = [_key(each.action) for each in options].index(_key(action))
    advice, loss = _worded(view, options, money), gap(view, options[0], options[taken])
    grade = grade_of(view, loss)
    verdict = {
        Grade.BEST: tr("Well played.\nJust as good: {action}.") if taken else tr("The best play."),
        Grade.CLOSE: tr("Close: {action} is better by {loss}."),
        Grade.SMALL_LOSS: tr("A small loss of {loss}.\nBetter: {action}."),
        Grade.MISTAKE: tr("A mistake that costs {loss}.\nBetter: {action}."),
    }[grade].format(action=advice.heading, loss=money(loss))
    leak = leak_of(view, options[taken], advice.best) if grade >= Grade.SMALL_LOSS else None
    return Judgement(advice._replace(heading=verdict), taken, loss, grade, leak)


def _cheapest(view: SeatView) -> tuple[Action, ...]:
    """A player wants the worth of a call even where the Expert would only raise or fold."""
    return () if view.discarding else (view.allowed.check_or_call,)


def _key(action: Action) -> object:
    """The same for a discard in any order."""
    return action[:2], frozenset(action.cards)


def _distinct(weighed: Sequence[WeighedAction]) -> list[WeighedAction]:
    """The first figures of each action."""
    found: dict[object, WeighedAction] = {}
    for each in weighed:
        found.setdefault(_key(each.action), each)
    return list(found.values())


def _stand_in(weighed: Sequence[WeighedAction], action: Action) -> WeighedAction:
    """For what only a history has, such as a fold with nothing owed."""
    like = min(weighed, key=lambda each: (each.action.verb != action.verb, -each.ev))
    if action == FOLD:
        like = like._replace(ev=0, all_fold=0)
    return like._replace(action=action, chance=0)


def _worded(view: SeatView, options: tuple[Option, ...], money: Money) -> Advice:
    worths = tuple(
        (in_the_imperative(each.action, view, money), with_sign(each.worth, money))
        for each in options
    )
    figures = "\n".join(_figures(view, options[0]))
    return Advice(view, options, worths[0][0], reason(view, options, money), figures, worths)


def _how_close(advice: Advice) -> str:
    """Another kind of action is named before another size."""
    view, (best, *others) = advice.view, advice.options
    close = [each for each in others if grade_of(view, gap(view, best, each)) <= Grade.CLOSE]
    if not close:
        return ""
    other = min(close, key=lambda each: each.action.verb == best.action.verb)
    action, less = in_the_imperative(other.action, view), gap(view, best, other)
    if not less:
        return tr("It is close: {action} is just as good.", action=action)
    return tr("It is close: {action} is worse by only {less}.", action=action, less=figure(less))


def _figures(view: SeatView, best: Option) -> Iterator[str]:
    draws = [] if view.discarding else draws_in(view)
    for low in (False, True):
        if named := with_outs([draw for draw in draws if draw.low == low]):
            yield f"{named[0].upper()}{named[1:]}."
    rivals = trn("against {count} opponent", "against {count} opponents", len(view.rivals))
    if len(view.variant.rankings) == 1:
        yield tr("Chance of winning: {win}% {rivals}.", win=best.winning, rivals=rivals)
    else:
        yield tr("Share of the pot: {win}% {rivals}.", win=best.winning, rivals=rivals)
    if len(best.parts) == 2:
        halves = tr("High half {high}%, low half {other}% (it goes high if nobody has a low).")
        if spade_ranking(view.variant):
            halves = tr("High half {high}%, spade half {other}%.")
        yield halves.format(high=best.parts[0], other=best.parts[1])
    if view.to_call:
        odds = ratio(pot_for_call(view), view.to_call)
        yield tr("Pot odds: {odds}, so a call needs {need}%.", odds=odds, need=per_cent(view.price))
    if minds_prizes(view):
        yield tr("The gains allow for the prizes.")
