"""`cardsuite solve`."""

import json
import math
import sys
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Sequence

from cardsuite.core.cards import spell
from cardsuite.core.catalogue import Catalogue
from cardsuite.core.deals import parse_deal_number
from cardsuite.core.errors import BadInputError, quoted


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help="a patience game's id")
    deal = parser.add_mutually_exclusive_group(required=True)
    deal.add_argument("--deal", metavar="N[-M]", help="the deal's number, or a range of them")
    deal.add_argument("--cards", help="the 52 cards in the order of dealing")
    parser.add_argument("--moves", default="", help='to play first, such as "draw 9h-3 Ac-f"')
    parser.add_argument("--seconds", default="10", metavar="S", help="for each deal (default 10)")
    parser.add_argument(
        "--house-rule", action="append", default=[], metavar="ID", help="may be repeated"
    )


def run(asked: Namespace, catalogue: Catalogue) -> None:
    from cardsuite.cli.positions import position_after
    from cardsuite.cli.progress import with_progress

    game, limit = catalogue.find(asked.game), _seconds(asked.seconds)
    deals: Iterable[int | str] = [asked.cards]
    if asked.deal is not None:
        deals = numbers = _numbers(asked.deal)
        if not sys.stdout.isatty():  # At a terminal, the lines themselves show the progress.
            deals = with_progress(numbers, len(numbers), "deals")
    for deal in deals:
        _, position = position_after(game, deal, asked.moves, asked.house_rule)
        # Loading the solver takes a while, so bad input is refused before it.
        from cardsuite.patience.solver.shortening import shortened
        from cardsuite.patience.solver.solving import solve, warm_up

        warm_up()
        start = time.perf_counter()
        verdict, line = solve(position, limit)
        seconds = round(time.perf_counter() - start, 4)
        moves = [str(move) for move in shortened(position, line)] if line else []
        number = deal if isinstance(deal, int) else None
        told = {"number": number, "verdict": verdict, "moves": moves, "seconds": seconds}
        text = json.dumps(told) if asked.json else _for_people(number, verdict, moves, seconds)
        print(text, flush=True)


def _for_people(number: int | None, verdict: str, moves: Sequence[str], seconds: float) -> str:
    title = "This deal" if number is None else f"Deal {number}"
    line = f" in {len(moves)} moves: {spell(moves)}" if moves else ""
    return f"{title} ({seconds:.2f} s): {verdict}{line}"


def _numbers(text: str) -> range:
    first, dash, last = text.replace("–", "-").partition("-")
    if not (dash and first.strip() and last.strip()):
        first = last = text
    numbers = range(parse_deal_number(first), parse_deal_number(last) + 1)
    if not numbers:
        raise BadInputError(f"{quoted(text)} is not a range of deals: put the lower number first")
    return numbers


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds < math.inf:
        raise BadInputError(f"--seconds must be a number above 0, not {quoted(text)}")
    return seconds
