"""The benchmark of a table in bad weather, in small."""

import subprocess
import sys

import pytest

from tests.support import ROOT


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_thirty_guests_lose_nothing_to_faulty_lines_and_kills():
    command = [sys.executable, "-m", "benchmarks.friends", "rough", "--hands=16", "--kills=2"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=150)
    assert (done.returncode, done.stderr) == (0, "")
    assert all(
        each in done.stdout for each in ("2 kills", "16 hands", " 0 lost", " 0 chips astray")
    )
