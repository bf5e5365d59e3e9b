"""What the build generates, around stand-ins for the frozen program."""

import io
import lzma
import os
import plistlib
import random
import shutil
import struct
import subprocess
import sys
import tarfile

import pytest
from PySide6.QtGui import QImage, QImageReader

from cardsuite import __version__
from cardsuite.workers.child import python_command
from installer import archives, icons, licences, linux, macos, windows
from installer.runtime import Runtime, imported_modules
from installer.trimming import is_wanted
from tests.support import ROOT


def run(program, *arguments, **options):
    if not shutil.which(program):
        pytest.skip(f"{program} is not installed")
    done = subprocess.run([program, *arguments], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def bundle(tmp_path):
    folder = tmp_path / "stage/cardsuite"
    (folder / "licences").mkdir(parents=True)
    shutil.copy(ROOT / "LICENSE", folder / "licences/Cardsuite.txt")
    (folder / "cardsuite").write_text("#!/bin/sh\necho dealt\n")
    (folder / "cardsuite").chmod(0o700)
    return folder


def test_the_deb_unpacks_to_a_program_with_valid_desktop_files(bundle, tmp_path, monkeypatch):
    run("dpkg-deb", "--version")
    monkeypatch.setattr(linux, "_depends", lambda _: "libc6")
    monkeypatch.setattr(linux, "WORK", tmp_path)
    deb, archive = linux.pack(bundle, tmp_path)
    assert run("dpkg-deb", "--field", deb, "Version").strip() == __version__
    run("dpkg-deb", "--raw-extract", deb, root := tmp_path / "root")
    logged = run("dpkg-parsechangelog", "-l", root / "usr/share/doc/cardsuite/changelog.gz")
    assert f"Version: {__version__}" in logged
    assert run("dpkg-deb", "--field", deb, "Maintainer") in logged
    run("md5sum", "--check", "DEBIAN/md5sums", cwd=root)
    assert run(root / "usr/bin/cardsuite") == "dealt\n"
    assert QImage(root / "usr/share/icons/hicolor/48x48/apps/cardsuite.png").width() == 48
    with tarfile.open(archive) as unpacked:
        assert unpacked.getmember(f"cardsuite-{__version__}/cardsuite").mode == 0o755
    assert run("desktop-file-validate", root / "usr/share/applications/cardsuite.desktop") == ""
    run("appstreamcli", "validate", "--no-net", *(root / "usr/share/metainfo").iterdir())


def test_an_archive_is_one_stream_and_reuses_only_unchanged_blocks(tmp_path, monkeypatch):
    monkeypatch.setattr(archives, "LARGE", 1000)
    monkeypatch.setattr(archives, "LONGEST_BLOCK", 1024)
    luck, kept = random.Random(1), tmp_path / "kept"
    # More than 127 blocks, so that their count takes two bytes.
    sizes = {"empty": 0, "small": 999, "even": 2048, "é" * 90: 1025, "long": 130 * 1024}
    files = {name: tmp_path / name for name in sizes}
    for name, size in sizes.items():
        files[name].write_bytes(luck.randbytes(size))
    archives.tar_xz(files, 0, kept)
    before = {path: path.stat().st_ino for path in kept.iterdir()}
    files["even"].write_bytes(luck.randbytes(2048))
    first_stream = lzma.LZMADecompressor().decompress(archives.tar_xz(files, 0, kept))
    with tarfile.open(fileobj=io.BytesIO(first_stream)) as archive:
        held = {member.name: archive.extractfile(member).read() for member in archive}
    assert held == {name: path.read_bytes() for name, path in files.items()}
    assert len(list(kept.iterdir())) == len(before) + 2
    assert all(path.stat().st_ino == number for path, number in before.items())


def test_the_windows_installer_compiles_without_a_warning(bundle, tmp_path):
    run("makensis", "-VERSION")
    (setup,) = windows.pack(bundle, tmp_path)
    assert setup.read_bytes().startswith(b"MZ")


def test_the_windows_icon_has_every_size(tmp_path):
    (tmp_path / "a.ico").write_bytes(icons.ico())
    reader = QImageReader(str(tmp_path / "a.ico"))
    widths = [reader.jumpToImage(n) and reader.read().width() for n in range(reader.imageCount())]
    assert widths == list(icons.SIZES)


def test_the_mac_app_declares_its_icon_and_documents(tmp_path):
    (tmp_path / "Contents/Resources").mkdir(parents=True)
    macos.describe(tmp_path)
    info = plistlib.loads((tmp_path / "Contents/Info.plist").read_bytes())
    declared = info["UTExportedTypeDeclarations"] + info["UTImportedTypeDeclarations"]
    tags = {each["UTTypeIdentifier"]: each["UTTypeTagSpecification"] for each in declared}
    opened = [tags[each["LSItemContentTypes"][0]] for each in info["CFBundleDocumentTypes"]]
    assert [each["public.filename-extension"] for each in opened] == [
        ["cardsuite"],
        ["phh"],
        ["phhs"],
    ]
    icon = tmp_path / "Contents/Resources" / info["CFBundleIconFile"]
    assert struct.unpack(">4sI", icon.read_bytes()[:8]) == (b"icns", icon.stat().st_size)
    assert QImageReader(str(icon)).imageCount() == 10


def test_imports_are_found_wherever_they_stand(tmp_path):
    (tmp_path / "game.py").write_text(
        "import sys, no_such_module\nfrom cardsuite import core\nfrom . import near\n"
        "def later():\n    from xml.dom import minidom, Node\n"
    )
    assert imported_modules(tmp_path) == {
        "xml.dom",
        "xml.dom.minidom",
        "miniaudio",
        "_cffi_backend",
    }


@pytest.mark.parametrize(
    ("target", "wanted"),
    [
        ("PySide6/Qt/plugins/platforms/libqxcb.so", True),
        ("PySide6/Qt/plugins/platforms/libqwayland.so", True),
        ("PySide6/Qt/plugins/platforms/libqoffscreen.so", True),
        ("PySide6/Qt/lib/libQt6DBus.so.6", True),
        ("PySide6\\translations\\qtbase_de.qm", True),
        ("PySide6\\translations\\qtbase_fr.qm", False),
        ("PySide6/Qt/plugins/platforms/libqvnc.so", False),
        ("PySide6/Qt/lib/libQt6Quick.so.6", False),
        ("/lib/x86_64-linux-gnu/libxcb-cursor.so.0", True),
        ("/usr/lib/x86_64-linux-gnu/libstdc++.so.6", False),
    ],
)
def test_only_what_is_unused_or_the_systems_is_left_out(target, wanted):
    assert is_wanted(target, target) == wanted


def test_licences_are_gathered_and_a_missing_one_stops_the_build(tmp_path, monkeypatch):
    owners = {"numba": ["numba"], "PySide6": ["PySide6_Essentials"], "pytest": ["pytest"]}
    monkeypatch.setattr(licences, "packages_distributions", lambda: owners)
    monkeypatch.setattr(licences, "_STARTER", "appdirs")
    runtime = Runtime(tmp_path, {"numba.core", "PySide6.QtCore", "json"}, {})
    licences.gather_licences(runtime, folder := tmp_path / "licences")
    assert {path.name for path in folder.glob("*/")} == {"Python", "Qt", "appdirs", "numba"}
    assert "LESSER GENERAL PUBLIC LICENSE" in (folder / "Qt/LGPL-3.txt").read_text()
    monkeypatch.setattr(licences, "_licence_files", lambda _: {})
    with pytest.raises(SystemExit, match="No licence was found for appdirs"):
        licences.gather_licences(runtime, tmp_path / "again")


def test_a_bundles_child_runs_its_code_and_passes_on_none_of_the_bundle(tmp_path, monkeypatch):
    code = "import os\ndef show(*names): print(list(names), *map(os.getenv, names))"
    (tmp_path / "showing.py").write_text(code)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    names = ["QT_PLUGIN_PATH", "_PYI_ARCHIVE_FILE"]
    for name in names:
        monkeypatch.setenv(name, "/bundle")
    with monkeypatch.context() as patch:
        patch.setattr(sys, "frozen", True, raising=False)
        _, *arguments = python_command("showing:show", *names)
    start = "import sys; sys._MEIPASS = '/bundle'; from installer.start import main; main()"
    said = run(sys.executable, "-c", start, *arguments, cwd=ROOT)
    assert said.strip() == f"{names} None None"
