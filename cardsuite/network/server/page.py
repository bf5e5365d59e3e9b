"""The guests' page: its files, and what it is told once it has shown a key or a secret."""

from functools import cache

from cardsuite.core.cards import PACK, card_name
from cardsuite.core.documents import Document
from cardsuite.core.folders import RESOURCES
from cardsuite.core.language import spoken, tr
from cardsuite.network import messages
from cardsuite.network.host.table import HostedTable
from cardsuite.network.host.terms import GAMES
from cardsuite.poker.names import game_name, stakes_in_words
from cardsuite.poker.session.players import PICTURES, picture_names

_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}


@cache
def bare_files() -> dict[str, tuple[bytes, str]]:
    """Each one's content and type, by its path. No request ever names any other file."""
    paths = [*(RESOURCES / "page").iterdir(), RESOURCES / "icon.svg"]
    files = {f"/{p.name}": (p.read_bytes(), _TYPES[p.suffix]) for p in paths if p.suffix in _TYPES}
    return files | {"/": files["/index.html"]}


@cache
def faces() -> dict[str, str]:
    """The drawing of each supplied picture."""
    return {name: (RESOURCES / f"portraits/{name}.svg").read_text("utf-8") for name in PICTURES}


def welcome(table: HostedTable) -> Document:
    """In the language being spoken."""
    room = table.room()
    terms = [tr("Tournament") if room.knockout else tr("Cash Game")]
    terms += stakes_in_words(table.state.latest_variant) if len(table.state.variants) == 1 else []
    no_seat = "" if room.free else tr("No seat is free, so you watch until one is.")
    if room.seats_are_fixed:
        no_seat = tr("The tournament has begun, so you can only watch.")
    return {
        "language": spoken().replace("_", "-"),
        "title": game_name(room.game),
        "felt": room.felt,
        "people": [each.name for each in room.people],
        "taken": [each.picture for each in room.people],
        "terms": " · ".join(terms),
        "noSeat": no_seat,
        "longestName": messages.LONGEST_NAME,
        "longestLine": messages.LONGEST_LINE,
        "games": {id: game_name(id) for id in GAMES},
        "cards": {str(card): card_name(card) for card in PACK} | {"": tr("Face down")},
        "faces": picture_names(),
        "texts": {key: str(text) for key, text in _texts().items()},
    }


def _texts() -> dict[str, str]:
    return {
        "invited": tr("You are invited to a game of poker, for play money."),
        "here": tr("At the table: {names}"),
        "name": tr("Your name"),
        "face": tr("Your face"),
        "sitDown": tr("Sit Down"),
        "watch": tr("Watch"),
        "leave": tr("Leave the Table"),
        "leaveQuestion": tr("Leave the table? You give up your seat and your chips."),
        "left": tr("You have left the table."),
        "joinAgain": tr("Join Again"),
        "keep": tr("Save the Hands"),
        "noHands": tr("No hand has been played yet."),
        "sound": tr("Sound"),
        "menu": tr("Menu"),
        "close": tr("Close"),
        "chat": tr("Chat"),
        "log": tr("The hands so far"),
        "people": tr("Players"),
        "say": tr("Say something"),
        "send": tr("Send"),
        "table": tr("Poker table"),
        "board": tr("Board"),
        "size": tr("Size of the bet"),
        "yourTurn": tr("Your turn."),
        "seconds": tr("{count} seconds left"),
        "reconnecting": tr("The connection is lost. Trying again…"),
        "unreachable": tr("The host does not answer."),
        "hands": tr("Hands"),
        "won": tr("Won or lost"),
        "lastHand": tr("Last Hand"),
        "result": tr("Result"),
    }
