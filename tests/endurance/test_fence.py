"""The monkey reaches nothing outside its own process. Each test has one, since a fence stays."""

import socket
import subprocess
import sys

import pytest

from tests.support import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the benchmark is for Linux")

_FENCED = """
import socket, sys
from pathlib import Path
from benchmarks.fence import Fence
from cardsuite.decks.editor import start_editor
from cardsuite.network.server.addresses import own_addresses

Fence(home := Path(sys.argv[1]), lambda fault: None)
for attempt in sys.argv[2:]:
    try:
        result = eval(attempt)
        print(result if isinstance(result, list) else "allowed")
    except Exception as error:
        print(error)
"""


def outcomes(home, *attempts):
    command = [sys.executable, "-c", _FENCED, home, *attempts]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60, check=True)
    return run.stdout.splitlines()


def test_it_connects_only_to_its_own_listeners(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as another:
        own, other = outcomes(
            tmp_path,
            "socket.create_connection((s := socket.create_server(('127.0.0.1', 0))).getsockname())",
            f"socket.create_connection({another.getsockname()})",
        )
    assert own == "allowed"
    assert "not this process's listener" in other


def test_other_addresses_and_names_are_refused(tmp_path):
    """The hook is only told of these calls, so a broken fence would send nothing either."""
    calls = (
        "'socket.bind', None, ('0.0.0.0', 0)",
        "'socket.bind', None, ('::', 0, 0, 0)",
        "'socket.connect', None, ('192.0.2.1', 443)",
        "'socket.sendto', None, ('192.0.2.1', 443)",
        "'socket.getaddrinfo', 'host.invalid', 443, 0, 0, 0",
    )
    *refusals, addresses = outcomes(
        tmp_path, *(f"sys.audit({each})" for each in calls), "own_addresses()"
    )
    assert [each.partition("] ")[2] for each in refusals] == [
        *["not the loopback address"] * 2,
        *["not this process's listener"] * 2,
        "no name is looked up",
    ]
    assert addresses == "['127.0.0.1']"


def test_an_editor_that_the_monkey_has_named_is_not_started(tmp_path):
    (outcome,) = outcomes(tmp_path, "start_editor(f'\"{sys.executable}\" -c pass', home / 'a.png')")
    assert "cannot be started" in outcome
