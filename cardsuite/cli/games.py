"""`cardsuite games`."""

import json
import sys

from cardsuite.core.catalogue import Catalogue


def list_games(catalogue: Catalogue, as_json: bool) -> None:
    games = catalogue.games()
    if as_json:
        print(json.dumps([{"id": g.id, "name": g.name, "kind": g.kind} for g in games]))
    else:
        ids = max((len(game.id) for game in games), default=0)
        names = max((len(game.name) for game in games), default=0)
        for game in games:
            print(f"{game.id:{ids}}  {game.name:{names}}  {game.kind}")
    for id, error in catalogue.broken():
        print(f"cardsuite: the game {id} failed to load: {error}", file=sys.stderr)
