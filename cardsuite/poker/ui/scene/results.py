"""Who won and why: `Lupe wins 416 with Aces and Threes, and the Ace of Spades`."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from cardsuite.core.cards import card_name
from cardsuite.core.language import tr
from cardsuite.poker.rules.events import Won
from cardsuite.poker.rules.showdown import spade_ranking
from cardsuite.poker.rules.wording import name_in_sentence
from cardsuite.poker.ui.scene.scene import Scene


class ResultLine(NamedTuple):
    """A sentence without its full stop."""

    text: str
    ranking: int = 0
    """Above 0 if it tells only of the low, or the spade."""
    hand: str = ""
    """The part that names the first hand, before which the line is best broken."""
    pot: int | None = None
    """As in `Won`."""


def results_by_pot(scene: Scene, names: Mapping[int, str]) -> list[ResultLine]:
    """A line for each pot that has been paid, or for each half if they go different ways.

    Pots that have all gone the same way share one line.
    """
    by_pot = [list(paid) for _, paid in groupby(scene.awards, key=lambda won: (won.run, won.pot))]
    ways = {tuple((won.shares[0][0], won.value, won.run) for won in paid) for paid in by_pot}
    takers = {seat for won in scene.awards for seat, _ in won.shares}
    if len(by_pot) > 1 and len(ways) == len(takers) == 1 and not scene.pot:
        (line,) = results_by_winner(scene, names)
        return [line._replace(text=f"{tr('All pots')}: {line.text}", pot=scene.awards[-1].pot)]
    lines = []
    for halves in by_pot:
        if len({frozenset(dict(won.shares)) for won in halves}) > 1:
            lines += [_line([won], scene, names, _half_name(won, scene)) for won in halves]
        else:
            lines.append(_line(halves, scene, names))
    return lines


def results_by_winner(scene: Scene, names: Mapping[int, str]) -> list[ResultLine]:
    """A line for all that each winner has won."""
    lines = []
    for number, seat in scene.seats.items():
        if won := scene.won_by(number):
            hands = [_winning_hand(each, scene, kicker=False) for each in won]
            text = _sentence([names[number]], scene.money(seat.won or 0), hands)
            lines.append(ResultLine(text, min(each.ranking for each in won), hands[0]))
    return lines


def award_in_words(won: Won, scene: Scene, names: Mapping[int, str]) -> str:
    """The award that the scene has just followed, for the log."""
    apart = won.pot and scene.variant.pots_apart
    left = sum(scene.pots[won.pot :]) if apart else scene.pot
    halved = won.cards and len(scene.variant.rankings) > 1 and (won.ranking or left)
    return _line([won], scene, names, _half_name(won, scene) if halved else "").text + "."


def _line(
    paid: Sequence[Won], scene: Scene, names: Mapping[int, str], half: str = ""
) -> ResultLine:
    """Of one pot, or of the parts of it that go to the same winners."""
    first, shares = paid[0], Counter[int]()
    for won in paid:
        shares.update(dict(won.shares))
    hands = [_winning_hand(won, scene) for won in paid]
    text = _sentence([names[seat] for seat in shares], scene.money(shares.total()), hands)
    if not half and _has_no_other_half(paid, scene):
        lacks = (
            tr("{result} (no spade down)")
            if spade_ranking(scene.variant)
            else tr("{result} (no low)")
        )
        text = lacks.format(result=text)
    board = "" if first.run is None else tr("Board {number}", number=first.run + 1)
    if caption := " · ".join(filter(None, (board, _pot_name(first, scene), half))):
        text = f"{caption}: {text}"
    return ResultLine(text, first.ranking, hands[0], first.pot)


def _sentence(winners: Sequence[str], amount: str, hands: Iterable[str]) -> str:
    hand = ""
    for each in dict.fromkeys(filter(None, hands)):
        hand = tr("{hand}, and {other}", hand=hand, other=each) if hand else each
    *others, last = winners
    if others:
        said = tr("{names} split {amount} with {hand}") if hand else tr("{names} split {amount}")
        together = tr("{others} and {last}", others=", ".join(others), last=last)
        return said.format(names=together, amount=amount, hand=hand)
    said = (
        tr("{name} wins {amount} with {hand}") if hand else tr("{name} wins {amount} uncontested")
    )
    return said.format(name=last, amount=amount, hand=hand)


def _winning_hand(won: Won, scene: Scene, kicker: bool = True) -> str:
    """Nothing for a pot that is won unseen."""
    if won.value is None:
        return tr("the {card}", card=card_name(won.cards[0])) if won.cards else ""
    beaten = scene.best_loser(won) if kicker else None
    value = None if beaten is None else scene.seats[beaten].shown
    return name_in_sentence(scene.variant, won.value, won.ranking, value)


def _has_no_other_half(paid: Sequence[Won], scene: Scene) -> bool:
    """Whether a pot that might have been divided is known to have gone whole to the high hand."""
    only_high = len(paid) == 1 and paid[0].value and not paid[0].ranking
    all_paid = not scene.pot or paid[0] is not scene.awards[-1]
    return bool(len(scene.variant.rankings) > 1 and only_high and all_paid)


def _half_name(won: Won, scene: Scene) -> str:
    if not won.ranking:
        return tr("High")
    return tr("Spade") if spade_ranking(scene.variant) else tr("Low")


def _pot_name(won: Won, scene: Scene) -> str:
    if won.pot is None:
        return ""
    if not won.pot:
        return tr("Main pot")
    several = any((each.pot or 0) > 1 for each in scene.awards)
    return tr("Side pot {number}", number=won.pot) if several else tr("Side pot")
