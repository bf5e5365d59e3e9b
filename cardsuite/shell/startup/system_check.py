"""What Qt needs from a Linux system, and what to say when it is not there.

`run.py` reads this before anything is installed, so it uses the standard library alone.
"""

import os
import sys

# Each library that Qt's wheels expect the system to have, with its package in Debian and Ubuntu.
LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libX11.so.6": "libx11-6",
    "libbrotlidec.so.1": "libbrotli1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}


def missing_libraries() -> list[str]:
    import ctypes

    def loads(library: str) -> bool:
        try:
            ctypes.CDLL(library)
        except OSError:
            return False
        return True

    return [each for each in LIBRARIES if not loads(each)] if sys.platform == "linux" else []


def libraries_advice(missing: list[str]) -> str:
    packages = " ".join(LIBRARIES[each] for each in missing)
    return (
        f"this system lacks {', '.join(missing)}; on Debian or Ubuntu run: "
        f"sudo apt install {packages} (elsewhere, install the packages that hold those files)"
    )


_NO_DISPLAY_ADVICE = "run it from a desktop, or install xvfb and start it with xvfb-run"


def lack_of_display() -> str | None:
    """What to tell the player if there is plainly no screen to open a window on."""
    named = any(os.environ.get(each) for each in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    if sys.platform == "linux" and not named:
        return (
            f"there is no display (DISPLAY and WAYLAND_DISPLAY are not set); {_NO_DISPLAY_ADVICE}"
        )
    return None


def why_qt_failed(qt_message: str) -> str:
    """The likeliest cause of Qt's failing to load or to reach the screen, with its remedy."""
    if missing := missing_libraries():
        return libraries_advice(missing)
    if "platform plugin" in qt_message:
        names = ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY")
        tried = ", ".join(f"{name}={os.environ[name]}" for name in names if os.environ.get(name))
        return f"the display cannot be opened ({tried}); {_NO_DISPLAY_ADVICE}"
    return f"Qt cannot start ({' '.join(qt_message.split())}); reinstall Cardsuite"
