"""Trains the Expert's strategies and tables, or only those named, into resources/strategies."""

import argparse
from collections.abc import Mapping
from time import process_time
from typing import Any

import numpy as np

from cardsuite.poker.opponents.expert import trained
from tools.training import draw
from tools.training.strategies import train

SEED = 169
DEALS = {"holdem": 40e6, "five-draw": 15e6, "jacks-or-better": 10e6, "draw": 40e6}


def arrays(name: str, effort: float) -> Mapping[str, Any]:
    luck = np.random.default_rng(SEED)
    if name == "holdings":
        return draw.holdings(300_000, luck)._asdict()
    deals = int(DEALS[name] * effort)
    return train(trained.GAMES[name], trained.holdings(), deals, SEED)._asdict()


def main() -> None:
    everything = ["holdings", *DEALS]
    parser = argparse.ArgumentParser("python -m tools.training", description=__doc__)
    parser.add_argument("names", nargs="*", help=", ".join(everything))
    parser.add_argument("--effort", type=float, default=1.0, help="multiplies the deals")
    asked = parser.parse_args()
    if unknown := set(asked.names) - set(everything):
        parser.error(f"nothing is called {min(unknown)}")
    for name in [name for name in everything if name in (asked.names or everything)]:
        began, path = process_time(), trained.FOLDER / f"{name}.npz"
        np.savez_compressed(path, **arrays(name, asked.effort))
        print(f"{name}: {process_time() - began:.0f} s, {path.stat().st_size:,} bytes", flush=True)


if __name__ == "__main__":
    main()
