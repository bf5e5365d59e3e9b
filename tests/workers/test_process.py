import os
from functools import partial

import pytest

from cardsuite.workers.process import ProcessWorker
from cardsuite.workers.qt import call_soon


@pytest.fixture
def worker(qtbot):
    yield (made := ProcessWorker(call_soon, os.getpid))
    made.close()


def test_results_come_in_order_and_a_job_that_fails_stops_no_other(worker, qtbot):
    heard = []
    for work in (partial(range, 3), partial(map, int, "7x"), partial(list, "z")):
        worker.run(work, heard.append, heard.append)
    qtbot.waitUntil(lambda: len(heard) == 8, timeout=30_000)
    assert heard.pop(5).startswith("ValueError: invalid literal")
    assert heard == [0, 1, 2, None, 7, "z", None]


def test_every_job_hears_that_the_child_has_gone(worker, qtbot):
    endings = []
    for _ in range(2):
        worker.run(partial(os._exit, 1), print, endings.append)
    qtbot.waitUntil(lambda: len(endings) == 2, timeout=30_000)
    worker.run(list, print, endings.append)
    qtbot.waitUntil(lambda: len(endings) == 3)
    assert all(endings)
