"""Installing the system libraries that Qt needs, and the programs that the tests need."""

import os
import shutil
import subprocess
import sys
from ctypes.util import find_library

from cardsuite.shell.startup.system_check import LIBRARIES, libraries_advice, missing_libraries


def install_missing_libraries() -> None:
    """With apt, install what is missing, saying so first. Without it, name what is missing."""
    missing = missing_libraries()
    if missing:
        install("Qt needs system packages", *(LIBRARIES[library] for library in missing))
        missing = missing_libraries()
    if missing:
        print(f"cardsuite: {libraries_advice(missing)}", file=sys.stderr)


def chromium() -> str | None:
    """The browser in which the guests' page is tested."""
    return next(filter(None, map(shutil.which, ("chromium", "google-chrome", "chrome"))), None)


def install_missing_browser() -> None:
    """Chromium, and the one library that Playwright's own Node.js lacks on a bare system."""
    lacking = ["chromium"] * (not chromium()) + ["libatomic1"] * (not find_library("atomic"))
    if lacking:
        install("The guests' page is tested in a browser", *lacking)


def install(why: str, *packages: str) -> None:
    """With apt, saying so first. Without it, nothing is done."""
    if apt := _apt():
        print(f"{why}. Installing with apt:", *packages, file=sys.stderr)
        for arguments in (["update"], ["install", "--yes", "--no-install-recommends", *packages]):
            subprocess.call([*apt, "-qq", *arguments], stdout=sys.stderr)


def _apt() -> list[str]:
    if sys.platform != "linux" or not shutil.which("apt-get"):
        return []
    command = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get"]
    if os.geteuid() == 0:
        return command
    return ["sudo", *command] if shutil.which("sudo") else []
