"""The command line. Each command imports what it needs, so that those with no window need no Qt."""

import argparse
import json
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NoReturn

from cardsuite import __version__
from cardsuite.core.catalogue import Catalogue
from cardsuite.core.deals import parse_deal_number
from cardsuite.core.errors import BadInputError, sentence
from cardsuite.core.folders import player_folders
from cardsuite.core.games import Game
from cardsuite.core.language import tr
from cardsuite.core.own_games import JOIN
from cardsuite.desktop.entry import FROM_DESKTOP, ICON, LAST_GAME
from cardsuite.shell.startup.language import choose_language
from cardsuite.shell.startup.request import Request, request_for_file
from cardsuite.shell.startup.system_check import lack_of_display, why_qt_failed


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInputError(message)


_COMMANDS = (
    *("play", "games", "decks", "render", "replay", "solve", "poker"),
    *("host", "join", "install-launcher"),
)


def _parser(arguments: Sequence[str]) -> argparse.ArgumentParser:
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
    return parser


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


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    from_desktop = arguments[:1] == [FROM_DESKTOP]
    try:
        status = _run(arguments[1:] if from_desktop else arguments)
        sys.stdout.flush()
    except BadInputError as error:
        print("cardsuite:", *str(error).split(), file=sys.stderr)
        if from_desktop and not lack_of_display():
            with suppress(ImportError):  # The refusal may be that Qt cannot load.
                _show_refusal(str(error))
        return 2
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status


def _show_refusal(cause: str) -> None:
    """Show the error in a box, for a player who has no terminal, and wait until it is closed."""
    from PySide6.QtCore import Qt
    from PySide6.QtGui import QIcon
    from PySide6.QtWidgets import QApplication, QMessageBox

    application = QApplication.instance() or QApplication(["cardsuite", "-style", "fusion"])
    box = QMessageBox(QMessageBox.Icon.Warning, tr("Cardsuite cannot open this"), sentence(cause))
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
    box.setWindowIcon(QIcon(str(ICON)))
    box.show()
    application.exec()


def _run(arguments: Sequence[str]) -> int:
    catalogue = Catalogue()
    match arguments:  # The usual launches do without the parser, which takes 8 ms to build.
        case []:
            choose_language()
            return _open_window(catalogue, Request())
        case ["play", id] if not id.startswith("-"):
            choose_language()
            return _open_window(catalogue, Request(catalogue.find(id).id))
        case [file] if file not in _COMMANDS and not file.startswith("-"):
            if not os.path.lexists(file):
                commands = ", ".join(_COMMANDS)
                raise BadInputError(f"{file} is neither a file nor a command ({commands})")
            choose_language()
            return _open_window(catalogue, request_for_file(catalogue, Path(file)))
    asked = _parser(arguments).parse_args(arguments)
    if asked.command in (None, "play") or (asked.command == "join" and asked.seat is None):
        choose_language()
    if asked.last_game:
        if asked.command:
            raise BadInputError(f"--last-game cannot go with the command {asked.command}")
        return _open_window(catalogue, _last_game(catalogue))
    if asked.command == "solve":
        from cardsuite.cli import solve

        return solve.run(asked, catalogue)
    if asked.command == "poker":
        from cardsuite.cli.poker import run

        return run(asked)
    if asked.command == "host":
        from cardsuite.cli import host

        return host.run(asked)
    if asked.command == "join":
        from cardsuite.cli import join

        if asked.seat is not None:
            return join.play(asked)
        join.check_invitation(asked.invitation, asked.name)
        return _open_window(catalogue, Request(JOIN, invitation=asked.invitation, name=asked.name))
    number = None if asked.deal is None else parse_deal_number(asked.deal)
    if asked.command == "games":
        _list_games(catalogue, asked.json)
    elif asked.command == "install-launcher":
        from cardsuite.desktop.launcher import install_launcher

        install_launcher(asked.remove, asked.json)
    elif asked.command in ("decks", "render"):
        with _explaining_missing_libraries():
            from cardsuite.cli.decks import list_decks, render

        if asked.command == "decks":
            list_decks(asked.json)
        else:
            render(asked.drawn, asked.out, asked.card, asked.size)
    elif asked.command == "replay":
        from cardsuite.cli.replay import replay

        game = catalogue.find(asked.game)
        replay(game, number or asked.cards, asked.moves, asked.house_rule, asked.json)
    else:
        game_id = None if asked.game is None else catalogue.find(asked.game).id
        deck = asked.deck and str(asked.deck.absolute())
        return _open_window(catalogue, Request(game_id, number, deck))
    return 0


def _list_games(catalogue: Catalogue, as_json: bool) -> None:
    games = catalogue.games()
    if as_json:
        print(json.dumps([{"id": g.id, "name": g.name, "kind": g.kind} for g in games]))
    else:
        ids = max((len(game.id) for game in games), default=0)
        names = max((len(game.name) for game in games), default=0)
        for game in games:
            print(f"{game.id:{ids}}  {game.name:{names}}  {game.kind}")
    for id, error in catalogue.broken():
        print(f"cardsuite: the game {id} failed to load: {error}", file=sys.stderr)


def _last_game(catalogue: Catalogue) -> Request:
    from cardsuite.poker.session.saved_games import shortcut_path

    try:
        return request_for_file(catalogue, shortcut_path(player_folders()))
    except BadInputError:
        return request_for_file(catalogue, LAST_GAME)


def _open_window(catalogue: Catalogue, request: Request) -> int:
    if lack := lack_of_display():
        raise BadInputError(lack)
    with _explaining_missing_libraries():
        from cardsuite.shell.launch import launch

    return launch(catalogue, request, _compile_solvers)


def _compile_solvers(open_game: Callable[[], Game | None]) -> None:
    from cardsuite.patience.solver.compiling_ahead import compile_missing

    compile_missing(open_game)


@contextmanager
def _explaining_missing_libraries() -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise BadInputError(why_qt_failed(str(error))) from None
