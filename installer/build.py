"""`run.py build`: make this system's installer in `dist/`."""

import argparse
import shutil
import subprocess
import sys
import time

from installer import linux, macos, windows
from installer.bundle import assemble, compile_solvers, unpack_wheel
from installer.environment import ROOT, WORK
from installer.licences import gather_licences
from installer.runtime import imported_modules, prepare_runtime

_RECIPES = {"linux": linux, "darwin": macos, "win32": windows}


def main() -> None:
    argparse.ArgumentParser(prog="run.py build", description=__doc__).parse_args()
    if not (recipe := _RECIPES.get(sys.platform)):
        sys.exit(f"There is no recipe for {sys.platform}; use `pip install .` instead.")
    if missing := [tool for tool in recipe.TOOLS if not shutil.which(tool)]:
        sys.exit(f"The build needs {', '.join(missing)} on the PATH. {recipe.ADVICE}")
    began, stage, out = time.monotonic(), WORK / "stage", ROOT / "dist"

    def say(text: str) -> None:
        print(f"{time.monotonic() - began:4.0f} s  {text}", flush=True)

    shutil.rmtree(stage, ignore_errors=True)
    out.mkdir(exist_ok=True)
    say("Building the wheel")
    suite = unpack_wheel(stage)
    say("Freezing Python and the libraries, unless the last build did")
    runtime = prepare_runtime(imported_modules(suite), WORK / "runtime")
    say("Gathering licences")
    gather_licences(runtime, stage / "licences")
    bundle = assemble(runtime.folder, suite, stage / "licences", stage)
    say("Compiling the solver")
    compile_solvers(bundle, stage)
    say("Packing")
    for package in recipe.pack(bundle, out):
        say(f"{package.relative_to(ROOT)}, {package.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as error:
        sys.exit(f"{error.cmd[0]} failed; its message above says why.")
