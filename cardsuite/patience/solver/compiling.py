"""How the search is compiled and cached."""

# mypy: allow-untyped-calls

import pickle
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core.caching import FunctionCache, IndexDataCacheFile
from numba.core.serialize import dumps

_Function = TypeVar("_Function", bound=Callable[..., Any])
# Compiled code allocates nothing, so it can do without counting references to its arrays.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def compiled(function: _Function) -> _Function:
    """For a function that only compiled code calls."""
    options: dict[str, Any] = _OPTIONS | {"no_cpython_wrapper": True, "forceinline": True}
    return cast(_Function, numba.njit(**options)(function))


def inlined(function: _Function) -> _Function:
    """For a function with one caller, of which it becomes a part before either is compiled."""
    return cast(_Function, numba.njit(inline="always", **_OPTIONS)(function))


def entry_point(function: _Function) -> _Function:
    """For the function that Python calls. It is cached with all that it calls."""
    dispatcher: Any = numba.njit(nogil=True, **_OPTIONS)(function)
    with suppress(RuntimeError, OSError):  # No folder for a cache can be written.
        dispatcher._cache = _Cache(function)  # What `cache=True` does, with a class of our own.
    return cast(_Function, dispatcher)


class _Cache(FunctionCache):
    """Numba's cache of one function, but void once its folder or a shared file is edited."""

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        sources = sorted(Path(function.__code__.co_filename).parent.glob("*.py"))
        sources += [Path(__file__), Path(__file__).with_name("tree.py")]
        stamp = sha256(b"".join(map(Path.read_bytes, sources))).digest()
        self._cache_file = _CheckedFiles(self.cache_path, self._impl.filename_base, stamp)


class _CheckedFiles(IndexDataCacheFile):
    """Cache files that count as absent if they cannot be read, and may fail to be written.

    Damaged machine code can unpickle well and then crash, so it has a checksum. It also names
    what it was compiled from, as a full disk can leave a new index pointing at old code.
    """

    def load(self, key: object) -> object:
        with suppress(Exception):  # Unpickling garbage can raise anything.
            checksum, content = super().load(key)
            if sha256(content).digest() == checksum:
                origin, code = pickle.loads(content)
                if origin == self._origin(key):
                    return code
        return None

    def save(self, key: object, data: object) -> None:
        content = dumps((self._origin(key), data))
        with suppress(OSError):
            super().save(key, (sha256(content).digest(), content))

    def _load_index(self) -> object:
        try:
            return dict(super()._load_index())
        except Exception:
            return {}

    def _origin(self, key: object) -> object:
        return numba.__version__, self._source_stamp, key
