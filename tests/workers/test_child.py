import sys
import threading

import pytest

from cardsuite.workers.child import ChildProcess, Ending, python_command
from cardsuite.workers.jobs import CancelledError, Progress


@pytest.fixture
def start():
    children = []

    def start(code, **options):
        command = [sys.executable, "-S", "-c", code] if isinstance(code, str) else code
        children.append(ChildProcess(command, **options))
        return children[-1]

    yield start
    for child in children:
        child.end()


def test_lines_and_bytes_pass_both_ways_whatever_their_size(start):
    child = start("import sys; sys.stdout.buffer.write(sys.stdin.buffer.read(1_024_005))")
    content = bytes(range(256)) * 4000
    child.send(b"head\n" + content)
    assert (child.read_line(30), child.read(len(content))) == (b"head\n", content)
    assert (child.read_line(30), child.ending) == (None, Ending.EXITED)


def test_a_function_is_called_with_its_arguments_and_its_owner_is_told(start):
    told = threading.Event()
    child = start(python_command("builtins:print", "a b", "$HOME"), changed=told.set)
    assert told.wait(30)
    assert child.read_line(30).rstrip() == b"a b $HOME"


@pytest.mark.parametrize(
    ("code", "ending", "error"),
    [
        ("1 / 0", Ending.EXITED, "ZeroDivisionError: division by zero"),
        ("while True: print('x' * 999, end='')", Ending.TOO_MUCH_OUTPUT, ""),
        (["a\0"], Ending.NOT_STARTED, "null"),
    ],
)
def test_an_ending_has_its_cause(start, code, ending, error):
    child = start(code, most_unread=10_000)
    assert child.read_line(30) is None
    assert child.ending is ending
    assert error in child.error


def test_a_wait_for_a_stuck_child_can_be_cancelled(start):
    child, progress = start("import time; time.sleep(60)"), Progress()
    threading.Timer(0.1, progress.cancel).start()
    with pytest.raises(CancelledError):
        child.read_line(progress=progress)
    child.end()
    assert (child.read_line(), child.ending) == (None, Ending.CLOSED)
