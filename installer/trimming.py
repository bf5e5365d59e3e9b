"""The modules and libraries that are left out of a bundle."""

import re
from pathlib import PurePath

UNUSED_MODULES = (
    "_uuid",
    "curses",
    "readline",
    "sqlite3",
    "tkinter",
    "distutils",
    "hatchling",
    "pip",
    "pkg_resources",
    "setuptools",
    "_distutils_hack",
    "numba.np.ufunc.omppool",
    "numba.np.ufunc.tbbpool",
    "numpy.f2py",
    "numpy.distutils",
)

_UNUSED_QT = re.compile(
    r"""
      /plugins/(egldeviceintegrations|generic|networkinformation|tls|wayland-.*-server)/
    | /plugins/.*(eglfs|linuxfb|qminimal|vkkhrdisplay|qvnc|qdirect2d|qpdf|virtualkeyboard)
    | Qt6?(EglFS|EglFs|Pdf|Qml|Quick|VirtualKeyboard|WaylandCompositor)
    | opengl32sw\.dll
    | /translations/(?!qt(base)?_(en|de)\.qm)
    """,
    re.VERBOSE,
)
# Every Linux desktop has the others, and its own must be used: they have to match its drivers,
# fonts and themes.
_CARRIED = re.compile(r"lib(python|ffi|bz2|xcb-(cursor|icccm|image|keysyms|render-util|util))")


def is_system_library(source: str) -> bool:
    return bool(re.match(r"(/usr)?/lib(64)?/([^/]+-linux-[^/]+/)?lib[^/]+$", source))


def is_wanted(target: str, source: str) -> bool:
    """Whether a file that PyInstaller found at `source` belongs at `target` in the bundle."""
    if is_system_library(source):
        return bool(_CARRIED.match(PurePath(target).name))
    return not _UNUSED_QT.search(target.replace("\\", "/"))
