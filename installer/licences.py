"""Gathering the licence of everything in a bundle."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution, packages_distributions
from pathlib import Path

from installer.environment import ROOT
from installer.runtime import Runtime
from installer.trimming import is_system_library

_NOTICES = Path(__file__).with_name("notices")
_STARTER = "pyinstaller"  # Its own code starts the program.
_QT = re.compile("pyside6|shiboken6", re.IGNORECASE)
_LICENCE = re.compile(r"\.dist-info/(licenses/|licen[cs]e|copying|notice)", re.IGNORECASE)


def gather_licences(runtime: Runtime, folder: Path) -> None:
    """A folder for each work, and a list of them. A work with no licence stops the build."""
    shutil.copytree(_NOTICES, folder / "Qt")
    shutil.copy(ROOT / "LICENSE", folder / "Cardsuite.txt")
    listed = []
    for name, version, files in [*_python(), *_libraries(runtime), *_system_libraries(runtime)]:
        home = "Qt" if _QT.match(name) else name
        if not files and home != "Qt":
            sys.exit(f"No licence was found for {name}, which the bundle would hold.")
        for target, source in files.items():
            (folder / home / target).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, folder / home / target)
        listed.append(f"{name:24}{version:24}{home}/\n")
    (folder / "README.txt").write_text(
        "Cardsuite is under the MIT licence (Cardsuite.txt). It comes with these works, each\n"
        f"under the licence in the folder named last on its line.\n\n{''.join(listed)}",
        "utf-8",
    )


Work = tuple[str, str, dict[str, Path]]
"""A name, a version, and licence files by the names that they get."""


def _python() -> Iterator[Work]:
    places = (sysconfig.get_path("stdlib"), sys.base_prefix)
    files = [file for place in places if (file := Path(place, "LICENSE.txt")).exists()]
    yield "Python", platform.python_version(), {file.name: file for file in files}


def _libraries(runtime: Runtime) -> Iterator[Work]:
    owners = packages_distributions()
    tops = {module.split(".")[0] for module in runtime.modules}
    names = {name for top in tops for name in owners.get(top, ())}
    for name in sorted(names | {_STARTER}, key=str.casefold):
        found = distribution(name)
        yield name, found.version, _licence_files(found)


def _licence_files(found: Distribution) -> dict[str, Path]:
    return {
        "/".join(file.parts[1:]).removeprefix("licenses/"): Path(str(file.locate()))
        for file in found.files or ()
        if _LICENCE.search(file.as_posix())
    }


def _system_libraries(runtime: Runtime) -> Iterator[Work]:
    for source in sorted(filter(is_system_library, runtime.binaries.values())):
        owner = _dpkg("--search", f"*/{Path(source).parent.name}/{Path(source).name}").split(":")[0]
        notice = Path("/usr/share/doc", owner, "copyright")
        # Debian's notices refer to the common licences instead of repeating them.
        cited = re.findall(r"/usr/share/common-licenses/[\w.-]*\w", notice.read_text("utf-8"))
        version = _dpkg("--show", "--showformat=${Version}\n", owner).split()[0]
        yield owner, version, {file.name: file for file in (notice, *map(Path, cited))}


def _dpkg(*arguments: str) -> str:
    return subprocess.check_output(["dpkg-query", *arguments], text=True)
