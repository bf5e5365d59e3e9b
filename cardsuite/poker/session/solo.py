"""A solo game from the picker: the game under way, and the file that it is saved in."""

import time
from pathlib import Path
from random import Random, getrandbits
from typing import NamedTuple

from cardsuite.core.documents import Document, check_file_name, decode_record
from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.language import tr
from cardsuite.core.settings import Settings
from cardsuite.core.storage import Store
from cardsuite.poker.names import game_name
from cardsuite.poker.session import options, saved_games, saves
from cardsuite.poker.session.formats import CashGame, DrawGame
from cardsuite.poker.session.knockout import Knockout
from cardsuite.poker.session.players import CAST, STRANGER, Face, filled_in, seat_opponents
from cardsuite.poker.session.saved_games import SavedGame
from cardsuite.poker.session.saves import SoloGame
from cardsuite.poker.session.session import Session
from cardsuite.poker.session.store import SessionStore
from cardsuite.workers.jobs import Progress, Worker


class GameUnderWay(NamedTuple):
    """A game that was left before its end."""

    state: SoloGame
    file: Path | None = None
    """Where the player saved it, if it was."""
    file_is_current: bool = False


def game_under_way(store: Store, game: str) -> GameUnderWay | None:
    found = _last_played(store, game)
    return found if found and not found.state.finished else None


def _last_played(store: Store, game: str) -> GameUnderWay | None:
    def parse(document: Document) -> GameUnderWay:
        stored = decode_record(document, saves.StoredGame)
        if stored.game != game:
            fault = tr("it is a game of {other}, not of {game}")
            raise BadInputError(fault.format(other=quoted(stored.game), game=game))
        file = None
        if stored.file:
            # A relative name is one in the player's own folder, which may have been moved.
            file = saved_games.folder(store.folders) / check_file_name("file", stored.file)
        return GameUnderWay(saves.restore_game(stored), file, stored.kept)

    return store.load(store.folders.save_of(game), saves.FORMAT, parse)


class SoloStore(SessionStore[SoloGame]):
    """There is always a game. Until it is `started`, it only shows who would sit down."""

    def __init__(self, store: Store, settings: Settings, game: str = DrawGame.game) -> None:
        self.game = game
        last = _last_played(store, game)
        found = last if last and not last.state.finished else None
        state, self.file, self._file_is_current = found or GameUnderWay(_new_game(settings, game))
        super().__init__(store, settings, state)
        self.started = found is not None
        if last and not found:
            self.count_hands_of(last.state)

    @property
    def under_way(self) -> bool:
        return self.started and not self.state.finished

    @property
    def changed_since_saved(self) -> bool:
        """A tournament that the player is out of is not worth saving."""
        state = self.state
        out = isinstance(state, Knockout) and state.player_seat in state.places
        return self.under_way and not (out or self._file_is_current)

    @property
    def place_if_given_up(self) -> int | None:
        """In a tournament that has no file to be resumed from: the last place still open."""
        state, at_stake = self.state, self.changed_since_saved and not self.file
        return len(state.next_players()) if at_stake and isinstance(state, Knockout) else None

    def open_session(self, worker: Worker | None = None) -> Session:
        if isinstance(self.state, CashGame):
            self.state.people_faces = [self.face]
        return super().open_session(worker)

    def commands(self) -> dict[int, str]:
        return options.program_commands(self.settings, self.game)

    def reseat(self) -> None:
        """Before the game is started, seat whoever the options now ask for."""
        self.state = _new_game(self.settings, self.game, self.state.seed)

    def leave_game(self) -> None:
        """Go back to the empty table."""
        self._give_up()
        self.state, self.file, self.started = _new_game(self.settings, self.game), None, False
        self.store.remove(self.store.folders.save_of(self.game))

    def start(self, seed: int | None = None) -> None:
        afresh = self.started or seed
        self._switch_to(_new_game(self.settings, self.game, seed) if afresh else self.state, None)

    def saved_games(self) -> list[SavedGame]:
        """Those of this game, and those that cannot be read. This waits for the disk."""
        self.store.flush()
        found = saved_games.saved_games(self.store.folders)
        return [game for game in found if not game.state or game.state.game == self.game]

    def resume(self, game: SavedGame | None) -> None:
        """Take up a saved game, or with None, for the shortcut, the latest that is unfinished."""
        if not game and not self.under_way:
            game = next((each for each in self.saved_games() if not each.finished), None)
        if game and game.state:
            self._switch_to(game.state, game.path.absolute())

    def save_to_file(self) -> Path:
        """Write the game's own file, replacing the one that it was saved in before."""
        title = game_name(self.game).replace("’", "")
        name = f"{title} {time.strftime('%Y-%m-%d %H.%M')} {self.state.journal_id % 16**6:06x}"
        folder = saved_games.folder(self.store.folders)
        self.file = self.file or folder / (name + saved_games.SUFFIX)
        self.store.forget_written(folder)
        self.store.save(self.file, saves.FORMAT, saves.game_document(self.state))
        self._file_is_current = True
        self._write()
        return self.file

    def delete(self, path: Path) -> None:
        self.store.remove(path)
        if path == self.file:
            self.file, self._file_is_current = None, False
            self._write()

    def take_result(self, played_out: Knockout) -> None:
        """Go on from the end of the tournament under way."""
        self.close_session()
        played_out.statistics = self.state.statistics
        self.state = played_out
        self.record_change()

    def set_picture(self, seat: int, picture: str) -> None:
        """At once, and for games to come. An empty one brings back a supplied picture."""
        state, session = self.state, self._session
        if not (opponent := state.opponents.get(seat)):
            self.settings.change(options.GENERAL, picture=picture or STRANGER)
            return
        others = [self.face, *(each.face for n, each in state.opponents.items() if n != seat)]
        state.opponents[seat] = filled_in(opponent._replace(picture=picture), others, Random())
        if sections := options.seats_of(self.game).get(seat):
            # The name goes with the picture, so that the opponent keeps one name and face.
            stays = picture or Face(opponent.name, state.opponents[seat].picture) not in CAST
            name, sex = (opponent.name, opponent.sex) if stays else ("", "")
            self.settings.change(sections.opponent, name=name, picture=picture, sex=sex)
        if self.started:
            self.save()
        if session:
            session.send_status()

    def update_shortcut(self) -> None:
        """Point the Last Game file at this game, or remove it, as the options say."""
        path = saved_games.shortcut_path(self.store.folders)
        if self.settings.get(options.GENERAL).last_game_shortcut:
            self.store.save(path, saved_games.SHORTCUT, {"game": self.game})
        else:
            self.store.remove(path)

    def save(self) -> None:
        self._file_is_current = False
        if self.file and self.state.finished:
            saved_games.mark_finished(self.store, self.file)
            self.file = None
        self._write()

    def _give_up(self) -> None:
        self.close_session()
        if self.place_if_given_up and isinstance(self.state, Knockout):
            self.state.resign(self.state.player_seat)
            self._count()

    def _switch_to(self, state: SoloGame, file: Path | None) -> None:
        self._give_up()
        self.state, self.file, self.started = state, file, True
        self._file_is_current = file is not None
        self._write()
        self.update_shortcut()

    def _write(self) -> None:
        document = saves.game_document(self.state)
        if self.file:
            ours = self.file.parent == saved_games.folder(self.store.folders)
            name = self.file.name if ours else str(self.file)
            document |= {"file": name, "kept": self._file_is_current}
        self.store.save(self.store.folders.save_of(self.game), saves.FORMAT, document)


def play_out(document: Document, progress: Progress) -> Knockout:
    """A saved tournament that its people are out of, played to the end. Fair plays for programs."""
    state = saves.restore_game(decode_record(document, saves.StoredGame))
    assert isinstance(state, Knockout)
    to_go, placed = len(state.next_players()), len(state.places)

    def report() -> None:
        progress.report(len(state.places) - placed, to_go)

    session = Session(state, state.opponents, on_change=report)
    session.play_on()
    while not state.finished:
        session.deal()
    return state


def _new_game(settings: Settings, game: str, seed: int | None = None) -> SoloGame:
    seed = getrandbits(53) if seed is None else seed
    general, templates = settings.get(options.GENERAL), options.opponent_templates(settings, game)
    opponents = seat_opponents(templates, Random(seed), [Face(general.name, general.picture)])
    if game == DrawGame.game:
        state: SoloGame = DrawGame(settings.get(options.DRAW_RULES), opponents, seed)
    elif (table := settings.get(options.TABLE_CHOICES[game])).tournament:
        state = Knockout(game, settings.get(options.ROOM_RULES), table.speed, opponents, seed)
    else:
        state = CashGame(game, settings.get(options.ROOM_RULES), opponents, seed)
    state.journal_id = getrandbits(53)
    return state
