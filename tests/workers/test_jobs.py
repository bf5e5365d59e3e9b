import sys
import threading

import pytest

from cardsuite.workers.jobs import Worker
from cardsuite.workers.qt import QtWorker


def test_jobs_run_in_order_off_the_callers_thread():
    worker, results = Worker("ordered"), []
    for number in range(50):
        worker.run(lambda number=number: (number, threading.current_thread().name), results.append)
    assert worker.wait(30)
    assert results == [(number, "ordered") for number in range(50)]
    assert not worker.busy


def test_a_cancelled_job_neither_starts_nor_delivers():
    worker, begun, go_on, happened = Worker("test"), threading.Event(), threading.Event(), []
    running = worker.run(lambda: begun.set() or go_on.wait(30), happened.append)
    waiting = worker.run(lambda: happened.append("started"), happened.append)
    worker.run(lambda: "kept", happened.append)
    begun.wait(30)
    running.cancel()
    waiting.cancel()
    assert not worker.wait(0)
    go_on.set()
    worker.wait(30)
    assert happened == ["kept"]


def test_closing_stops_work_at_its_next_report_and_refuses_more():
    worker, begun, happened = Worker("test"), threading.Event(), []

    def endless(progress):
        while True:
            progress.stage(1, 2).report(1, 2)
            begun.set()

    job = worker.run_with_progress(endless, happened.append, happened.append)
    begun.wait(30)
    assert job.share == 0.75
    worker.close()
    assert worker.run(lambda: happened.append("late")).cancelled
    assert worker.wait(30)
    assert happened == []


def test_a_failure_is_reported_and_holds_up_no_other_job(monkeypatch):
    worker, heard = Worker("test"), []
    monkeypatch.setattr(sys, "excepthook", lambda kind, *_: heard.append(kind))
    worker.run(lambda: 1 / 0)
    worker.run(lambda: [][0], failed=lambda error: heard.append(str(error)))
    worker.run(lambda: "next", heard.append)
    worker.wait(30)
    assert heard == [ZeroDivisionError, "list index out of range", "next"]


@pytest.mark.parametrize("cancelled", [False, True])
def test_a_qt_worker_delivers_on_the_interface_thread_unless_cancelled_first(qtbot, cancelled):
    worker, second_begun, threads = QtWorker("test"), threading.Event(), []
    job = worker.run(int, lambda _: threads.append(threading.current_thread()))
    worker.run(second_begun.set)
    second_begun.wait(30)
    assert threads == []
    if cancelled:
        job.cancel()
    qtbot.waitUntil(lambda: not worker.busy)
    assert threads == ([] if cancelled else [threading.main_thread()])
