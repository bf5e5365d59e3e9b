"""`cardsuite poker match`."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path

from cardsuite.cli.poker_reports import Report, table_for
from cardsuite.cli.progress import with_progress
from cardsuite.core.errors import BadInputError, quoted
from cardsuite.poker.histories.phh.writing import history_of
from cardsuite.poker.opponents.character import Opponent
from cardsuite.poker.opponents.roster import BASELINES, opponent
from cardsuite.poker.programs.program import Program, split_command
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.rules.room import seats_for
from cardsuite.poker.session.match import play_hands, standings

_PROGRAM = "run:"
_MOST_COMPLAINTS = 5


def match(
    variant_id: str, names: Sequence[str], hands: int, seed: int | None, folder: Path | None
) -> Report:
    variant, stack = table_for(variant_id)
    with ExitStack() as cleanup:
        players = [_player(seat, name, cleanup) for seat, name in enumerate(names)]
        if len(players) not in (room := seats_for(variant)):
            raise BadInputError(f"a match takes {room[0]} to {room[-1]} seats, not {len(players)}")
        if hands < 1:
            raise BadInputError(f"--hands must be at least 1, not {hands}")
        played = play_hands(variant, stack, players, hands, seed)
        if folder:
            played = _recorded(played, names, folder, len(str(hands)))
        results = standings(with_progress(played, hands, "hands"), players, hands)
    seats = list(zip(names, results, strict=True))
    unit = "hands" if hands > 1 else "hand"
    bets = "Small bets" if variant.is_limit else "Big blinds"
    lines = [f"{bets} won per hand, with standard errors, over {hands:,} {unit}"]
    for name, (mean, error) in seats:
        spread = "" if error is None else f" +/- {error:.3f}"
        lines.append(f"{name:{max(map(len, names))}}  {mean:+8.3f}{spread}")
    listed = [{"name": name, **result._asdict()} for name, result in seats]
    return Report({"hands": hands, "seats": listed}, lines)


def _player(seat: int, name: str, cleanup: ExitStack) -> Opponent:
    if name.lower().startswith(_PROGRAM):
        return _program(seat, name, cleanup)
    skill, styled, style = name.lower().partition("/")
    if styled and skill in BASELINES:
        raise BadInputError(f"{quoted(name)} is not a seat: {skill} takes no style")
    return opponent(skill, style) if styled else opponent(skill)


def _program(seat: int, name: str, cleanup: ExitStack) -> Program:
    command = name[len(_PROGRAM) :]
    try:
        split_command(command)
    except BadInputError as error:
        raise BadInputError(f"{quoted(name)} is not a seat: {error}") from None
    program = Program(command, _complaints(seat, cleanup))
    cleanup.callback(program.close)
    return program


def _complaints(seat: int, cleanup: ExitStack) -> Callable[[str], None]:
    """Prints each different complaint once, up to a few, and in the end how many there were."""
    said: set[str] = set()
    faults = 0

    def complain(sentence: str) -> None:
        nonlocal faults
        faults += 1
        if sentence not in said and len(said) < _MOST_COMPLAINTS:
            said.add(sentence)
            print(f"cardsuite: seat {seat}: {sentence}", file=sys.stderr)

    def sum_up() -> None:
        if faults > len(said):
            print(f"cardsuite: seat {seat}: {faults:,} faults in all", file=sys.stderr)

    cleanup.callback(sum_up)
    return complain


def _recorded(
    hands: Iterable[Hand], names: Sequence[str], folder: Path, digits: int
) -> Iterator[Hand]:
    """The same hands. Their numbers go on from any that the folder holds, so none is replaced."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        stems = [path.stem.removeprefix("hand-") for path in folder.glob("hand-*.phh")]
        last = max((int(stem) for stem in stems if stem.isdecimal()), default=0)
        for hand in hands:
            path = folder / f"hand-{last + hand.number:0{max(digits, 6)}}.phh"
            path.write_bytes(history_of(hand, dict(enumerate(names))).encode())
            yield hand
    except OSError as error:
        raise BadInputError(f"histories cannot be written in {folder} ({error.strerror})") from None
