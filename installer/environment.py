"""The virtual environment that a checkout runs in."""

import compileall
import hashlib
import subprocess
import sys
import venv
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
_HOME = ROOT / ".venv"
_PROGRAMS = _HOME / ("Scripts" if sys.platform == "win32" else "bin")


def prepare_environment(develops: bool) -> Path:
    """Install the checkout into `.venv` unless that is done, and return the programs' folder."""
    state = (ROOT / "pyproject.toml").read_bytes() + f"{ROOT} {sys.version}".encode()
    stamp, digest = _HOME / "installed", hashlib.sha256(state).hexdigest()
    installed = stamp.read_text() if stamp.exists() else ""
    if installed == f"{digest} dev" or (installed == digest and not develops):
        return _PROGRAMS
    print(f"Installing Cardsuite and Qt into {_HOME}; this is needed once.", file=sys.stderr)
    target = f"{ROOT}[dev]" if develops else str(ROOT)
    if subprocess.call([*_create(), "install", "--quiet", "--editable", target], stdout=sys.stderr):
        sys.exit("pip could not install Cardsuite; its message above says why.")
    # pip compiles what it copies, but not a checkout, which then starts slowly where Python is
    # told to write no bytecode.
    compileall.compile_dir(ROOT / "cardsuite", quiet=1)
    stamp.write_text(f"{digest} dev" if develops else digest)
    return _PROGRAMS


def _create() -> list[str]:
    """Make the environment, and return the command that runs pip for it."""
    python, bundled = str(_PROGRAMS / "python"), bool(find_spec("ensurepip"))
    if not bundled and not find_spec("pip"):
        sys.exit("Cardsuite needs pip. On Debian or Ubuntu: sudo apt install python3-pip")
    try:
        venv.create(_HOME, with_pip=bundled, symlinks=sys.platform != "win32")
        if not bundled:
            # Debian ships ensurepip apart from Python, so the system's pip must do its work.
            outer = [sys.executable, "-m", "pip", "--python", python]
            subprocess.run([*outer, "install", "--quiet", "pip"], check=True)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"{_HOME} could not be made: {error}")
    return [python, "-m", "pip"]
