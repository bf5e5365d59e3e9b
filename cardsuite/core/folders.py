"""Where things are: what the program supplies, and what the player stores."""

import os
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


def player_folders() -> Folders:
    """`CARDSUITE_HOME` if it is set, and otherwise the system's usual places."""
    if home := os.environ.get("CARDSUITE_HOME"):
        root = Path(home).expanduser().absolute()
        return Folders(root, root)

    import appdirs

    # Without appauthor=False, Windows doubles the name.
    config = Path(appdirs.user_config_dir("cardsuite", appauthor=False))
    data = Path(appdirs.user_data_dir("cardsuite", appauthor=False))
    # An empty or relative XDG variable counts as unset, but appdirs takes it at its word.
    return Folders(
        config if config.is_absolute() else Path.home() / ".config/cardsuite",
        data if data.is_absolute() else Path.home() / ".local/share/cardsuite",
    )
