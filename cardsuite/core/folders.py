"""Where things are: what the program supplies, and what the player stores."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

_PACKAGE = Path(__file__).parent.parent
# A wheel carries the art inside the package; a checkout keeps it beside the package.
_SUPPLIED = _PACKAGE / "supplied" if (_PACKAGE / "supplied").is_dir() else _PACKAGE.parent
RESOURCES = _SUPPLIED / "resources"
SUPPLIED_DECKS = _SUPPLIED / "decks"


class Folders(NamedTuple):
    config: Path
    data: Path

    @property
    def decks(self) -> Path:
        return self.data / "decks"

    @property
    def sounds(self) -> Path:
        return self.data / "sounds"

    def save_of(self, game_id: str) -> Path:
        """Where the game under way is."""
        return self.data / "saves" / f"{game_id}.json"


def player_folders() -> Folders:
    """`CARDSUITE_HOME` if it is set, and otherwise the system's usual places."""
    if home := _chosen_home():
        return Folders(home, home)

    import appdirs

    return Folders(
        _usual(appdirs.user_config_dir, ".config"), _usual(appdirs.user_data_dir, ".local/share")
    )


def cache_folder() -> Path:
    """For files that can be made again."""
    if home := _chosen_home():
        return home / "cache"

    import appdirs

    return _usual(appdirs.user_cache_dir, ".cache")


def _chosen_home() -> Path | None:
    home = os.environ.get("CARDSUITE_HOME")
    return Path(home).expanduser().absolute() if home else None


def _usual(find: Callable[..., str], default: str) -> Path:
    # Without appauthor=False, Windows doubles the name.
    folder = Path(find("cardsuite", appauthor=False))
    # An empty or relative XDG variable counts as unset, but appdirs takes it at its word.
    return folder if folder.is_absolute() else Path.home() / default / "cardsuite"
