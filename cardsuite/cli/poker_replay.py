"""`cardsuite poker replay`."""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from cardsuite.cli.poker_reports import Report
from cardsuite.cli.progress import with_share
from cardsuite.core.cards import spell
from cardsuite.core.errors import BadInputError
from cardsuite.poker.histories.files import FileHand, read_hands
from cardsuite.poker.histories.history import Amount
from cardsuite.workers.jobs import Progress


def replay(paths: Sequence[Path]) -> Iterator[Report | BadInputError]:
    """For each hand, its result or why it cannot be read."""
    hands = read_hands(paths, progress := Progress())
    # At a terminal, the lines themselves show the progress.
    for hand in hands if sys.stdout.isatty() else with_share(hands, progress):
        try:
            yield _result(hand)
        except BadInputError as error:
            yield error


def _result(hand: FileHand) -> Report:
    history = hand.history()
    stacks, recorded = history.finishing_stacks, history.recorded_stacks
    data: dict[str, object] = {
        "finishing_stacks": stacks and _numbers(stacks),
        "players": history.players,
    }
    line = f"{hand.name}: {_words(stacks) if stacks else 'unfinished'}"
    if recorded:
        data["recorded_stacks"] = _numbers(recorded)
        if history.disputed:
            line += f" (the file records {_words(recorded)})"
    if hand.title:
        data["hand"] = hand.title
    return Report(data, [line])


def _numbers(stacks: Sequence[Amount | None]) -> list[float | None]:
    return [None if s is None else float(s) if s % 1 else int(s) for s in stacks]


def _words(stacks: Sequence[Amount | None]) -> str:
    return spell("?" if stack is None else stack for stack in _numbers(stacks))
