"""The hands that the review window can leaf through, and a hand as the lines of its log."""

from collections.abc import Collection, Mapping, Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple, Protocol

from cardsuite.core.cards import Card
from cardsuite.core.language import figure, tr
from cardsuite.poker.histories.files import HistoryFile
from cardsuite.poker.histories.reading import History
from cardsuite.poker.rules import events
from cardsuite.poker.rules.actions import Action
from cardsuite.poker.rules.events import Event
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.rules.seat_view import NO_HABITS, Habits, SeatView
from cardsuite.poker.session.events import CardDealt, CardsDrawn, Viewer, as_seen_by
from cardsuite.poker.session.journal import Journal, RecordedHand
from cardsuite.poker.session.players import Face
from cardsuite.poker.ui.scene.commentary import log_line
from cardsuite.poker.ui.scene.scene import AnimationStep, Scene, SceneSeat, Sorted, animation_steps
from cardsuite.workers.jobs import Progress


class ReviewedHand(NamedTuple):
    """A hand, and all that the review window needs to show it."""

    recorded: RecordedHand
    player: int
    """Whose choices are judged at first."""
    events: Sequence[Event]
    habits: Habits = NO_HABITS
    unknown: Collection[Card] = ()
    unknown_stacks: Collection[int] = ()
    notes: Sequence[str] = ()
    """Printed on the table."""
    last_line: str = ""
    """A step after the last of the events."""


class HandSource(Protocol):
    """Numbered hands."""

    title: str
    own: bool
    """Whether these are the player's hands, in which the others' cards start face down."""
    first: int
    """The number of the hand to open at. Hands count from 1."""
    lowest: int
    count: int

    def get(self, number: int) -> ReviewedHand: ...


class OwnHands:
    """The game's own hands, up to `latest`."""

    own = True

    def __init__(self, journal: Journal, latest: int) -> None:
        self.title = tr("Review")
        self.first = self.count = latest
        self.lowest = journal.earliest(latest)
        self._journal = journal
        self._habits = journal.state.habits

    def get(self, number: int) -> ReviewedHand:
        recorded = self._journal.recall(number)
        people = self._journal.state.people
        player = min(recorded.hand.cards, key=lambda seat: seat not in people)
        return ReviewedHand(recorded, player, recorded.hand.events, self._habits)


class FileHands:
    """The hands of a history file."""

    own = False
    lowest = 1

    def __init__(self, path: Path, progress: Progress) -> None:
        self._file = HistoryFile(path)
        self.title, self.count = path.name, len(self._file)
        self.first = self._file.first_readable(progress) + 1

    def get(self, number: int) -> ReviewedHand:
        history = self._file.history(number - 1)
        hand, unknown, unit = history.hand, history.unknown, history.unit
        faces = {seat: Face(name) for seat, name in history.names.items()}
        player = min(hand.cards, key=lambda seat: not unknown.isdisjoint(hand.cards[seat]))
        notes = [tr("Each chip stands for {unit}", unit=unit)] if unit != 1 else []
        if history.rake:
            notes.append(tr("Rake {amount}", amount=_rake_in_chips(history)))
        return ReviewedHand(
            RecordedHand(hand, faces),
            player,
            history.events,
            unknown=unknown,
            unknown_stacks=history.unknown_stacks,
            notes=notes,
            last_line=_last_line(history),
        )


def _rake_in_chips(history: History) -> str:
    return figure(float(history.rake / history.unit), ",.15g")


def _last_line(history: History) -> str:
    if not history.finished:
        return tr("The history ends here, with no result.")
    if history.rake:
        return tr("The house takes a rake of {amount}.", amount=_rake_in_chips(history))
    return tr("The file records other finishing stacks.") if history.disputed else ""


class ReviewStep(NamedTuple):
    """One line of a hand's log."""

    line: str
    so_far: Sequence[AnimationStep]
    """All from the start of the hand."""
    choice: tuple[SeatView, Action] | None
    """What a player saw, and did."""


def opening_scene(hand: Hand, player: int) -> Scene:
    seats = {seat: SceneSeat(hand.began.stacks[seat] or 0) for seat in sorted(hand.cards)}
    return Scene(seats, hand.variant, player)


def steps_of(
    hand: Hand,
    names: Mapping[int, str],
    habits: Habits,
    told: Sequence[events.Event],
    last_line: str = "",
) -> list[ReviewStep]:
    """`told` are the hand's events, or as many as a history gives. `last_line` follows them."""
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
        if isinstance(step, events.BettingBegan) and dealt:
            line = tr("The cards are dealt.")
        if isinstance(step, Sorted):
            steps[-1], dealt = steps[-1]._replace(so_far=tuple(so_far)), False
        elif line:
            chose = isinstance(step, events.Acted | CardsDrawn)
            steps.append(ReviewStep(line, tuple(so_far), next(untold) if chose else None))
        dealt = not line and (dealt or isinstance(step, CardDealt))
    if last_line:
        steps.append(ReviewStep(last_line, tuple(so_far), None))
    return steps
