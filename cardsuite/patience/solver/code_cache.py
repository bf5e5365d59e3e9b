"""Where compiled code is kept, and whether it is of today's sources. This loads no Numba."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from uuid import uuid4

from cardsuite import __version__
from cardsuite.core.folders import cache_folder
from cardsuite.workers.child import is_bundled

SOLVER = Path(__file__).parent
_SHARED_SOURCES = (SOLVER / "card_bits.py", SOLVER / "compiling.py", SOLVER / "tree.py")
_CHECKSUM_SIZE = 32


class CodeCache:
    """Files made from the sources in one folder. Any edit there, or in a shared file, voids them.

    They lie beside the sources or, failing that, in the player's cache folder. A file that cannot
    be read counts as absent, and one that cannot be written is done without. Each is replaced in
    one step, so processes may make the same file at once.
    """

    def __init__(self, sources: Path) -> None:
        files = [*sorted(sources.glob("*.py")), *_SHARED_SOURCES]
        self._stamp = sha256(b"".join(map(Path.read_bytes, files))).digest()
        self._folders = [sources / "__pycache__", cache_folder() / __version__ / sources.name]

    def read(self, name: str, origin: str) -> bytes | None:
        """What was written with the same `origin`, which names all else that it depends on."""
        for folder in self._folders:
            with suppress(OSError):
                stored = (folder / _file_name(name)).read_bytes()
                checksum, content = stored[:_CHECKSUM_SIZE], stored[_CHECKSUM_SIZE:]
                if checksum == self._checksum(origin, content):
                    return content
        return None

    def write(self, name: str, origin: str, content: bytes) -> None:
        for folder in self._folders_to_write():
            draft = folder / f"{uuid4().hex}.tmp"
            try:
                draft.write_bytes(self._checksum(origin, content) + content)
                draft.replace(folder / _file_name(name))
                return
            except OSError:
                with suppress(OSError):
                    draft.unlink()

    def can_write(self) -> bool:
        return any(self._folders_to_write())

    def _folders_to_write(self) -> Iterator[Path]:
        # An uninstaller would leave behind whatever was added to a package.
        for folder in self._folders[1:] if is_bundled() else self._folders:
            with suppress(OSError):
                folder.mkdir(parents=True, exist_ok=True)
                if os.access(folder, os.W_OK):
                    yield folder

    def _checksum(self, origin: str, content: bytes) -> bytes:
        """Damaged machine code could load well, and then crash."""
        return sha256(self._stamp + origin.encode() + content).digest()


def _file_name(name: str) -> str:
    return f"{name}.{sys.implementation.cache_tag}.code"
