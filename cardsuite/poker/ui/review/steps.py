"""A hand as the lines of its log, each with the table as it then stands."""

from collections.abc import Sequence
from itertools import chain, count
from typing import NamedTuple

from cardsuite.core.language import tr
from cardsuite.poker.histories.history import History
from cardsuite.poker.rules.events import Acted, BettingBegan, Raked
from cardsuite.poker.session.events import CardDealt, CardsDrawn, Viewer, as_seen_by
from cardsuite.poker.ui.review.analysis import Money
from cardsuite.poker.ui.scene.commentary import log_line
from cardsuite.poker.ui.scene.scene import AnimationStep, Scene, SceneSeat, Sorted, animation_steps


class ReviewStep(NamedTuple):
    """One line of a hand's log."""

    line: str
    so_far: Sequence[AnimationStep]
    """All from the start of the hand."""
    choice: int | None = None
    """If it is one of the hand's actions, its place among them."""


def scene_after(history: History, player: int, steps: Sequence[AnimationStep] = ()) -> Scene:
    hand = history.hand
    seats = {seat: SceneSeat(hand.began.stacks[seat] or 0) for seat in sorted(hand.cards)}
    scene = Scene(seats, hand.variant, player, unknown_stacks=history.unknown_stacks)
    scene.money, scene.unknown = Money(history.unit, history.currency), history.unknown
    for step in steps:
        scene.follow(step)
    return scene


def steps_of(history: History) -> list[ReviewStep]:
    scene, choices = scene_after(history, min(history.names)), count()
    steps: list[ReviewStep] = []
    so_far: list[AnimationStep] = []
    dealt = False
    seen = (as_seen_by(Viewer(sees_all_hands=True), event) for event in history.events)
    for step in chain.from_iterable(map(animation_steps, seen)):
        scene.follow(step)
        so_far.append(step)
        line = log_line(step, scene, history.names)
        choice = next(choices) if isinstance(step, Acted | CardsDrawn) else None
        if isinstance(step, BettingBegan) and dealt:
            line = line or tr("The cards are dealt.")
        if isinstance(step, Sorted):
            steps[-1], dealt = steps[-1]._replace(so_far=tuple(so_far)), False
        elif line:
            steps.append(ReviewStep(line, tuple(so_far), choice))
        dealt = not line and (dealt or isinstance(step, CardDealt))
    if ending := _ending(history):
        steps.append(ReviewStep(ending, tuple(so_far)))
    return steps


def _ending(history: History) -> str:
    """What the file says of the result, beyond the events."""
    if not history.finished:
        return tr("The history ends here, with no result.")
    if history.rake and not any(isinstance(event, Raked) for event in history.events):
        # It may be a fraction of a chip.
        rake = Money(history.rake, history.currency)(1)
        return tr("The house takes a rake of {amount}.", amount=rake)
    return tr("The file gives a different result.") if history.disputed else ""
