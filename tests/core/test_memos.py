"""Results that are forgotten when the game is left."""

import gc
import weakref

from cardsuite.core.memos import forget_memos, memo


class Doubler:
    def __init__(self):
        self.double = memo()(self._double)

    def _double(self, number):
        return 2 * number


def test_an_objects_own_memo_is_cleared_and_does_not_keep_it_alive():
    doubler = Doubler()
    assert (doubler.double(2), doubler.double.cache_info().currsize) == (4, 1)
    forget_memos()
    assert doubler.double.cache_info().currsize == 0
    left = weakref.ref(doubler)
    del doubler
    gc.collect()
    assert left() is None
