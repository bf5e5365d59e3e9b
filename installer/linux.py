"""The Linux packages: a folder to unpack anywhere, and a .deb of the same folder."""

import gzip
import os
import platform
import shutil
import subprocess
import time
from collections.abc import Iterator, Mapping
from email.utils import formatdate
from hashlib import md5
from pathlib import Path

from cardsuite import __version__
from cardsuite.desktop.entry import FILE_TYPES, desktop_files
from installer import icons
from installer.archives import tar_xz
from installer.environment import ROOT, WORK
from installer.macos import IDENTIFIER

TOOLS = ("dpkg-query", "dpkg-shlibdeps", "objdump", "strip", "patchelf")
ADVICE = "Build on Debian or Ubuntu, after: sudo apt install dpkg-dev binutils patchelf"

HOME = "usr/lib/cardsuite"
# Qt uses this where GTK is installed, and does without it elsewhere.
_OPTIONAL = "libqgtk3.so"
_MAINTAINER = "The Cardsuite authors <nobody@cardsuite.invalid>"
"""Debian requires an address. The project has none, and `.invalid` is reserved for saying so."""
_CHANGELOG = """\
cardsuite ({version}) unstable; urgency=medium

  * NEWS.gz lists what has changed.

 -- {maintainer}  {date}
"""
_CONTROL = """\
Package: cardsuite
Version: {version}
Architecture: {architecture}
Maintainer: {maintainer}
Installed-Size: {kilobytes}
Depends: {depends}
Recommends: desktop-file-utils, hicolor-icon-theme, shared-mime-info, libpulse0 | libasound2
Section: games
Priority: optional
Description: suite of card games: patience and poker
 Klondike, FreeCell, Spider and other kinds of patience, with a solver that
 knows whether a deal can be won, and poker against the computer or friends.
 Every move is saved, and a deck is a file that you can drop in and edit.
"""
_READ_ME = """\
Start Cardsuite with the program `cardsuite` in this folder, which may be kept anywhere.

    ./cardsuite install-launcher             adds it to your menu and file types
    ./cardsuite install-launcher --remove    takes it out again

Your games and settings are stored in your home, so deleting this folder does not lose them.
"""


def pack(bundle: Path, out: Path) -> Iterator[Path]:
    date = int(os.environ.get("SOURCE_DATE_EPOCH") or time.time())
    yield _write_deb(bundle, out, date)
    (bundle / "README.txt").write_text(_READ_ME)
    archive = out / f"cardsuite-{__version__}-linux-{platform.machine()}.tar.xz"
    archive.write_bytes(tar_xz(_tree(bundle, f"cardsuite-{__version__}"), date, WORK / "blocks"))
    yield archive


def shared_files(date: int) -> dict[str, bytes]:
    """What the .deb puts in /usr/share."""
    template = Path(__file__).with_name("metainfo.xml").read_text("utf-8")
    metainfo = template.format(
        identifier=IDENTIFIER,
        version=__version__,
        date=time.strftime("%Y-%m-%d", time.gmtime(date)),
        types="\n    ".join(f"<mediatype>{kind.mime}</mediatype>" for kind in FILE_TYPES),
    )
    others = f"\nThe licences of the works that it comes with are in /{HOME}/licences.\n"
    day = formatdate(date).replace("-0000", "+0000")
    logs = {
        "changelog": _CHANGELOG.format(version=__version__, maintainer=_MAINTAINER, date=day),
        "NEWS": (ROOT / "CHANGELOG.md").read_text("utf-8"),
    }
    return {
        **{f"doc/cardsuite/{n}.gz": gzip.compress(t.encode(), mtime=0) for n, t in logs.items()},
        "lintian/overrides/cardsuite": Path(__file__).with_name("lintian-overrides").read_bytes(),
        **desktop_files(["/usr/bin/cardsuite"]),
        **{f"icons/hicolor/{n}x{n}/apps/cardsuite.png": icons.png(n) for n in icons.SIZES},
        f"metainfo/{IDENTIFIER}.metainfo.xml": metainfo.encode(),
        "doc/cardsuite/copyright": (ROOT / "LICENSE").read_bytes() + others.encode(),
    }


def _write_deb(bundle: Path, out: Path, date: int) -> Path:
    """It needs no scripts: dpkg's triggers renew the desktop's indexes."""
    root, control = bundle.with_name("root"), bundle.with_name("control")
    _write(root / "usr/share", shared_files(date))
    shutil.copytree(bundle, root / HOME, symlinks=True, copy_function=os.link)
    (root / "usr/bin").mkdir()
    (root / "usr/bin/cardsuite").symlink_to("../lib/cardsuite/cardsuite")
    members = _tree(root, ".")
    files = {name: path for name, path in members.items() if _is_plain_file(path)}
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    fields = _CONTROL.format(
        version=__version__,
        architecture=architecture,
        maintainer=_MAINTAINER,
        kilobytes=sum(path.stat().st_size // 1024 + 1 for path in files.values()),
        depends=_depends(bundle),
    )
    sums = (f"{md5(path.read_bytes()).hexdigest()}  {name[2:]}\n" for name, path in files.items())
    _write(control, {"control": fields.encode(), "md5sums": "".join(sums).encode()})
    parts = {
        "debian-binary": b"2.0\n",
        "control.tar.xz": tar_xz(_tree(control, "."), date, WORK / "blocks"),
        "data.tar.xz": tar_xz(members, date, WORK / "blocks"),
    }
    deb = out / f"cardsuite_{__version__}_{architecture}.deb"
    with deb.open("wb") as file:
        file.write(b"!<arch>\n")
        for name, part in parts.items():
            file.write(f"{name:16}{date:<12}{0:<6}{0:<6}{100644:<8}{len(part):<10}`\n".encode())
            file.write(part + b"\n" * (len(part) % 2))
    return deb


def _depends(bundle: Path) -> str:
    """The packages, with their least versions, of the libraries that the bundle does not carry."""
    kept = WORK / "runtime/depends.txt"
    if kept.exists():
        return kept.read_text()
    libraries = [path for path in bundle.rglob("*.so*") if _is_plain_file(path)]
    folders = sorted({f"-l{path.parent}" for path in libraries if path.name.startswith("lib")})
    used = [str(path) for path in [bundle / "cardsuite", *libraries] if path.name != _OPTIONAL]
    _write(bundle.parent, {"debian/control": b"Source: cardsuite\n"})  # It insists on one.
    done = subprocess.run(
        ["dpkg-shlibdeps", "-O", "--warnings=0", "--ignore-missing-info", *folders, *used],
        cwd=bundle.parent,
        capture_output=True,
        text=True,
    )
    # With a library missing from this machine, its package would be missing from the list.
    if done.returncode or "cannot find library" in done.stderr:
        raise SystemExit(f"{done.stderr}Install the libraries named above, and build again.")
    kept.write_text(done.stdout.strip().removeprefix("shlibs:Depends="))
    return kept.read_text()


def _is_plain_file(path: Path) -> bool:
    return path.is_file() and not path.is_symlink()


def _tree(folder: Path, name: str) -> dict[str, Path]:
    inside = {f"{name}/{path.relative_to(folder)}": path for path in sorted(folder.rglob("*"))}
    return {name: folder} | inside


def _write(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
