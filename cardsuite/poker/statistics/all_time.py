"""One person's statistics over all their games, and the file that holds them."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from cardsuite.core.documents import Count, Format, decode_record
from cardsuite.core.storage import Store
from cardsuite.poker.statistics.game import CountedHand
from cardsuite.poker.statistics.records import Statistics
from cardsuite.poker.statistics.tournaments import Finish, Results, with_finish

FORMAT = Format("cardsuite.poker-statistics", 1, "statistics file")
_REMEMBERED_GAMES = 1000


class AllTime(Struct, frozen=True):
    """It knows how far it has counted each game, so a hand or a result counts only once.

    A game is named by its journal.
    """

    own: Statistics = Statistics()
    results: Mapping[str, Results] = {}
    counted: Mapping[str, Count] = {}
    """The last hand counted of each of the games played most recently, the latest last."""
    placed: tuple[str, ...] = ()
    """Likewise, the tournaments that are in `results`."""

    def last_counted(self, game: str, if_forgotten: int) -> int:
        may_be_forgotten = len(self.counted) >= _REMEMBERED_GAMES
        return self.counted.get(game, if_forgotten if may_be_forgotten else 0)

    def with_hands(
        self, game: str, hands: Sequence[CountedHand], last: int, *, tournament: bool
    ) -> "AllTime":
        """`hands` are all that there are of a game, from the last counted to the number `last`."""
        counted, own = dict(self.counted), self.own
        before = counted.pop(game, 0)
        for hand in hands:
            if hand.own and hand.number > before:
                own = own.plus(hand.variant, hand.own, tournament=tournament)
        if len(counted) >= _REMEMBERED_GAMES:
            del counted[next(iter(counted))]
        return replace(self, own=own, counted=counted | {game: max(before, last)})

    def with_finish(self, game: str, finish: Finish) -> "AllTime":
        if game in self.placed:
            return self
        placed = (*self.placed, game)[-_REMEMBERED_GAMES:]
        return replace(self, results=with_finish(self.results, finish), placed=placed)


class AllTimeFile:
    """It has a spare copy, made before the first change from each game, which stands in for it if
    it is damaged. The game's hands that the copy lacks are then counted again from its journal.
    """

    def __init__(self, store: Store, person: str) -> None:
        self._store = store
        self._path, self._spare = _paths(store, person)
        self._changed_by: str | None = None
        self.latest = AllTime()
        """As it was last read or written."""

    def read(self) -> AllTime:
        load = partial(self._store.load, form=FORMAT, parse=partial(decode_record, kind=AllTime))
        self.latest = load(self._path) or load(self._spare) or AllTime()
        return self.latest

    def change(self, game: str, changed: Callable[[AllTime], AllTime]) -> None:
        """It is read anew, as a table that was left may have gone on counting."""
        before = self.read()
        if (after := changed(before)) != before:
            if game != self._changed_by:
                self._store.save(self._spare, FORMAT, to_builtins(before))
            self._store.save(self._path, FORMAT, to_builtins(after))
            self._changed_by, self.latest = game, after

    def clear(self, game: str, last: int) -> None:
        """No hand that was counted will count again, nor one of `game` up to the number `last`."""
        before = self.read().with_hands(game, (), last, tournament=False)
        self.latest = AllTime(counted=before.counted, placed=before.placed)
        for path in (self._spare, self._path):
            self._store.save(path, FORMAT, to_builtins(self.latest))


def erase_statistics(store: Store, person: str) -> None:
    for path in _paths(store, person):
        store.remove(path)


def _paths(store: Store, person: str) -> tuple[Path, Path]:
    folder = store.folders.data / "statistics" / "poker"
    return folder / f"{person}.json", folder / f"{person}-spare.json"
