"""The arguments of `cardsuite poker`. The engine is imported only once a command runs."""

import argparse
import sys
from collections.abc import Iterable
from pathlib import Path

from cardsuite.core.errors import BadInputError


def add_commands(parser: argparse.ArgumentParser) -> None:
    commands = parser.add_subparsers(dest="poker_command", metavar="COMMAND", required=True)

    def command(name: str, text: str) -> argparse.ArgumentParser:
        made = commands.add_parser(name, help=text, description=text, allow_abbrev=False)
        made.add_argument(
            "--json", action="store_true", default=argparse.SUPPRESS, help="print JSON"
        )
        return made

    rank = command("rank", "name and compare hands")
    rank.add_argument("hands", metavar="CARDS", nargs="+", help='a hand, such as "As Kd 7c 7h 2s"')
    rank.add_argument(
        "--variant", metavar="ID", help="the game; by default draw, or with a board holdem or omaha"
    )
    rank.add_argument("--board", metavar="CARDS", help="the shared cards, in a game that has them")

    odds = command("odds", "count the outcomes of a draw, or of the cards to come")
    odds.add_argument("hand", metavar="CARDS", help="the cards that are held")
    odds.add_argument("--variant", metavar="ID", default="draw", help="the game; draw by default")
    odds.add_argument("--board", metavar="CARDS", default="", help="the shared cards so far")
    odds.add_argument(
        "--discard", metavar="CARDS", default="", help="the cards to throw; none by default"
    )

    replay = command("replay", "replay hand histories, and give the finishing stacks")
    replay.add_argument(
        "files",
        metavar="FILE",
        nargs="+",
        type=Path,
        help="PHH or PokerStars text, or a folder of them",
    )

    match = command("match", "play opponents against each other")
    match.add_argument(
        "variant", metavar="VARIANT", help="the game, such as draw, holdem or seven-stud"
    )
    match.add_argument(
        "seats",
        metavar="SEAT",
        nargs="+",
        help="bonehead, fair, good or expert, each with /loose, /normal or /tight if wanted;"
        " random, caller or raiser; or run:COMMAND, a program",
    )
    match.add_argument("--hands", metavar="N", type=int, required=True, help="how many to play")
    match.add_argument("--seed", metavar="S", type=int, help="makes the match repeatable")
    match.add_argument(
        "--histories", metavar="DIR", type=Path, help="where to write a .phh file for each hand"
    )


def run(asked: argparse.Namespace) -> int:
    import json

    from cardsuite.cli import poker_reports

    reports: Iterable[poker_reports.Report | BadInputError]
    if asked.poker_command == "rank":
        reports = [poker_reports.rank(asked.hands, asked.variant, asked.board)]
    elif asked.poker_command == "odds":
        reports = [poker_reports.odds(asked.hand, asked.discard, asked.variant, asked.board)]
    elif asked.poker_command == "replay":
        from cardsuite.cli.poker_replay import replay

        reports = replay(asked.files)
    else:
        from cardsuite.cli.poker_match import match

        reports = [match(asked.variant, asked.seats, asked.hands, asked.seed, asked.histories)]
    status = 0
    for report in reports:
        if isinstance(report, BadInputError):
            print("cardsuite:", *str(report).split(), file=sys.stderr)
            status = 2
        else:
            data, lines = report
            print(json.dumps(data) if getattr(asked, "json", False) else "\n".join(lines))
    return status
