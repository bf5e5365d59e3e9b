"""Makes the table behind `starts`: `python -m cardsuite.poker.opponents.tabulate_starts`.

It plays two hands to the river many times, and fits what each two cards add by least squares.
"""

import json
from itertools import combinations
from random import Random

import numpy as np

from cardsuite.core.cards import PACK
from cardsuite.poker.equity.dealing import sample, unseen
from cardsuite.poker.equity.evaluation import shares
from cardsuite.poker.opponents.starts import TABLE, name_of
from cardsuite.poker.rules.room import variant_of
from cardsuite.poker.rules.variant import Variant

_BATCHES, _DEALS = 400, 8192
_SLICES = 40
_NAMES = sorted({name_of(*two) for two in combinations(PACK, 2)})


def tabulate(variant: Variant) -> dict[str, object]:
    size, chance, width = variant.hand_size, Random(variant.id), len(_NAMES) + 1
    number = np.array([[_NAMES.index(name_of(a, b)) if a != b else 0 for a in PACK] for b in PACK])
    products, sums = np.zeros((width, width)), np.zeros(width)
    for _ in range(_BATCHES):
        dealt = sample(unseen(), 2 * size + 5, _DEALS, chance)
        hands = np.array([dealt[:, :size], dealt[:, size:-5]])
        won = shares(variant, hands, dealt[:, -5:]).ravel()
        holds = np.zeros((len(won), width), np.float32)
        holds[:, -1] = 1
        for first, second in combinations(hands.reshape(-1, size).T, 2):
            holds[np.arange(len(won)), number[first, second]] = 1
        products += holds.T @ holds
        sums += won.astype(np.float32) @ holds
    fit = np.linalg.lstsq(products, sums, rcond=1e-9)[0]
    slices = np.array_split(np.sort(holds @ fit)[::-1], _SLICES)
    *adds, base = fit.round(4).tolist()
    return {
        "base": base,
        "adds": dict(zip(_NAMES, adds, strict=True)),
        "downwards": [round(float(each.mean()), 4) for each in slices],
    }


if __name__ == "__main__":
    tables = {game.hand_size: tabulate(game) for game in map(variant_of, ("holdem", "omaha"))}
    TABLE.write_text(json.dumps(tables, separators=(",", ":")) + "\n", encoding="ascii")
