# PyInstaller's recipe for Python and the libraries. runtime.py runs it, and says what is needed.
import json
import sys
from pathlib import Path

from installer.macos import IDENTIFIER
from installer.trimming import UNUSED_MODULES, is_wanted

work, needed = Path(sys.argv[1]), sys.argv[2:]
found = Analysis(
    [str(Path(SPECPATH, "start.py"))],
    hiddenimports=needed,
    excludes=["cardsuite", *(module for module in UNUSED_MODULES if module not in needed)],
)
binaries = [file for file in found.binaries if is_wanted(*file[:2])]
datas = [file for file in found.datas if is_wanted(*file[:2])]


def program(name, **options):
    parts = (modules, found.scripts)
    return EXE(*parts, exclude_binaries=True, name=name, upx=False, **options)


modules = PYZ(found.pure)
if sys.platform == "win32":
    icon = str(work / "cardsuite.ico")
    programs = [program("Cardsuite", console=False, icon=icon), program("cardsuite-cli", icon=icon)]
elif sys.platform == "darwin":
    programs = [program("cardsuite", console=False)]
else:
    programs = [program("cardsuite")]
folder = COLLECT(*programs, binaries, datas, name="cardsuite", upx=False)
if sys.platform == "darwin":
    BUNDLE(folder, name="Cardsuite.app", bundle_identifier=IDENTIFIER)

contents = {
    "modules": [name for name, *_ in found.pure],
    "binaries": {target: source for target, source, kind in binaries if kind != "SYMLINK"},
    "extensions": [target for target, _, kind in binaries if kind == "EXTENSION"],
}
(work / "contents.json").write_text(json.dumps(contents))
