"""The commands and their flags."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from cardsuite import __version__
from cardsuite.core.errors import BadInputError


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInputError(message)


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    # Abbreviated flags are off, so that a new flag can never change what an old command means.
    parser = _Parser(
        prog="cardsuite",
        description="A suite of card games. With no command, it opens the game picker. "
        "Given a file or folder instead, it opens that saved game, hand history or deck.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"cardsuite {__version__}")
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument("--last-game", action="store_true", help="resume the latest poker game")
    parser.set_defaults(game=None, deal=None, deck=None)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, text: str, *, prints: bool = True) -> argparse.ArgumentParser:
        made = commands.add_parser(name, help=text, description=text, allow_abbrev=False)
        if prints:
            unset = argparse.SUPPRESS
            made.add_argument("--json", action="store_true", default=unset, help="print JSON")
        return made

    play = command("play", "open a game", prints=False)
    play.add_argument("game", metavar="GAME", help="a game's id, as `games` lists it")
    play.add_argument("--deal", metavar="N", help="the deal's number")
    play.add_argument("--deck", metavar="PATH", type=Path, help="a deck, for this run")

    command("games", "list the games, plugins included")

    command("decks", "list the decks, and why any cannot be used")

    render = command("render", "draw a deck, or one card, as a PNG file", prints=False)
    render.add_argument("drawn", metavar="DECK", help="a deck's name or path")
    render.add_argument("--out", metavar="FILE.png", type=Path, required=True)
    render.add_argument("--card", help="such as Qh or back; all cards if left out")
    render.add_argument("--size", metavar="WxH", help="of each card, in pixels")

    replay = command("replay", "play moves from a deal and list the legal ones")
    _add_position(replay, "N", "the deal's number")

    solve = command("solve", "say whether deals can be won, and how")
    _add_position(solve, "N[-M]", "the deal's number, or a range of them")
    solve.add_argument("--seconds", default="10", metavar="S", help="for each deal (default 10)")

    poker = command("poker", "rank hands, count odds, or match opponents", prints=False)
    if "poker" in arguments:
        from cardsuite.cli.poker import add_commands

        add_commands(poker)
    _add_hosting(command("host", "host a cash table of poker for friends, with no window"))

    join = command("join", "join a friend's table")
    join.add_argument("invitation", metavar="INVITATION", help="the link that the host has given")
    join.add_argument("--name", help="yours, at the table")
    join.add_argument("--seat", help="a skill, baseline or run:COMMAND that plays, with no window")

    launcher = command("install-launcher", "add the suite to your desktop's menu and file types")
    launcher.add_argument("--remove", action="store_true", help="take it out again")
    return parser.parse_args(arguments)


def _add_hosting(host: argparse.ArgumentParser) -> None:
    host.add_argument("game", metavar="GAME", help="a poker game's id")
    host.add_argument("--seats", metavar="N", type=int, help="by default the bots' and one more")
    host.add_argument(
        "--bots", metavar="SEAT", nargs="*", action="extend", default=[], help="as for poker match"
    )
    host.add_argument("--listen", metavar="ADDRESS", help="by default the home network's")
    host.add_argument("--port", metavar="N", type=int, help="by default 24774; 0 for any")
    host.add_argument("--turn-seconds", metavar="S", type=float, help="by default 30")
    host.add_argument("--hands", metavar="N", type=int, help="end the table after so many")
    host.add_argument("--public-name", metavar="NAME", help="for the link, behind a router")
    host.add_argument("--certificate", metavar="FILE", type=Path, help="a real one, in PEM")
    host.add_argument("--certificate-key", metavar="FILE", type=Path, help="if it is apart")


def _add_position(parser: argparse.ArgumentParser, number: str, explained: str) -> None:
    parser.add_argument("game", metavar="GAME", help="a patience game's id")
    deal = parser.add_mutually_exclusive_group(required=True)
    deal.add_argument("--deal", metavar=number, help=explained)
    deal.add_argument("--cards", help="the 52 or 104 cards in the order of dealing")
    parser.add_argument("--moves", default="", help='to play first, such as "draw 9h-3 Ac-f"')
    parser.add_argument(
        "--house-rule", action="append", default=[], metavar="ID", help="may be repeated"
    )
