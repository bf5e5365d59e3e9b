"""The arguments of `cardsuite poker`. The engine is imported only once a command runs."""

import argparse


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
    rank.add_argument("--variant", metavar="ID", default="draw", help="the game; draw by default")
    rank.add_argument("--board", metavar="CARDS", help="the shared cards, in a game that has them")

    odds = command("odds", "count the outcomes of a draw")
    odds.add_argument("hand", metavar="CARDS", help="the five cards that are held")
    odds.add_argument(
        "--discard", metavar="CARDS", default="", help="the cards to throw; none by default"
    )

    match = command("match", "play opponents against each other")
    match.add_argument("variant", metavar="VARIANT", help="the game: draw")
    match.add_argument(
        "seats",
        metavar="SEAT",
        nargs="+",
        help="bonehead, fair or good, each with /loose, /normal or /tight if wanted;"
        " or random, caller or raiser",
    )
    match.add_argument("--hands", metavar="N", type=int, required=True, help="how many to play")
    match.add_argument("--seed", metavar="S", type=int, help="makes the match repeatable")


def run(asked: argparse.Namespace) -> None:
    import json

    from cardsuite.cli import poker_reports

    if asked.poker_command == "rank":
        report = poker_reports.rank(asked.hands, asked.variant, asked.board)
    elif asked.poker_command == "odds":
        report = poker_reports.odds(asked.hand, asked.discard)
    else:
        report = poker_reports.match(asked.variant, asked.seats, asked.hands, asked.seed)
    print(json.dumps(report.data) if getattr(asked, "json", False) else "\n".join(report.lines))
