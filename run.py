"""Set Cardsuite up in this folder, and run it. Needs only Python 3.11 and pip.

python3 run.py            open the game picker
python3 run.py play GAME  or any other command of `cardsuite`
python3 run.py test       run the tests, several at once; or give arguments for pytest
python3 run.py check      run ruff, mypy, the import rules, ESLint and TypeScript
python3 run.py build      build this system's installer into dist/
"""

import subprocess
import sys

CHECKS = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])
EXTRAS = {"test": "dev", "check": "dev", "build": "build"}


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - an older Python deserves a clear word
        sys.exit("Cardsuite needs Python 3.11 or later, and this is " + sys.version.split()[0])

    from installer.environment import ROOT, check_page, prepare_environment
    from installer.libraries import install_missing_browser, install_missing_libraries

    arguments = sys.argv[1:]
    extra = EXTRAS.get(arguments[0], "") if arguments else ""
    install_missing_libraries()
    programs = prepare_environment(extra)
    if arguments[:1] == ["test"]:
        install_missing_browser()
        chosen = arguments[1:] or ["--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"]
        return subprocess.call([programs / "python", "-m", "pytest", *chosen], cwd=ROOT)
    if extra == "build":
        build = ["-m", "installer.build", *arguments[1:]]
        return subprocess.call([programs / "python", *build], cwd=ROOT)
    if extra:
        calls = ([str(programs / tool), *flags] for tool, *flags in CHECKS)
        return max(*(subprocess.call(call, cwd=ROOT) for call in calls), check_page())
    return subprocess.call([programs / "cardsuite", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
