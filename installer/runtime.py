"""Python and the libraries, frozen by PyInstaller. It is slow, so one serves many builds."""

import ast
import json
import shutil
import subprocess
import sys
from contextlib import suppress
from hashlib import sha256
from importlib.metadata import distributions
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from cardsuite.desktop.entry import ICON
from installer import icons

_HERE = Path(__file__).parent
_RECIPE = ("runtime.py", "runtime.spec", "start.py", "trimming.py")
# No import statement names these. miniaudio's compiled part loads the second.
_UNSEEN = {"miniaudio", "_cffi_backend"}


class Runtime(NamedTuple):
    folder: Path
    modules: set[str]
    binaries: dict[str, str]
    """Where each library in the bundle came from."""


def imported_modules(suite: Path) -> set[str]:
    """Every module of this system that any of the suite's sources imports."""
    names = set(_UNSEEN)
    for source in suite.rglob("*.py"):
        for node in ast.walk(ast.parse(source.read_bytes(), source)):
            if isinstance(node, ast.Import):
                names |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                names |= {node.module, *(f"{node.module}.{alias.name}" for alias in node.names)}
    return {name for name in names if name.split(".")[0] != "cardsuite" and _is_in_a_file(name)}


def _is_in_a_file(module: str) -> bool:
    with suppress(ImportError, ValueError):
        return bool((spec := find_spec(module)) and spec.origin != "built-in")
    return False


def prepare_runtime(needed: set[str], work: Path) -> Runtime:
    """The last one if it is of the same libraries and has all that is needed, or a new one."""
    stamp, digest = work / "stamp.json", _digest()
    made = json.loads(stamp.read_text()) if stamp.exists() else {}
    if made.get("digest") == digest and needed <= {*made["needed"], *_read(work).modules}:
        return _read(work)
    shutil.rmtree(work, ignore_errors=True)
    work.mkdir(parents=True)
    (work / "cardsuite.ico").write_bytes(icons.ico())
    places = ["--distpath", str(work), "--workpath", str(work / "drafts")]
    freeze = [sys.executable, "-m", "PyInstaller", "--log-level=ERROR", *places]
    subprocess.run([*freeze, _HERE / "runtime.spec", "--", work, *sorted(needed)], check=True)
    runtime = _read(work)
    # Links to what the recipe left out.
    for path in list(runtime.folder.rglob("*")):
        if not path.exists():
            path.unlink()
    if sys.platform == "linux":
        _strip(runtime)
        _forget_build_folders(runtime)
        for library in runtime.folder.rglob("*.so*"):
            library.chmod(0o644)
    stamp.write_text(json.dumps({"digest": digest, "needed": sorted(needed)}))
    return runtime


def _digest() -> str:
    versions = sorted((each.name, each.version) for each in distributions())
    recipe = [(_HERE / name).read_bytes() for name in _RECIPE]
    return sha256(repr((sys.version, versions, recipe, ICON.read_bytes())).encode()).hexdigest()


def _read(work: Path) -> Runtime:
    contents = json.loads((work / "contents.json").read_text())
    paths = (Path(target).parts for target in contents["extensions"])
    extensions = {
        name.split(".")[0] if "lib-dynload" in package else ".".join([*package, name.split(".")[0]])
        for *package, name in paths
    }
    folder = work / ("Cardsuite.app" if sys.platform == "darwin" else "cardsuite")
    return Runtime(folder, {*contents["modules"], *extensions}, contents["binaries"])


def _strip(runtime: Runtime) -> None:
    """Not Qt, which stays as it came, nor NumPy, whose patched libraries `strip` breaks."""
    spared = ("PySide6", "shiboken6", "numpy")
    targets = [target for target in runtime.binaries if not target.startswith(spared)]
    subprocess.run(["strip", *targets], cwd=runtime.folder / "_internal", check=True)


def _forget_build_folders(runtime: Runtime) -> None:
    """Python's libraries would search the folder where it was built, on the player's machine."""
    for target in runtime.binaries:
        path = runtime.folder / "_internal" / target
        if subprocess.check_output(["patchelf", "--print-rpath", path]).startswith(b"/"):
            subprocess.run(["patchelf", "--remove-rpath", path], check=True)
