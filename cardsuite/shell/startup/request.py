"""What a launch, or a file dropped on the window, asks for. No Qt."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec

from cardsuite.core.catalogue import Catalogue
from cardsuite.core.deals import LAST_DEAL
from cardsuite.core.documents import check_file_name, decode_record, parse_document
from cardsuite.core.games import resolve
from cardsuite.core.own_games import HOLDS_HISTORIES
from cardsuite.core.text import decode

ACTIVATION_TOKEN = "XDG_ACTIVATION_TOKEN"
"""The variable with which a Wayland desktop lets a launch bring a window to the front."""


class Request(msgspec.Struct, frozen=True, omit_defaults=True):
    """A game, deal, deck, saved game or hands to open. A second launch sends it as a JSON line."""

    game: str | None = None
    deal: Annotated[int, msgspec.Meta(ge=1, le=LAST_DEAL)] | None = None
    deck: str | None = None
    saved_game: str | None = None
    activation_token: str | None = None
    histories: str | None = None
    """A file or folder of poker hands."""
    invitation: str | None = None
    name: str | None = None
    """The player's, at the table to which the invitation leads."""

    def line(self) -> bytes:
        # Unlike msgspec's encoder, this one takes a path that is not valid Unicode.
        return json.dumps(msgspec.to_builtins(self)).encode() + b"\n"

    @staticmethod
    def from_line(line: bytes) -> "Request":
        request = decode_record(parse_document(line), Request)
        for key in ("deck", "saved_game", "histories", "activation_token"):
            check_file_name(key, getattr(request, key) or "")
        return request


def request_for_file(catalogue: Catalogue, path: Path) -> Request:
    """The request that opens a file. Saves and hands are checked; anything else is a deck."""
    if path.suffix.lower() in (".cardsuite", ".json") or _looks_like_json(path):
        return Request(catalogue.game_of(path).id, saved_game=str(path.absolute()))
    if resolve(HOLDS_HISTORIES)(path):
        return Request(histories=str(path.absolute()))
    return Request(deck=str(path.absolute()))


def _looks_like_json(path: Path) -> bool:
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                start = file.read(64)
            return b"{" in start and decode(start).lstrip().startswith("{")
    return False
