"""SEAT on the command line: a skill with a style, a baseline, or `run:COMMAND`."""

import sys
from collections.abc import Callable
from contextlib import ExitStack

from cardsuite.core.errors import BadInputError, quoted
from cardsuite.poker.opponents.character import Opponent
from cardsuite.poker.opponents.roster import BASELINES, opponent
from cardsuite.poker.programs.program import Program, split_command

_PROGRAM = "run:"
_MOST_COMPLAINTS = 5


def named_player(seat: int, name: str, cleanup: ExitStack) -> Opponent:
    """A program is ended by `cleanup`, and its faults go to stderr under the seat's number."""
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
