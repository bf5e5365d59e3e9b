"""Reading back all that the program has stored, as its next start would."""

import json
from hashlib import sha256
from pathlib import Path

from msgspec import convert, to_builtins

from benchmarks import patience_driver
from cardsuite.core.catalogue import Catalogue
from cardsuite.core.documents import read_document
from cardsuite.core.errors import BadInputError
from cardsuite.core.folders import Folders
from cardsuite.core.own_games import HOST
from cardsuite.core.settings import Settings
from cardsuite.core.storage import Store
from cardsuite.network.host.record import SavedTable, TableRecord, load_table, table_path
from cardsuite.palace.career.career import Career
from cardsuite.palace.career.documents import career_document
from cardsuite.palace.career.register import Register
from cardsuite.palace.ui.view import PalaceView
from cardsuite.patience import Patience
from cardsuite.patience.ui.view import PatienceView
from cardsuite.pocket.rules import Run
from cardsuite.pocket.saves import load_run
from cardsuite.pocket.ui.view import PocketView
from cardsuite.poker.session.journal import Journal
from cardsuite.poker.session.saved_games import saved_games
from cardsuite.poker.session.saves import play_document
from cardsuite.poker.session.solo import game_under_way
from cardsuite.poker.session.state import GameState
from cardsuite.poker.ui.solo.view import SoloView
from cardsuite.poker.variants import PokerGame
from cardsuite.shell.window import MainWindow

_NO_STATISTICS = {"statistics": None}


def faults_in(home: Path) -> list[str]:
    """The readers replay every game under its rules, and refuse one whose money does not add up."""
    faults: list[str] = []
    store = Store(Folders(home, home), faults.append)
    for path in home.rglob("*.json"):
        try:
            read_document(path)
        except BadInputError as error:
            faults.append(f"{path}: {error}")
    Settings(store)
    states: list[GameState | None] = [each.career.table for each in Register(store).accounts()]
    for game in Catalogue().games():
        game.standing(store)
        if isinstance(game, Patience):
            faults += patience_driver.miscounted(store, game)
        if isinstance(game, PokerGame) and (found := game_under_way(store, game.id)):
            states.append(found[0])
    if hosted := _hosted_table(store):
        states.append(hosted.state)
    for journal in (Journal(store, state) for state in filter(None, states)):
        if missing := journal.latest - len(list(journal.all(journal.latest))):
            faults.append(f"the record of hands of game {journal.state.seed} lacks {missing}")
    store.flush()
    return faults + [game.problem for game in saved_games(store.folders) if game.problem]


def _hosted_table(store: Store) -> SavedTable | None:
    return load_table(store, table_path(store, "window"))


def digest(game: GameState | SavedTable | Career | Run | None) -> str:
    """All that the player could lose, money included.

    A table's statistics are left out: they are counted in the background, and from the record of
    hands again if the save lacks any.
    """
    state: object = None
    if isinstance(game, GameState) and game.hands and not game.finished:
        state = play_document(game) | _NO_STATISTICS
    elif isinstance(game, SavedTable) and not game.record.ended:
        record = convert(to_builtins(game.record), TableRecord)  # As read, 30 seconds are 30.0.
        state = to_builtins(record), play_document(game.state) | _NO_STATISTICS
    elif isinstance(game, Career):
        career = career_document(game)
        state = career | {"table": career["table"] and career["table"] | _NO_STATISTICS}
    elif isinstance(game, Run) and game.hands:
        state = game
    return fingerprint(state)


def fingerprint(state: object) -> str:
    return sha256(json.dumps(state, sort_keys=True, default=sorted).encode()).hexdigest()[:16]


def on_disk(home: Path, id: str) -> str:
    store, game = Store(Folders(home, home), print), Catalogue().find(id)
    if isinstance(game, Patience):
        return fingerprint(patience_driver.on_disk(store, game))
    if id == HOST:
        return digest(_hosted_table(store))
    if id == "palace":
        account = Register(store).current
        return digest(account.career if account else None)
    if id == "pocket":
        return digest(load_run(store))
    found = game_under_way(store, id)
    return digest(found[0] if found else None)


def in_memory(window: MainWindow) -> str:
    match view := window.view:
        case PatienceView():
            return fingerprint(patience_driver.in_memory(view))
        case SoloView():
            return digest(view.solo.state)
        case PalaceView():
            return digest(view.visit.career)
    assert isinstance(view, PocketView)
    return digest(view.run)
