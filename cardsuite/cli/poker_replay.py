"""`cardsuite poker replay`."""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from cardsuite.cli.poker_reports import Report
from cardsuite.cli.progress import with_progress
from cardsuite.core.cards import spell
from cardsuite.core.errors import BadInputError
from cardsuite.poker.histories.files import HistoryFile
from cardsuite.poker.histories.notation import Amount
from cardsuite.poker.histories.reading import History

_MOST_NAMED = 3


def replay(paths: Sequence[Path]) -> Iterator[Report]:
    """The hands that can be read. Then the first fault is raised, naming a few of the others."""
    first: BadInputError | None = None
    others: list[str] = []
    faults = 0
    for name, outcome in _replayed(paths):
        if isinstance(outcome, Report):
            yield outcome
            continue
        faults += 1
        if not first:
            first = outcome
        elif len(others) < _MOST_NAMED:
            others.append(name)
    if first:
        more = faults - 1 - len(others)
        rest = ", ".join(others) + (f" and {more:,} more" if more else "")
        raise BadInputError(f"{first}; nor can {rest}" if others else str(first))


def _replayed(paths: Sequence[Path]) -> Iterator[tuple[str, Report | BadInputError]]:
    # At a terminal, the lines themselves show the progress.
    bar = None if sys.stdout.isatty() else "files" if len(paths) > 1 else "hands"
    for path in with_progress(paths, len(paths), bar) if bar == "files" else paths:
        try:
            file = HistoryFile(path)
        except BadInputError as error:
            yield str(path), error
            continue
        hands = range(len(file))
        for index in with_progress(hands, len(hands), bar) if bar == "hands" else hands:
            name = file.name(index)
            try:
                yield name, _result(file.history(index), name, file.title(index))
            except BadInputError as error:
                yield name, error


def _result(history: History, name: str, title: str | None) -> Report:
    def numbers(stacks: Sequence[Amount | None]) -> list[float | None]:
        return [None if s is None else float(s) if s % 1 else int(s) for s in stacks]

    def words(stacks: Sequence[Amount | None]) -> str:
        return spell("?" if stack is None else stack for stack in numbers(stacks))

    stacks, recorded = history.finishing_stacks, history.recorded_stacks
    data: dict[str, object] = {"finishing_stacks": stacks and numbers(stacks)}
    line = f"{name}: {words(stacks) if stacks else 'unfinished'}"
    if recorded:
        data["recorded_stacks"] = numbers(recorded)
        if history.disputed:
            line += f" (the file records {words(recorded)})"
    if title is not None:
        data["hand"] = title
    return Report(data, [line])
