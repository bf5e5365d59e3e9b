"""Makes the Expert's strategies and the opponents' tables, or only those named."""

import argparse
import json
from pathlib import Path
from time import process_time

import numpy as np

from cardsuite.poker.equity import starting_hands, strength
from cardsuite.poker.opponents.expert import trained
from cardsuite.poker.opponents.expert.big_bet.starts import GAMES, starts
from cardsuite.poker.rules.room import variant_of
from tools.training.deals import holdings
from tools.training.openings import train_openings
from tools.training.starting_hands import starting_tables
from tools.training.starts import starting_matchups
from tools.training.strategies import train
from tools.training.tables import draw_strength_table

SEED = 169
TABLES = {
    "draw-strength": (strength.DRAW_TABLE, draw_strength_table),
    "starting-hands": (starting_hands.STARTING_TABLES, starting_tables),
}
BIG_BET = [f"{game.id}-{part}" for game in GAMES.values() for part in ("starts", "openings")]
_BOARDS, _STEPS = 2000, 300
DEALS = {
    "holdem": 40e6,
    "five-draw": 15e6,
    "jacks-or-better": 10e6,
    "draw": 40e6,
    "draw-redealt": 25e6,
}


def make(name: str, effort: float) -> Path:
    if name in TABLES:
        path, table = TABLES[name]
        path.write_text(json.dumps(table(), separators=(",", ":")) + "\n", encoding="ascii")
        return path
    game, _, part = name.rpartition("-")
    if name in BIG_BET:
        variant = variant_of(game)
        if part == "starts":
            arrays = starting_matchups(variant, int(_BOARDS * effort), SEED)._asdict()
        else:
            opening = train_openings(variant, starts(variant.hand_size), int(_STEPS * effort))
            arrays = {key: each.astype(np.float16) for key, each in opening._asdict().items()}
    elif name == "holdings":
        arrays = holdings(300_000, np.random.default_rng(SEED))._asdict()
    else:
        deals = int(DEALS[name] * effort)
        arrays = train(trained.GAMES[name], trained.holdings(), deals, SEED)._asdict()
    np.savez_compressed(path := trained.FOLDER / f"{name}.npz", **arrays)
    return path


def main() -> None:
    everything = [*TABLES, "holdings", *DEALS, *BIG_BET]
    parser = argparse.ArgumentParser("python -m tools.training", description=__doc__)
    parser.add_argument("names", nargs="*", help=", ".join(everything))
    parser.add_argument("--effort", type=float, default=1.0, help="multiplies the deals")
    asked = parser.parse_args()
    if unknown := set(asked.names) - set(everything):
        parser.error(f"nothing is called {min(unknown)}")
    for name in [name for name in everything if name in (asked.names or everything)]:
        began = process_time()
        path = make(name, asked.effort)
        print(f"{name}: {process_time() - began:.0f} s, {path.stat().st_size:,} bytes", flush=True)


if __name__ == "__main__":
    main()
