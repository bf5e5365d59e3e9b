"""Results that are remembered only until the player leaves the game.

`functools.cache` is for tables that are made once. What fills as play goes on, with the cards
dealt or the sizes that the window has had, belongs here: the next game has no use for it.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, Any, TypeVar
from weakref import WeakSet

if TYPE_CHECKING:
    from functools import _lru_cache_wrapper as Memo

T = TypeVar("T")

_memos: "WeakSet[Memo[Any]]" = WeakSet()
"""An object may have memos of its own, which go when it does."""
_clearings: list[Callable[[], None]] = []


def memo(most: int | None = None) -> "Callable[[Callable[..., T]], Memo[T]]":
    """Remember a function's latest results: so many, or all of them."""

    def remembering(function: Callable[..., T]) -> "Memo[T]":
        remembered = lru_cache(most)(function)
        _memos.add(remembered)
        return remembered

    return remembering


def clear_with_memos(clear: Callable[[], None]) -> None:
    """For a store of results that is not a function's."""
    _clearings.append(clear)


def forget_memos() -> None:
    for remembered in list(_memos):
        remembered.cache_clear()
    for clear in _clearings:
        clear()
