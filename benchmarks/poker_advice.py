"""How often Review marks each player in the games where Good advises, and how long that takes.

`python -m benchmarks.poker_advice` plays 100 hands of each game with each kind of player.
"""

import time
from collections.abc import Iterable, Iterator
from random import Random

from cardsuite.core.cards import PACK
from cardsuite.poker.advice.advisers import adviser, judge
from cardsuite.poker.opponents.roster import opponent
from cardsuite.poker.rules.actions import Action
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.rules.room import VARIANTS, usual_stakes, variant_of
from cardsuite.poker.rules.seat_view import SeatView

_PLAYERS = "good", "fair", "bonehead", "caller", "random"
_HANDS = 100


def choices(game: str, player: str) -> Iterator[tuple[SeatView, Action]]:
    """Those of two such players at a table of six, where the others are Good."""
    rng, seats = Random(game), [opponent(player), opponent("good"), opponent("good")] * 2
    for number in range(_HANDS):
        stacks = [usual_stakes(game).stack] * len(seats)
        hand = Hand(variant_of(game), stacks, number % len(seats), rng.sample(PACK, len(PACK)))
        while not hand.over:
            view = hand.view()
            action = seats[view.seat].choose(view, rng)
            if not view.seat % 3:
                yield view, action
            hand.act(action)


def report(title: str, made: Iterable[tuple[SeatView, Action]]) -> None:
    made = list(made)
    start = time.process_time()
    marked = sum(judge(view, action).costly for view, action in made)
    each = (time.process_time() - start) / len(made)
    print(f"{title:28}{len(made):6,} choices{marked / len(made):7.1%} marked{each * 1000:6.1f} ms")


def main() -> None:
    for game in VARIANTS:
        for player in _PLAYERS if adviser(variant_of(game)) == "good" else ():
            report(f"{game}, {player}", choices(game, player))


if __name__ == "__main__":
    main()
