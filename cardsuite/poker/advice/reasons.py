"""Why the best action is best. Each sentence is chosen by the very figures that it shows."""

from collections.abc import Sequence

from cardsuite.core.language import tr
from cardsuite.poker.advice import situation
from cardsuite.poker.advice.records import Grade, Money, Option
from cardsuite.poker.advice.situation import is_ahead, is_far_ahead, is_far_behind, per_cent
from cardsuite.poker.advice.wording import draws_in
from cardsuite.poker.advice.worth import by_pot_odds, grade_of, rounded
from cardsuite.poker.equity.chances import by_kind, outcomes
from cardsuite.poker.equity.outs import count_outs
from cardsuite.poker.opponents.expert.prizes import minds_prizes
from cardsuite.poker.rules.draws import SPARE_CARDS, best_draw
from cardsuite.poker.rules.ranking import Kind, arranged, kind_of, value
from cardsuite.poker.rules.seat_view import SeatView


def reason(view: SeatView, options: Sequence[Option], money: Money) -> str:
    best = options[0]
    if best.action.verb == "discard":
        return _why_discard(view, best)
    yours = tr("Your {win}% share") if len(view.variant.rankings) > 1 else tr("Your {win}% chance")
    fields = {"yours": yours.format(win=best.winning), "need": per_cent(view.price)}
    match best.action.verb:
        case "fold":
            sentences = [_why_fold(view, best), _why_so_near(view, options)]
        case "call":
            sentences = [
                _why_call(view, best),
                _why_so_near(view, options),
                _why_so_much(view, best),
            ]
        case "check":
            sentences = [_why_check(view, best)]
        case "bring-in":
            sentences = [tr("You must put something in, and a full bet would gain no more.")]
        case _:
            sentences = [_why_bet(view, best)]
            fields |= _figures_of_bet(view, best, money)
    return " ".join(each.format(**fields) for each in sentences if each)


def _why_fold(view: SeatView, fold: Option) -> str:
    need = per_cent(view.price)
    if fold.winning < need:
        return tr("{yours} is short of the {need}% that a call needs.")
    later, raised = situation.has_bets_to_come(view), situation.may_be_raised(view)
    if minds_prizes(view):
        if later or raised:
            return tr(
                "{yours} covers the {need}% that this call needs, but not the bets to come: with "
                "prizes at stake, losing chips hurts more than winning them helps."
            )
        return tr(
            "{yours} covers the {need}% that the pot odds ask, but with prizes at stake, losing "
            "chips hurts more than winning them helps."
        )
    if later:
        return tr("{yours} covers the {need}% that this call needs, but not the bets to come.")
    if raised:
        return tr("{yours} covers the {need}% that this call needs, but others may yet raise.")
    return tr("{yours} is just what a call needs, so there is nothing to gain.")


def _why_call(view: SeatView, call: Option) -> str:
    need = per_cent(view.price)
    if call.winning == need:
        return tr("{yours} is just what a call needs.")
    if call.winning > need:
        goes_on = situation.has_bets_to_come(view) or situation.yet_to_act(view)
        if goes_on and view.allowed.raise_to and is_far_ahead(view, call.winning):
            return tr(
                "{yours} is more than the {need}% that a call needs, and calling keeps in worse "
                "hands that a raise would drive out."
            )
        return tr("{yours} is more than the {need}% that a call needs.")
    if len(view.rivals) > 1 and situation.yet_to_act(view):
        return tr(
            "{yours} is short of {need}%, but the others must still add to the pot or fold, and "
            "either helps you."
        )
    if situation.has_bets_to_come(view):
        if count_outs(draws_in(view)):
            return tr(
                "{yours} is short of the {need}% that a call needs, but the later bets that you "
                "win when your draw comes make up for it."
            )
        return tr(
            "{yours} is short of the {need}% that a call needs, but what you can win in the later "
            "bets makes up for it."
        )
    if situation.has_side_pot(view):
        return tr("{yours} is short of {need}%, but you have fewer hands to beat for the side pot.")
    return tr("{yours} is short of {need}%, but the others may fold, which would raise it.")


def _why_so_near(view: SeatView, options: Sequence[Option]) -> str:
    """Why a call is much nearer to a fold in worth than the pot odds would have it, if it is."""
    call = next((each for each in options if each.action.verb == "call"), None)
    if not call or (options[0] is call) != (call.winning > per_cent(view.price)):
        return ""
    plain = by_pot_odds(view, call.winning / 100)
    if grade_of(view, abs(plain)) <= max(grade_of(view, abs(call.worth)), Grade.CLOSE):
        return ""
    if options[0] is call:
        if situation.has_bets_to_come(view) or situation.may_be_raised(view):
            return tr("The bets to come take back some of that edge.")
        return tr("The prizes take back some of that edge.") if minds_prizes(view) else ""
    later = situation.has_bets_to_come(view)
    if situation.others_bet_on(view) and (situation.yet_to_act(view) or not later):
        return tr("A call loses less than that suggests, as the others may add to the pot or fold.")
    if later:
        return tr("A call loses less than that suggests, as it may win later bets.")
    return (
        tr("The side pot makes a call cheaper than that.") if situation.has_side_pot(view) else ""
    )


def _why_so_much(view: SeatView, call: Option) -> str:
    """Why a call that has the odds is worth far more than they show, if it is."""
    plain = by_pot_odds(view, call.winning / 100)
    much = call.worth > 2 * plain and grade_of(view, call.worth - plain) is Grade.MISTAKE
    if not much or call.winning < per_cent(view.price) or not situation.has_bets_to_come(view):
        return ""
    return tr("Most of the gain is in the betting still to come.")


def _why_check(view: SeatView, check: Option) -> str:
    if not view.allowed.raise_to:
        if not view.street and view.variant.openers and value(view.cards) < view.variant.openers:
            return tr("You cannot open without a pair of Jacks or better.")
        return tr("You may not bet here, and checking costs nothing.")
    if is_far_ahead(view, check.winning) and situation.yet_to_act(view):
        return tr("{yours} puts you ahead, and checking lets worse hands bet into you.")
    if is_ahead(view, check.winning):
        return tr("{yours} puts you ahead, but too few worse hands would call a bet.")
    if not view.rounds_to_come:
        return tr("{yours} is too little to bet for value, and too few better hands would fold.")
    if count_outs(draws_in(view)):
        return tr("{yours} is too little to bet for value, so draw as cheaply as you can.")
    return tr("{yours} is too little to bet for value, so keep the pot small.")


def _why_bet(view: SeatView, bet: Option) -> str:
    if is_ahead(view, bet.winning):
        return tr("{yours} is above the {even}% of an average hand, so make worse hands pay.")
    outs = count_outs(draws_in(view))
    if bet.all_fold > _folds_needed(view, bet) or bet.all_fold == 100:
        if outs:
            return tr(
                "A semi-bluff: it takes the pot at once {folds}% of the time and needs only "
                "{break_even}% to pay off. You can also hit your draw."
            )
        if is_far_behind(view, bet.winning):
            return tr(
                "A bluff: it takes the pot at once {folds}% of the time and needs only "
                "{break_even}% to pay off."
            )
        return tr(
            "It takes the pot at once {folds}% of the time and needs only {break_even}% to pay "
            "off. You may also win when called."
        )
    if view.rounds_to_come:
        also = tr("That counts the later bets.") if bet.action.amount < view.behind() else ""
    else:
        also = tr("It may drive out a better hand.") if len(view.rivals) > 1 else ""
    return f"{_what_comes_back(bet, outs)} {also}".strip()


def _what_comes_back(bet: Option, outs: int) -> str:
    if not bet.all_fold:
        return tr("You will be called, but on average you get back {back} for your {stake}.")
    if outs:
        return tr(
            "A semi-bluff: it takes the pot at once {folds}% of the time, and when called your "
            "draw helps to bring back {back} on average for your {stake}."
        )
    return tr(
        "It takes the pot at once {folds}% of the time, and when called you still get back {back} "
        "on average for your {stake}."
    )


def _folds_needed(view: SeatView, bet: Option) -> int:
    """In per cent, for a bet to break even that never wins when called."""
    stake = situation.stake_of(view, bet.action)
    return per_cent(stake / max(view.winnable(stake) + stake, 1))


def _figures_of_bet(view: SeatView, bet: Option, money: Money) -> dict[str, str | int]:
    """`back` is what is left of its worth once the pots taken at once are accounted for."""
    stake, folds = situation.stake_of(view, bet.action), min(bet.all_fold, 99) / 100
    back = stake + (bet.worth - folds * view.winnable(stake)) / (1 - folds)
    return {
        "even": per_cent(1 / len(view.live)),
        "folds": bet.all_fold,
        "break_even": _folds_needed(view, bet),
        "back": money(rounded(view, max(back, 0))),
        "stake": money(stake),
    }


def _why_discard(view: SeatView, best: Option) -> str:
    thrown = best.action.cards
    kind, draw = kind_of(value(view.cards)), best_draw(view.cards)
    if not thrown:
        if kind >= Kind.STRAIGHT:
            return tr("Your hand is made, so keep it.")
        return tr("Standing pat makes your hand look made, so that a bet can take the pot.")
    ways = by_kind(outcomes(view.cards, thrown))
    whole = sum(ways.values())
    if draw and len(thrown) == 1 and thrown[0] not in draw[1]:
        return tr(
            "Draw one: {outs} of the {unseen} cards that you cannot see make a straight or better.",
            outs=sum(count for made, count in ways.items() if made >= Kind.STRAIGHT),
            unseen=whole,
        )
    better = per_cent(sum(count for made, count in ways.items() if made > kind) / whole)
    spare = SPARE_CARDS.get(kind, 5 if kind is Kind.RUNT else 0)
    if len(thrown) > spare or set(thrown) != set(arranged(view.cards)[-len(thrown) :]):
        why = tr("Against what the others seem to hold, this draw wins about {win}% of the time.")
    elif kind is Kind.RUNT:
        why = tr("Keep your highest cards: you make a pair or better about {better}% of the time.")
    elif len(thrown) < spare:
        why = tr("A kicker disguises your hand, which still improves about {better}% of the time.")
    else:
        why = tr(
            "Keep the cards that match and draw to them: you improve about {better}% of the time."
        )
    return why.format(better=better, win=best.winning)
