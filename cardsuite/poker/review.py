"""A finished hand as steps, each a line of its log."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cardsuite.core.language import tr
from cardsuite.poker.commentary import log_line
from cardsuite.poker.rules import events
from cardsuite.poker.rules.actions import Action
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.rules.seat_view import Habits, SeatView
from cardsuite.poker.scene import Beat, Scene, Seat, Sorted, beats


class Step(NamedTuple):
    line: str
    beats: Sequence[Beat]
    """All from the start of the hand."""
    choice: tuple[SeatView, Action] | None
    """What a player saw, and did."""


def opening_scene(hand: Hand, player: int) -> Scene:
    seats = {seat: Seat(hand.began.stacks[seat] or 0) for seat in sorted(hand.cards)}
    return Scene(seats, hand.variant, player)


def steps_of(
    hand: Hand,
    names: Mapping[int, str],
    habits: Habits,
    told: Sequence[events.Event],
    last_line: str = "",
) -> list[Step]:
    """`told` are the hand's events, or as many as a history gives. `last_line` follows them."""
    replayed, choices = hand.again(), []
    for action in hand.actions:
        choices.append((replayed.view(habits), action))
        replayed.act(action)
    scene, untold = opening_scene(hand, hand.began.dealer), iter(choices)
    steps: list[Step] = []
    so_far: list[Beat] = []
    dealt = False
    for beat in beats(told):
        scene.follow(beat)
        so_far.append(beat)
        line = log_line(beat, scene, names)
        if isinstance(beat, events.BettingBegan) and dealt:
            line = tr("The cards are dealt.")
        if isinstance(beat, Sorted):
            steps[-1], dealt = steps[-1]._replace(beats=tuple(so_far)), False
        elif line:
            chose = isinstance(beat, events.Acted | events.Drew)
            steps.append(Step(line, tuple(so_far), next(untold) if chose else None))
        dealt = not line and (dealt or isinstance(beat, events.Dealt))
    return steps + [Step(last_line, tuple(so_far), None)] * bool(last_line)
