"""The virtual environments that a checkout runs in, and is built in."""

import compileall
import hashlib
import shutil
import subprocess
import sys
import venv
from importlib.util import find_spec
from pathlib import Path

from installer.libraries import install

ROOT = Path(__file__).resolve().parent.parent
WORK = ROOT / "build"
_PROGRAMS = "Scripts" if sys.platform == "win32" else "bin"


def prepare_environment(extra: str) -> Path:
    """Install the checkout, with the `dev` or `build` tools or none, unless that is done.

    Returns the programs' folder.
    """
    # Builds have their own, so that no development tool can find its way into a bundle.
    home = WORK / "venv" if extra == "build" else ROOT / ".venv"
    state = (ROOT / "pyproject.toml").read_bytes() + f"{ROOT} {sys.version}".encode()
    stamp, digest = home / "installed", hashlib.sha256(state).hexdigest()
    installed = stamp.read_text() if stamp.exists() else ""
    if installed.startswith(f"{digest} {extra}"):
        return home / _PROGRAMS
    print(f"Installing Cardsuite and Qt into {home}; this is needed once.", file=sys.stderr)
    editable = ["install", "--quiet", "--editable", f"{ROOT}[{extra}]" if extra else str(ROOT)]
    if subprocess.call([*_create(home), *editable], stdout=sys.stderr):
        sys.exit("pip could not install Cardsuite; its message above says why.")
    # pip compiles what it copies, but not a checkout, which then starts slowly where Python is
    # told to write no bytecode.
    compileall.compile_dir(ROOT / "cardsuite", quiet=1)
    stamp.write_text(f"{digest} {extra}")
    return home / _PROGRAMS


def check_page() -> int:
    """Lint and type-check the script of the guests' page, with tools that npm installs."""
    if not shutil.which("npm"):
        install("The guests' page is checked with Node.js", "npm")
    if not (npm := shutil.which("npm")):
        sys.exit("The guests' page is checked with Node.js, which is not installed.")
    quietly = [
        "--no-package-lock",
        "--no-audit",
        "--no-fund",
        "--ignore-scripts",
        "--loglevel=error",
    ]
    failed = subprocess.call([npm, "install", "--prefer-offline", *quietly], cwd=ROOT)
    return failed or subprocess.call([npm, "run", "--silent", "check"], cwd=ROOT)


def _create(home: Path) -> list[str]:
    """Make the environment, and return the command that runs pip for it."""
    python, bundled = str(home / _PROGRAMS / "python"), bool(find_spec("ensurepip"))
    if not bundled and not find_spec("pip"):
        sys.exit("Cardsuite needs pip. On Debian or Ubuntu: sudo apt install python3-pip")
    try:
        venv.create(home, with_pip=bundled, symlinks=sys.platform != "win32")
        if not bundled:
            # Debian ships ensurepip apart from Python, so the system's pip must do its work.
            outer = [sys.executable, "-m", "pip", "--python", python]
            subprocess.run([*outer, "install", "--quiet", "pip"], check=True)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"{home} could not be made: {error}")
    return [python, "-m", "pip"]
