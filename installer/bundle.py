"""The self-contained folder: the frozen runtime, with the wheel unpacked inside it."""

import compileall
import os
import shutil
import subprocess
import sys
from pathlib import Path
from py_compile import PycInvalidationMode
from zipfile import ZipFile

from cardsuite import __version__
from cardsuite.patience.solver import FAMILIES
from cardsuite.workers.child import CHILD_FLAG
from installer.environment import ROOT

_COMPILING = "cardsuite.patience.solver.compiling_ahead"


def unpack_wheel(work: Path) -> Path:
    """Build the wheel, and return a folder of all that it holds.

    Nothing lists the suite's modules, art or entry points a second time, and Numba has the sources.
    """
    wheels, suite = work / "wheel", work / "suite"
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", str(wheels)]
    subprocess.run(build, cwd=ROOT, check=True, stdout=subprocess.DEVNULL)
    with ZipFile(next(wheels.glob("*.whl"))) as wheel:
        wheel.extractall(suite)
    # Installers do not keep files' dates, by which Python would judge the bytecode stale.
    by_content = PycInvalidationMode.UNCHECKED_HASH
    if not compileall.compile_dir(suite, quiet=1, stripdir=str(work), invalidation_mode=by_content):
        sys.exit("The suite does not compile; the message above says where.")
    return suite


def assemble(runtime: Path, suite: Path, licences: Path, work: Path) -> Path:
    bundle = work / runtime.name
    shutil.copytree(runtime, bundle, symlinks=True)
    if bundle.suffix == ".app":
        # Signing allows only code among the frameworks, which is where the program looks.
        shutil.move(suite, bundle / "Contents/Resources/suite")
        shutil.move(licences, bundle / "Contents/Resources/licences")
        (bundle / "Contents/Frameworks/suite").symlink_to("../Resources/suite")
    else:
        shutil.move(suite, bundle / "_internal/suite")
        shutil.move(licences, bundle / "licences")
    return bundle


def compile_solvers(bundle: Path, work: Path) -> None:
    """The bundle's own program compiles each family, and the code is put beside its sources."""
    programs = {"win32": "cardsuite-cli.exe", "darwin": "Contents/MacOS/cardsuite"}
    program, home = bundle / programs.get(sys.platform, "cardsuite"), work / "home"
    suite = bundle / ("Contents/Resources/suite" if bundle.suffix == ".app" else "_internal/suite")
    for family in FAMILIES:
        code = f"from {_COMPILING} import compile_family; compile_family({family!r})"
        environment = os.environ | {"CARDSUITE_HOME": str(home)}
        subprocess.run([program, CHILD_FLAG, code], env=environment, check=True)
        for file in (home / "cache" / __version__ / family).iterdir():
            shutil.move(file, suite / "cardsuite/patience/solver" / family / "__pycache__")
