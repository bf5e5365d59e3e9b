"""Free memory goes back to the system."""

import platform
import subprocess
import sys

import pytest

from tests.support import ROOT

WORK_ON_A_THREAD = """
from threading import Thread
from benchmarks.startup import resident_megabytes
from cardsuite.shell.memory import keep_one_heap, trim_heap
import os

keep_one_heap()
before = resident_megabytes(os.getpid())
for _ in range(3):
    (thread := Thread(target=lambda: b"x" * 25_000_000)).start()
    thread.join()
trim_heap()
print(resident_megabytes(os.getpid()) - before)
"""


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="it is about glibc's heaps")
def test_what_a_thread_has_freed_is_given_back():
    kept = subprocess.check_output([sys.executable, "-c", WORK_ON_A_THREAD], cwd=ROOT)
    assert float(kept) < 5
