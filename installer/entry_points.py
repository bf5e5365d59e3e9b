"""The build hook that registers our own games as entry points."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.metadata.plugin.interface import MetadataHookInterface


class EntryPoints(MetadataHookInterface):
    def update(self, metadata: dict[str, Any]) -> None:
        games = runpy.run_path(str(Path(self.root, "cardsuite/core/own_games.py")))
        metadata["entry-points"] = {games["GROUP"]: games["OWN_GAMES"]}
