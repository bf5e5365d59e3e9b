"""The command line. Each command imports what it needs, so that those with no window need no Qt."""

import gc
import json
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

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

_COMMANDS = (
    *("play", "games", "decks", "render", "replay", "solve", "poker"),
    *("host", "join", "install-launcher"),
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
    from cardsuite.cli.arguments import parse

    asked = parse(arguments)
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
    gc.disable()  # For the first second: starting makes many objects and little garbage.
    try:
        return load_launch()(catalogue, request, _compile_solvers)
    finally:
        gc.enable()


def load_launch() -> Callable[..., int]:
    """Import Qt and the window."""
    with _explaining_missing_libraries():
        from cardsuite.shell.memory import stop_reading_sources

        stop_reading_sources()
        from cardsuite.shell.launch import launch

    return launch


def _compile_solvers(open_game: Callable[[], Game | None]) -> None:
    from cardsuite.patience.solver.compiling_ahead import compile_missing

    compile_missing(open_game)


@contextmanager
def _explaining_missing_libraries() -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise BadInputError(why_qt_failed(str(error))) from None
