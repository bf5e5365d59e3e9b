"""`cardsuite install-launcher`."""

import json
import sys

from cardsuite.desktop import launcher


def install_launcher(removing: bool, as_json: bool) -> None:
    files = launcher.remove() if removing else launcher.install()
    failed = launcher.tell_desktop() if files else []
    if as_json:
        report = {"installed": not removing, "files": list(map(str, files)), "failed": failed}
        print(json.dumps(report))
    elif not files:
        print("There is no launcher to remove.")
    elif removing:
        print("Cardsuite is out of your menu. Your games and settings are untouched.")
    else:
        print("Cardsuite is in your menu, and a double-click opens its files.")
    if failed:
        print(
            f"cardsuite: {' and '.join(failed)} could not be run, so the desktop may not know of "
            "the change in file types; install shared-mime-info and desktop-file-utils",
            file=sys.stderr,
        )
