"""Bring every catalogue up to date with the source, and compile it."""

import argparse
import sys

from cardsuite.core.language import TRANSLATIONS
from tools.translating.catalogues import Translation, merge, missing_lines
from tools.translating.texts import find_texts


def main() -> int:
    parser = argparse.ArgumentParser("python -m tools.translating", description=__doc__)
    parser.set_defaults(code=None)
    commands = parser.add_subparsers(dest="command")
    for name, text in {
        "add": "start a language",
        "missing": "also print the texts that lack a sound translation",
        "merge": "also take answers from standard input, in the form that `missing` prints",
    }.items():
        commands.add_parser(name, help=text).add_argument("code", help="such as de or pt_BR")
    asked = parser.parse_args()
    paths = [TRANSLATIONS / f"{asked.code}.po"] if asked.code else sorted(TRANSLATIONS.glob("*.po"))
    if asked.code and asked.command != "add" and not paths[0].exists():
        parser.error(f"there is no {paths[0]}; `add {asked.code}` starts it")
    texts, refusals = find_texts(), []
    for translation in map(Translation, paths):
        translation.set_texts(texts)
        if asked.command == "merge":
            refusals = merge(translation, sys.stdin.buffer.read().decode("utf-8-sig"))
        translation.save()
        if asked.command == "missing":
            sys.stdout.writelines(f"{line}\n" for line in missing_lines(translation, texts))
        left = f"{translation.path.name}: {len(translation.faults())} of {len(texts)} to translate"
        print(*refusals, left, sep="\n", file=sys.stderr)
    return 1 if refusals else 0


if __name__ == "__main__":
    sys.exit(main())
