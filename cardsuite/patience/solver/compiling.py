"""How the search is compiled and cached."""

from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast

from numba import njit

_Function = TypeVar("_Function", bound=Callable[..., Any])
_SOURCES = ("compiling", "encoding", "survey", "steps", "deadlock", "outlook", "search")
# Compiled code allocates nothing, so it can do without counting references to its arrays.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def compiled(function: _Function) -> _Function:
    """For a function that only compiled code calls."""
    options: dict[str, Any] = _OPTIONS | {"no_cpython_wrapper": True, "forceinline": True}
    return cast(_Function, njit(**options)(function))


def entry_point(function: _Function) -> _Function:
    """For the function that Python calls. It is cached with all that it calls."""
    try:
        return cast(_Function, njit(cache=True, nogil=True, **_OPTIONS)(function))
    except RuntimeError:  # Neither the package's folder nor the user's cache can be written.
        return cast(_Function, njit(nogil=True, **_OPTIONS)(function))


def source_digest() -> int:
    """A number that changes with any source file of the compiled code."""
    paths = (Path(__file__).with_name(f"{name}.py") for name in _SOURCES)
    sources = b"".join(path.read_bytes() for path in paths if path.exists())
    return int.from_bytes(sha256(sources).digest()[:7])
