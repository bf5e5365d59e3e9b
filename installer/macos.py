"""The macOS package: the app, in a disk image."""

import platform
import plistlib
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

from cardsuite import __version__
from cardsuite.desktop.entry import FILE_TYPES
from installer import icons

TOOLS = ("codesign", "hdiutil")
ADVICE = "Run: xcode-select --install"

IDENTIFIER = "local.cardsuite.cardsuite"
"""Shaped like a reversed domain name, as Apple and AppStream ask, but claiming nobody's."""

_PARENTS = {"application/json": "public.json", "text/plain": "public.plain-text"}


def pack(app: Path, out: Path) -> Iterator[Path]:
    describe(app)
    # Adding files broke PyInstaller's signature, and Apple's processors run nothing unsigned.
    subprocess.run(["codesign", "--force", "--deep", "--sign", "-", app], check=True)
    disk = app.with_name("disk")
    shutil.copytree(app, disk / app.name, symlinks=True)
    (disk / "Applications").symlink_to("/Applications")
    image = out / f"cardsuite-{__version__}-macos-{platform.machine()}.dmg"
    options = ["-ov", "-volname", "Cardsuite", "-format", "ULMO"]
    subprocess.run(["hdiutil", "create", *options, "-srcfolder", disk, image], check=True)
    yield image


def describe(app: Path) -> None:
    """Give the app its icon, version and file types."""
    documents, own, foreign = [], list[object](), list[object]()
    for kind in FILE_TYPES:
        # Hand histories are an open format, which another program may have a better claim to.
        ours = kind.suffix == "cardsuite"
        identifier = f"{IDENTIFIER}.{'game' if ours else kind.suffix}"
        (own if ours else foreign).append(
            {
                "UTTypeIdentifier": identifier,
                "UTTypeDescription": kind.name,
                "UTTypeConformsTo": [_PARENTS[kind.parent]],
                "UTTypeTagSpecification": {
                    "public.filename-extension": [kind.suffix],
                    "public.mime-type": [kind.mime],
                },
            }
        )
        documents.append(
            {
                "CFBundleTypeName": kind.name,
                "CFBundleTypeRole": "Viewer",
                "CFBundleTypeIconFile": "cardsuite.icns",
                "LSHandlerRank": "Owner" if ours else "Default",
                "LSItemContentTypes": [identifier],
            }
        )
    info = {
        "CFBundleInfoDictionaryVersion": "6.0",
        "CFBundlePackageType": "APPL",
        "CFBundleIdentifier": IDENTIFIER,
        "CFBundleName": "Cardsuite",
        "CFBundleExecutable": "cardsuite",
        "CFBundleIconFile": "cardsuite.icns",
        "CFBundleVersion": __version__,
        "CFBundleShortVersionString": __version__,
        "CFBundleLocalizations": ["en", "de"],
        "CFBundleDocumentTypes": documents,
        "UTExportedTypeDeclarations": own,
        "UTImportedTypeDeclarations": foreign,
        "LSApplicationCategoryType": "public.app-category.card-games",
        "NSHighResolutionCapable": True,
        "NSLocalNetworkUsageDescription": "To host or join a poker table with friends.",
        "NSPrincipalClass": "NSApplication",
    }
    (app / "Contents/Resources/cardsuite.icns").write_bytes(icons.icns())
    (app / "Contents/Info.plist").write_bytes(plistlib.dumps(info))
