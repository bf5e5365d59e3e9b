"""Finding decks and their files, by name alone."""

import os
import zlib
from pathlib import Path

MOST_ENTRIES = 5000
IMAGE_SUFFIXES = (".bmp", ".dib", ".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg", ".svgz")
PYSOL_INDEX = "config.txt"
KDE_INDEX = "index.desktop"

_JUNK = ("thumbs.db", "ehthumbs.db", "desktop.ini", "__macosx", "icon\r", "4913")
_TEMPORARY_ENDINGS = (
    "~", ".tmp", ".temp", ".bak", ".old", ".orig", ".swp", ".swx", ".lock",
    ".part", ".partial", ".crdownload", ".download", ":zone.identifier",
)  # fmt: skip
_NOTES = ("readme", "read me", "license", "licence", "copying", "copyright", "authors")
_NO_DECKS = (".toml", ".txt", ".md", ".ini")
_GNOME_FOLDERS = ("aisleriot/cards", "gnome-games-common/cards", "gnome-games/cards")


def is_junk(name: str) -> bool:
    """Whether a system or an editor made this file for its own use."""
    name = name.lower()
    return name in _JUNK or name.startswith((".", "~$", "#")) or name.endswith(_TEMPORARY_ENDINGS)


def is_image(name: str) -> bool:
    return name.lower().endswith(IMAGE_SUFFIXES)


def decks_in(folder: Path) -> list[Path]:
    """Every entry that may be a deck, or that was probably meant as one."""
    return [folder / entry.name for entry in _entries(folder) if _may_be_deck(entry)]


def data_folders() -> list[Path]:
    """Where a Linux desktop's programs keep their files, the player's own first."""
    own = os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share"
    shared = os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share"
    return list(filter(Path.is_absolute, map(Path, (own, *shared.split(os.pathsep)))))


def installed_decks() -> list[Path]:
    """The KDE and GNOME decks on this machine. A player's own hides a system's of its name."""
    found: dict[str, Path] = {}
    for root in data_folders():
        kde = [path for path in decks_in(root / "carddecks") if named_in(path, KDE_INDEX)]
        gnome = [path for folder in _GNOME_FOLDERS for path in decks_in(root / folder)]
        for path in kde + [path for path in gnome if path.suffix in (".svg", ".svgz")]:
            found.setdefault(path.name, path)
    return list(found.values())


def deck_path(path: Path) -> Path:
    """The deck that a `config.txt`, an `index.desktop` or a sheet's TOML describes."""
    if path.name.lower() in (PYSOL_INDEX, KDE_INDEX):
        return path.parent if path.parent.name else path.absolute().parent
    if path.suffix.lower() == ".toml":
        names = {f"{path.stem}{suffix}".lower() for suffix in ("", *IMAGE_SUFFIXES)}
        for entry in _entries(path.parent):
            if entry.name.lower() in names and is_image(entry.name):
                return path.with_name(entry.name)
    return path


def layout_of(sheet: Path) -> Path | None:
    """The TOML file beside an image."""
    for name in (sheet.stem, sheet.name) if is_image(sheet.name) else ():
        for spelling in dict.fromkeys((name, name.lower(), name.upper(), name.title())):
            for suffix in (".toml", ".TOML", ".Toml"):
                if os.access(f"{sheet.parent}{os.sep}{spelling}{suffix}", os.F_OK):
                    return sheet.with_name(spelling + suffix)
    return None


def named_in(folder: Path, name: str) -> Path | None:
    """The folder's entry of this name, in any letter case."""
    names = [entry.name for entry in _entries(folder) if entry.name.lower() == name.lower()]
    return folder / (name if name in names else names[0]) if names else None


def parts_of(path: Path) -> list[Path]:
    """A deck's own path, then its other files and folders. Links that lead out are left out."""
    if layout := layout_of(path):
        return [path, layout]
    parts, folders = [path], [path]
    while folders:
        level, folders = folders, []
        for part, entry in ((up / entry.name, entry) for up in level for entry in _entries(up)):
            if len(parts) > MOST_ENTRIES + 1:
                return parts
            if not entry.is_symlink() or leads_inside(part, path):
                parts.append(part)
            if entry.is_dir(follow_symlinks=False):
                folders.append(part)
    return parts


def leads_inside(path: Path, folder: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def stamp(path: Path) -> tuple[int, ...]:
    """The time of the deck's latest change, and a sum of its state. Empty if it is gone."""
    latest = state = 0
    for part in parts_of(path):
        try:
            status = part.stat()
        except OSError:
            if part == path:
                return ()
            continue
        latest = max(latest, status.st_mtime_ns)
        facts = (part.name, status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino)
        state = zlib.crc32(ascii(facts).encode(), state)
    return latest, state


def _entries(folder: Path) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as listing:
            entries = [entry for entry in listing if not is_junk(entry.name)]
    except OSError:
        return []
    return sorted(entries, key=lambda entry: (entry.name.casefold(), entry.name))


def _may_be_deck(entry: os.DirEntry[str]) -> bool:
    name = entry.name.lower()
    if is_image(name) or name.endswith(".zip") or entry.is_dir(follow_symlinks=False):
        return True
    return not name.startswith(_NOTES) and not name.endswith(_NO_DECKS)
