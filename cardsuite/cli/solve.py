"""`cardsuite solve`."""

import json
import math
import sys
import time
from argparse import Namespace
from collections.abc import Iterable
from contextlib import suppress

from cardsuite.cli.progress import with_progress
from cardsuite.cli.replay import position_after
from cardsuite.core.cards import spell
from cardsuite.core.catalogue import Catalogue
from cardsuite.core.deals import parse_deal_number
from cardsuite.core.errors import BadInputError, described, quoted
from cardsuite.patience.rules.notation import write_line
from cardsuite.patience.rules.position import Position
from cardsuite.patience.solver import can_solve


def run(asked: Namespace, catalogue: Catalogue) -> int:
    game, limit = catalogue.find(asked.game), _seconds(asked.seconds)
    deals: Iterable[int | str] = [asked.cards]
    alone = True
    if asked.deal is not None:
        deals = numbers = _numbers(asked.deal)
        alone = not numbers[1:]
        if not sys.stdout.isatty():  # At a terminal, the lines themselves show the progress.
            deals = with_progress(numbers, len(numbers), "deals")
    for deal in deals:
        _, position = position_after(game, deal, asked.moves, asked.house_rule)
        if not can_solve(position.rules):
            raise BadInputError(f"the solver cannot play {game.id}")
        try:
            verdict, moves, seconds = _solved(position, limit, alone)
        except Exception as error:
            print(f"cardsuite: the solver has failed: {described(error)}", file=sys.stderr)
            return 1
        number = deal if isinstance(deal, int) else None
        if asked.json:
            told = {"number": number, "verdict": verdict, "moves": moves, "seconds": seconds}
            print(json.dumps(told), flush=True)
        else:
            title = "This deal" if number is None else f"Deal {number}"
            line = f" in {len(moves)} moves: {spell(moves)}" if moves else ""
            print(f"{title} ({seconds:.2f} s): {verdict}{line}", flush=True)
    return 0


def _solved(position: Position, limit: float, alone: bool) -> tuple[str, list[str], float]:
    """Polishing a line takes ten times as long as finding it, so a range of deals does without."""
    # Loading the solver takes a while, so bad input is refused before it.
    from cardsuite.patience.solver.polishing import polished, shortened
    from cardsuite.patience.solver.solving import solve, warm_up

    warm_up(position.rules)
    start = time.perf_counter()
    verdict, line = solve(position, limit)
    seconds = round(time.perf_counter() - start, 4)
    if line and alone:
        line = polished(position, line, lambda: time.perf_counter() > start + limit)
    elif line:
        line = shortened(position, line)
    return verdict, write_line(position, line), seconds


def _numbers(text: str) -> range:
    first, dash, last = text.replace("–", "-").partition("-")
    if not (dash and first.strip() and last.strip()):
        first = last = text
    numbers = range(parse_deal_number(first), parse_deal_number(last) + 1)
    if not numbers:
        raise BadInputError(f"{quoted(text)} is not a range of deals: put the lower number first")
    return numbers


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 < (seconds := float(text)) < math.inf:
            return seconds
    raise BadInputError(f"--seconds must be a number above 0, not {quoted(text)}")
