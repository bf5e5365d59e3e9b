"""The player's place at a table: every action is saved, and every hand recorded."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from cardsuite.core.settings import Settings
from cardsuite.core.storage import Store
from cardsuite.poker.evening import Evening, Happening
from cardsuite.poker.options import GENERAL
from cardsuite.poker.players import Face
from cardsuite.poker.rules.actions import Action
from cardsuite.poker.session.journal import Journal

Kind = TypeVar("Kind", bound=Evening)


class Place(ABC, Generic[Kind]):
    def __init__(self, store: Store, settings: Settings, evening: Kind) -> None:
        self.store = store
        self.settings = settings
        self.evening = evening
        self._journal = Journal(store, evening)

    @abstractmethod
    def moved_on(self) -> None:
        """The evening has changed, and is to be saved."""

    @property
    def face(self) -> Face:
        """How the player is shown."""
        general = self.settings.get(GENERAL)
        return Face(general.name, general.picture)

    @property
    def journal(self) -> Journal:
        if self._journal.evening is not self.evening:
            self._journal = Journal(self.store, self.evening)
        return self._journal

    def commands(self) -> dict[int, str]:
        """The programs that the player has chosen for this table's seats."""
        return {}

    def deal(self, variant: str | None = None, *, watching: bool = False) -> list[Happening]:
        return self._saving(self.evening.deal(variant, watching=watching))

    def act(self, action: Action) -> list[Happening]:
        return self._saving(self.evening.act(action))

    def _saving(self, happenings: list[Happening]) -> list[Happening]:
        if not self.evening.in_hand:
            self.journal.record(self.face)
        self.moved_on()
        return happenings
