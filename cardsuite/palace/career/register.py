"""The registered players: every career in a file of its own, and whose was played last."""

import re
import secrets
import unicodedata
from pathlib import Path

from msgspec import Struct

from cardsuite.core.documents import Document, Format, decode_record
from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.language import tr
from cardsuite.core.settings import Settings
from cardsuite.core.storage import Store
from cardsuite.palace.career.career import Career, checked_face
from cardsuite.palace.career.documents import FORMAT, career_document, parse_career
from cardsuite.palace.career.tables import PalaceTable
from cardsuite.palace.slots.machines import Machine, Spin
from cardsuite.poker.api import Face, SessionStore, erase_journals, erase_statistics

LAST_PLAYER = Format("cardsuite.palace-player", 1, "note of the Palace's last player")
_ID = re.compile(r"[0-9a-f]{12}")
_MOST_TABLES = 100_000
"""More than anyone plays, so that a wild count in a file costs no time."""


class Account:
    """A career and its file. The slot machines are paid from it."""

    def __init__(self, store: Store, path: Path, career: Career) -> None:
        self.store = store
        self.path = path
        self.career = career
        self.person = f"palace-{path.stem}"
        """Names the player's poker statistics."""

    def save(self) -> None:
        self.store.save(self.path, FORMAT, career_document(self.career))

    def spin(self, machine: Machine, stake_per_line: int) -> Spin:
        spin = self.career.spin(machine, stake_per_line)
        self.save()
        return spin


class CareerStore(SessionStore[PalaceTable]):
    """The table of a career, which is saved as part of it."""

    def __init__(self, account: Account, settings: Settings) -> None:
        assert account.career.table
        super().__init__(account.store, settings, account.career.table, account.person)
        self._account = account

    @property
    def face(self) -> Face:
        return self._account.career.face

    def save(self) -> None:
        self._account.career.settle()
        self._account.save()


class Register:
    """A file's name is random, so that a player's name never has to be a valid one."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._folder = store.folders.data / "palace" / "careers"
        self._note = store.folders.data / "palace" / "player.json"
        self._opened: dict[str, Account | None] = {}
        last = store.load(self._note, LAST_PLAYER, _last_id)
        self.current = self._open(last) if last else None

    def accounts(self) -> list[Account]:
        """All that can be read, by name."""
        for path in self._store.listing(self._folder):
            self._open(path.stem)
        found = filter(None, self._opened.values())
        return sorted(found, key=lambda account: account.career.face.name.casefold())

    def enrol(self, name: str, picture: str, seed: int | None = None) -> Account:
        face = checked_face(name, picture)
        if any(_as_seen(each.career.face) == _as_seen(face) for each in self.accounts()):
            raise BadInputError(tr("a player of that name is registered already"))
        id, career = secrets.token_hex(6), Career(face, seed or secrets.randbits(48))
        account = self._opened[id] = Account(self._store, self._folder / f"{id}.json", career)
        account.save()
        self.switch_to(account)
        return account

    def switch_to(self, account: Account | None) -> None:
        self.current = account
        self._store.save(self._note, LAST_PLAYER, {"career": account.path.stem if account else ""})

    def retire(self, account: Account) -> None:
        self._opened[account.path.stem] = None
        self._store.remove(account.path)
        numbers = range(account.career.tables_joined)[-_MOST_TABLES:]
        erase_journals(self._store, map(account.career.journal_id, numbers))
        erase_statistics(self._store, account.person)
        if account is self.current:
            self.switch_to(next(iter(self.accounts()), None))

    def _open(self, id: str) -> Account | None:
        if id not in self._opened and _ID.fullmatch(id):
            path = self._folder / f"{id}.json"
            career = self._store.load(path, FORMAT, parse_career)
            self._opened[id] = Account(self._store, path, career) if career else None
        return self._opened.get(id)


def _as_seen(face: Face) -> list[str]:
    """A name without the characters that have no shape."""
    return "".join(each for each in face.name if unicodedata.category(each) != "Cf").split()


class _LastPlayer(Struct):
    career: str


def _last_id(stored: Document) -> str:
    if (id := decode_record(stored, _LastPlayer).career) and not _ID.fullmatch(id):
        raise BadInputError(tr("{value} names no career", value=quoted(id)))
    return id
