"""The Windows package: an installer with an uninstaller, compiled by NSIS."""

import subprocess
from collections.abc import Iterator
from pathlib import Path

from cardsuite import __version__
from cardsuite.desktop.entry import FILE_TYPES, FROM_DESKTOP
from installer import icons

TOOLS = ("makensis",)
ADVICE = "Install NSIS 3."


def pack(bundle: Path, out: Path) -> Iterator[Path]:
    setup = out / f"cardsuite-{__version__}-windows-setup.exe"
    icon, types = bundle.with_name("cardsuite.ico"), bundle.with_name("types.nsh")
    icon.write_bytes(icons.ico())
    each = (f'!insertmacro ${{DO}} "{kind.suffix}" "{kind.name}"\n' for kind in FILE_TYPES)
    types.write_text(f"!macro EachType DO\n{''.join(each)}!macroend\n", "utf-8")
    defined = {
        "VERSION": __version__,
        "BUNDLE": bundle,
        "LICENCE": bundle / "licences/Cardsuite.txt",
        "KILOBYTES": sum(path.stat().st_size for path in bundle.rglob("*")) // 1024,
        "ICON": icon,
        "TYPES": types,
        "FROM_DESKTOP": FROM_DESKTOP,
        "OUT": setup,
    }
    flags = ["-V2", "-WX", "-INPUTCHARSET", "UTF8", *(f"-D{k}={v}" for k, v in defined.items())]
    subprocess.run(["makensis", *flags, Path(__file__).with_name("windows.nsi")], check=True)
    yield setup
