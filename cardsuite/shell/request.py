"""What a launch, or a file dropped on the window, asks for. No Qt."""

import json
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cardsuite.core.catalogue import Catalogue
from cardsuite.core.deals import LAST_DEAL
from cardsuite.core.documents import count_field, field, parse_document, path_field
from cardsuite.core.games import Game
from cardsuite.core.text import decode

ACTIVATION_TOKEN = "XDG_ACTIVATION_TOKEN"
"""The variable with which a Wayland desktop lets a launch bring a window to the front."""


class Request(NamedTuple):
    """A game, deal, deck or saved game to open. A second launch sends it as a line of JSON."""

    game: str | None = None
    deal: int | None = None
    deck: str | None = None
    saved_game: str | None = None
    activation_token: str | None = None

    def line(self) -> bytes:
        asked = {key: value for key, value in self._asdict().items() if value is not None}
        return json.dumps(asked).encode() + b"\n"

    @staticmethod
    def from_line(line: bytes) -> "Request":
        sent = parse_document(line)
        game = field(sent, "game", str) if "game" in sent else None
        texts = ("deck", "saved_game", "activation_token")
        deck, saved_game, token = (path_field(sent, key) or None for key in texts)
        deal = count_field(sent, "deal", LAST_DEAL, 1) if "deal" in sent else None
        return Request(game, deal, deck, saved_game, token)


def request_for_file(catalogue: Catalogue, path: Path) -> Request:
    """The request that opens a file. A game's file is checked; anything else counts as a deck."""
    if path.suffix.lower() in (".cardsuite", ".json") or _looks_like_json(path):
        return Request(catalogue.game_of(path).id, saved_game=str(path.absolute()))
    for game in catalogue.games():
        if isinstance(game, Game) and path.suffix.lower() in game.suffixes:
            game.check_file(path)
            return Request(game.id, saved_game=str(path.absolute()))
    return Request(deck=str(path.absolute()))


def _looks_like_json(path: Path) -> bool:
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return decode(file.read(64)).lstrip().startswith("{")
    return False
