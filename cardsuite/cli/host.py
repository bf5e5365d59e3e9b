"""`cardsuite host`."""

import argparse
import asyncio
import json
import signal
import sys
from contextlib import ExitStack
from functools import partial

from msgspec.structs import replace

from cardsuite.cli.seats import named_player
from cardsuite.core.errors import BadInputError
from cardsuite.core.folders import Folders, player_folders
from cardsuite.core.games import resolve, spelled_as_id
from cardsuite.core.own_games import OWN_GAMES
from cardsuite.core.settings import Settings
from cardsuite.core.storage import Store
from cardsuite.decks.locations import DECK_SETTINGS, DEFAULT_BACK, DEFAULT_FACES, path_of
from cardsuite.network.host.record import SavedTable, new_table
from cardsuite.network.host.terms import (
    LONGEST_TURN,
    USUAL_TURN,
    Terms,
    most_seats,
)
from cardsuite.network.invitation import checked_host
from cardsuite.network.server.certificate import read_certificate
from cardsuite.network.server.hosting import Hosting
from cardsuite.poker.opponents.character import Opponent
from cardsuite.poker.programs.program import Program
from cardsuite.poker.session.players import PROGRAM, Player

_GOODBYE_SECONDS = 10


def run(asked: argparse.Namespace) -> int:
    terms = _terms(asked)
    seats = max(len(asked.bots) + 1, 2) if asked.seats is None else asked.seats
    if not 2 <= seats <= (most := most_seats(terms.game)):
        raise BadInputError(f"{terms.game} takes 2 to {most} seats, not {seats}")
    if len(asked.bots) > seats or (len(asked.bots) == seats and not terms.hands):
        raise BadInputError(f"{len(asked.bots)} bots leave none of the {seats} seats for a guest")
    if asked.port is not None and not 0 <= asked.port < 2**16:
        raise BadInputError(f"--port must be from 0 to 65535, not {asked.port}")
    with ExitStack() as cleanup:
        named = dict(enumerate(asked.bots, seats - len(asked.bots)))
        players = {seat: named_player(seat, name, cleanup) for seat, name in named.items()}
        templates = {seat: _template(name, players[seat]) for seat, name in named.items()}
        programs = [each for each in players.values() if isinstance(each, Program)]
        asyncio.run(_host(asked, terms, seats, templates, programs))
    return 0


def _terms(asked: argparse.Namespace) -> Terms:
    seconds = USUAL_TURN if asked.turn_seconds is None else asked.turn_seconds
    if not 0 < seconds <= LONGEST_TURN:
        raise BadInputError(f"--turn-seconds must be above 0 and at most {LONGEST_TURN}")
    if asked.hands is not None and asked.hands < 1:
        raise BadInputError(f"--hands must be at least 1, not {asked.hands}")
    game = spelled_as_id(asked.game)
    return Terms(game, turn_seconds=seconds, hands=asked.hands, starts_when_full=True)


def _template(name: str, player: Opponent) -> Player:
    skill, _, style = (PROGRAM if isinstance(player, Program) else name.lower()).partition("/")
    return Player(skill=skill, style=style or "normal")


async def _host(
    asked: argparse.Namespace,
    terms: Terms,
    seats: int,
    templates: dict[int, Player],
    programs: list[Program],
) -> None:
    folders = player_folders()
    settings = Settings(Store(folders, _complain))
    certificate = asked.certificate and read_certificate(asked.certificate, asked.certificate_key)
    public_name = asked.public_name and checked_host(asked.public_name)
    hosting = Hosting(folders, terms.game, _complain)
    try:
        saved = hosting.saved
        if saved and (saved.state.hands or _has_seats(saved, seats, templates)):
            _resume(saved, asked)
        else:
            saved = new_table(terms, settings, [*map(templates.get, range(seats))])
        for_programs = (s for s, each in saved.state.opponents.items() if each.skill == PROGRAM)
        addresses = [checked_host(asked.listen)] if asked.listen else []
        seated = dict(zip(for_programs, programs, strict=False))
        hosting.open(saved, addresses, asked.port, certificate, seated)
        if public_name:
            hosting.use_name(public_name)
        felt = settings.get(DECK_SETTINGS).felt or resolve(OWN_GAMES[terms.game]).felt
        hosting.use_deck(partial(_draw_cards, settings, folders), felt)
        hosting.table.commit()
        await _see_through(hosting, asked.json)
    finally:
        await hosting.close()


def _has_seats(saved: SavedTable, seats: int, templates: dict[int, Player]) -> bool:
    skills = {seat: each[3:5] for seat, each in saved.state.opponents.items()}
    return len(saved.state.cash) == seats and skills == {s: e[3:5] for s, e in templates.items()}


def _resume(saved: SavedTable, asked: argparse.Namespace) -> None:
    """The seats are the table's own. Its clock and its number of hands can be changed."""
    changes = {"turn_seconds": asked.turn_seconds, "hands": asked.hands}
    given = {key: value for key, value in changes.items() if value is not None}
    saved.record.terms = replace(saved.record.terms, **given)
    if not asked.json:
        print(f"The table of {len(saved.state.cash)} seats goes on from hand {saved.state.hands}.")


async def _see_through(hosting: Hosting, as_json: bool) -> None:
    table, invitation = hosting.table, str(hosting.invitation)
    end = partial(asyncio.get_running_loop().call_soon_threadsafe, lambda: table.end(at_once=True))
    signal.signal(signal.SIGINT, lambda *_: end())
    if as_json:
        print(json.dumps({"invitation": invitation}), flush=True)
    else:
        _invite(invitation)
    await hosting.until_ended()
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    room = table.room()
    if as_json:
        players = [{"name": each.name, "won": each.won} for each in room.standings]
        print(json.dumps({"hands": room.hands, "players": players}), flush=True)
    else:
        lines = [f"{each.won:+10,}  {each.name}" for each in room.standings]
        _print("\n".join([f"Hands played: {room.hands:,}", *lines]))
    await hosting.say_goodbye(_GOODBYE_SECONDS)


def _invite(invitation: str) -> None:
    if sys.stdout.isatty() and sys.stdout.encoding.lower() == "utf-8":
        import segno

        segno.make(invitation, error="l").terminal(compact=True, border=2)
    _print(
        f"{invitation}\n"
        "Guests open this link. A browser warns once about the certificate: choose to go on.\n"
        "The first hand is dealt when the seats are full. Ctrl+C ends the table."
    )


def _print(text: str) -> None:
    encoding = sys.stdout.encoding or "utf-8"
    print(text.encode(encoding, errors="replace").decode(encoding), flush=True)


def _draw_cards(settings: Settings, folders: Folders) -> bytes:
    """Qt is loaded only if a guest comes by browser. A deck that cannot be read is left out."""
    from cardsuite.decks.deck import Deck
    from cardsuite.decks.scanning import read
    from cardsuite.network.card_sheet import card_sheet

    chosen = settings.get(DECK_SETTINGS)
    back = read(path_of(chosen.back, folders.decks, DEFAULT_BACK), {}).source
    faces = read(path_of(chosen.faces, folders.decks, DEFAULT_FACES), {}).source
    return card_sheet(Deck(back, faces))


def _complain(sentence: str) -> None:
    print(f"cardsuite: {sentence}", file=sys.stderr)
