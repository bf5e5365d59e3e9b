"""A Debian system to try a package on: this one, or one in a folder."""

import os
import shutil
import signal
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_TIMEOUT_SECONDS = 300
_NOBODY = 65534


class FailedError(Exception):
    """The package is not as it should be."""


def expect(true: object, complaint: str) -> None:
    if not true:
        raise FailedError(complaint)


class Testbed:
    """Paths are as the system sees them, unless they have been through `outside`."""

    def __init__(self, root: Path) -> None:
        self._root = root
        made = Path(tempfile.mkdtemp(prefix="player ", dir=root / "tmp"))
        os.chown(made, _NOBODY, _NOBODY)
        made.chmod(0o755)
        self.home = "/" / made.relative_to(root)
        self._screen = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-noreset", "-fbdir", made],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        assert self._screen.stdout
        self._display = f":{int(self._screen.stdout.readline())}"

    def close(self) -> None:
        with self._screen:
            self._screen.terminate()
        shutil.rmtree(self.outside(self.home))

    def outside(self, path: Path | str) -> Path:
        return self._root / Path(path).relative_to("/")

    def as_root(self, *command: Path | str) -> str:
        return _output([*self._chroot_prefix(), "env", "DEBIAN_FRONTEND=noninteractive", *command])

    def as_player(self, *command: Path | str) -> str:
        return _output(self._player_command(*command), silent=True)

    @contextmanager
    def window(self, title: str, *command: Path | str) -> Iterator[int]:
        """The player's program, by process id, from when it shows a window of this title."""
        with tempfile.TemporaryFile("w+") as log:
            program = subprocess.Popen(
                self._player_command(*command), stderr=log, start_new_session=True
            )
            try:
                self.wait(lambda: program.poll() is not None or self.shows(title), title)
                if program.poll() is None:
                    yield program.pid
                ended = program.poll() is not None
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(program.pid, signal.SIGKILL)
                program.wait()
            log.seek(0)
            said = log.read()
        expect(not ended and "Traceback" not in said, f"{title} did not stay open:\n{said}")

    def wait(self, until: Callable[[], object], what: str) -> None:
        end = time.monotonic() + _TIMEOUT_SECONDS / 3
        while not until():
            expect(time.monotonic() < end, f"there was no sign of {what}")
            time.sleep(0.2)

    def shows(self, title: str) -> bool:
        return bool(self._xdotool("search", "--onlyvisible", "--name", title))

    def press(self, title: str, *keys: str) -> None:
        """In the window of this title. The keys are named as xdotool names them."""
        self._xdotool("search", "--onlyvisible", "--name", title, "windowfocus")
        self._xdotool("key", "--delay", "400", *keys)

    def write(self, path: Path, text: str) -> None:
        """Make a file of the player's, in a new folder."""
        (file := self.outside(path)).parent.mkdir()
        file.write_text(text, "utf-8")
        for made in (file.parent, file):
            os.chown(made, _NOBODY, _NOBODY)

    def pixels(self, colour: str) -> int:
        """How many on the screen are of a colour such as `#ff00ff`."""
        screen = self.outside(self.home / "Xvfb_screen0").read_bytes()
        return screen.count(bytes.fromhex(colour[1:])[::-1])

    def _xdotool(self, *arguments: str) -> bytes:
        env = os.environ | {"DISPLAY": self._display}
        return subprocess.run(["xdotool", *arguments], env=env, capture_output=True).stdout

    def _chroot_prefix(self) -> list[str]:
        inside = ["unshare", "--mount-proc", f"--root={self._root}"]
        return [] if self._root == Path("/") else inside

    def _player_command(self, *command: Path | str) -> list[Path | str]:
        """As a user who cannot write to the package, and with nothing on the PATH."""
        user = ["setpriv", f"--reuid={_NOBODY}", f"--regid={_NOBODY}", "--clear-groups"]
        env = [f"HOME={self.home}", f"DISPLAY={self._display}", "PATH=/nowhere", "LANG=C.UTF-8"]
        return [*self._chroot_prefix(), *user, "env", "-i", f"--chdir={self.home}", *env, *command]


def _output(command: list[Path | str], *, silent: bool = False) -> str:
    done = subprocess.run(command, capture_output=True, text=True, timeout=_TIMEOUT_SECONDS)
    failed = done.returncode or (silent and done.stderr)
    expect(not failed, f"{' '.join(map(str, command))}\n{done.stdout[-2000:]}{done.stderr}")
    return done.stdout
