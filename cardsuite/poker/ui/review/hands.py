"""The hands that the review window can leaf through, and a hand as the lines of its log."""

from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from cardsuite.core.cards import Card
from cardsuite.core.language import figure, tr
from cardsuite.poker.rules.actions import Action
from cardsuite.poker.rules.events import Acted, BettingBegan, Event
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.rules.seat_view import NO_HABITS, Habits, SeatView
from cardsuite.poker.session.events import CardDealt, CardsDrawn, Viewer, as_seen_by
from cardsuite.poker.session.journal import Journal, RecordedHand
from cardsuite.poker.session.players import Face
from cardsuite.poker.ui.scene.commentary import log_line
from cardsuite.poker.ui.scene.scene import AnimationStep, Scene, SceneSeat, Sorted, animation_steps
from cardsuite.workers.jobs import Progress

if TYPE_CHECKING:
    from cardsuite.poker.histories.reading import History


class ReviewStep(NamedTuple):
    """One line of a hand's log."""

    line: str
    so_far: Sequence[AnimationStep]
    """All from the start of the hand."""
    choice: tuple[SeatView, Action] | None
    """What a player saw, and did."""


class ReviewedHand(NamedTuple):
    """A hand, and all that the review window needs to show it."""

    recorded: RecordedHand
    player: int
    """Whose choices are judged at first."""
    steps: list[ReviewStep]
    unknown: Collection[Card] = ()
    unknown_stacks: Collection[int] = ()
    notes: Sequence[str] = ()
    """Printed on the table."""


class HandSource(NamedTuple):
    """The hands of a game or of a file, by number."""

    title: str
    get: Callable[[int], ReviewedHand]
    numbers: range
    first: int
    """The hand to open at."""
    own: bool = False
    """Whether these are the player's hands, in which the others' cards start face down."""


def own_hands(journal: Journal, latest: int) -> HandSource:
    habits, people = journal.state.habits, journal.state.people

    def get(number: int) -> ReviewedHand:
        hand, faces, _ = recorded = journal.recall(number)
        names = {seat: face.name for seat, face in faces.items()}
        player = min(hand.cards, key=lambda seat: seat not in people)
        return ReviewedHand(recorded, player, steps_of(hand, names, habits, hand.events))

    numbers = range(journal.earliest(latest), latest + 1)
    return HandSource(tr("Review"), get, numbers, first=latest, own=True)


def file_hands(path: Path, progress: Progress) -> HandSource:
    from cardsuite.poker.histories.files import HistoryFile

    file = HistoryFile(path)
    numbers, first = range(1, len(file) + 1), file.first_readable(progress) + 1
    return HandSource(path.name, lambda number: _reviewed(file.history(number - 1)), numbers, first)


def _reviewed(history: "History") -> ReviewedHand:
    hand, unknown, unit = history.hand, history.unknown, history.unit
    notes = [tr("Each chip stands for {unit}", unit=unit)] if unit != 1 else []
    ending = tr("The file records other finishing stacks.") if history.disputed else ""
    if history.rake:
        rake = figure(float(history.rake / unit), ",.15g")
        notes.append(tr("Rake {amount}", amount=rake))
        ending = tr("The house takes a rake of {amount}.", amount=rake)
    if not history.finished:
        ending = tr("The history ends here, with no result.")
    steps = steps_of(hand, history.names, NO_HABITS, history.events, ending)
    recorded = RecordedHand(hand, {seat: Face(name) for seat, name in history.names.items()})
    player = min(hand.cards, key=lambda seat: not unknown.isdisjoint(hand.cards[seat]))
    return ReviewedHand(recorded, player, steps, unknown, history.unknown_stacks, notes)


def opening_scene(hand: Hand, player: int) -> Scene:
    seats = {seat: SceneSeat(hand.began.stacks[seat] or 0) for seat in sorted(hand.cards)}
    return Scene(seats, hand.variant, player)


def steps_of(
    hand: Hand, names: Mapping[int, str], habits: Habits, told: Sequence[Event], ending: str = ""
) -> list[ReviewStep]:
    """`told` are the hand's events, or as many as a history gives. `ending` follows them."""
    replayed, choices = hand.again(), []
    for action in hand.actions:
        choices.append((replayed.view(habits), action))
        replayed.act(action)
    scene, untold = opening_scene(hand, hand.began.dealer), iter(choices)
    steps: list[ReviewStep] = []
    so_far: list[AnimationStep] = []
    dealt = False
    seen = (as_seen_by(Viewer(sees_all_hands=True), event) for event in told)
    for step in chain.from_iterable(map(animation_steps, seen)):
        scene.follow(step)
        so_far.append(step)
        line = log_line(step, scene, names)
        if isinstance(step, BettingBegan) and dealt:
            line = tr("The cards are dealt.")
        if isinstance(step, Sorted):
            steps[-1], dealt = steps[-1]._replace(so_far=tuple(so_far)), False
        elif line:
            chose = isinstance(step, Acted | CardsDrawn)
            steps.append(ReviewStep(line, tuple(so_far), next(untold) if chose else None))
        dealt = not line and (dealt or isinstance(step, CardDealt))
    if ending:
        steps.append(ReviewStep(ending, tuple(so_far), None))
    return steps
