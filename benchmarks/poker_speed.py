"""The time for exact odds, and the hands played in a second without the window."""

import sys
import time
from collections import deque
from collections.abc import Callable
from functools import partial

from cardsuite.core.cards import parse_cards
from cardsuite.poker.match import play_hands
from cardsuite.poker.opponents.roster import opponent
from cardsuite.poker.opponents.strength import share_beaten
from cardsuite.poker.rules.draw_rules import DrawRules
from cardsuite.poker.rules.odds import outcomes
from cardsuite.poker.rules.ranking import Cards, value_of_ranks

HANDS = 12_000
TABLES = {
    "mixed": "bonehead/loose fair/normal good/tight bonehead/tight fair/loose good/normal",
    "all good": "good/loose good/normal good/tight " * 2,
}


def timed(work: Callable[[], object]) -> tuple[float, float]:
    """Seconds on the clock, and seconds of this process's own."""
    wall, own = time.perf_counter(), time.process_time()
    work()
    return time.perf_counter() - wall, time.process_time() - own


def odds_and_strength(cards: Cards, thrown: Cards) -> float:
    return sum(share_beaten(worth) * count for worth, count in outcomes(cards, thrown).items())


def play(seats: str) -> None:
    rules, players = DrawRules(), [opponent(*seat.split("/")) for seat in seats.split()]
    deque(play_hands(rules.variant(), rules.cash, players, HANDS, seed=1), maxlen=0)


def main() -> int:
    quick = True
    cards = parse_cards("As Jd 8c 5h 3d")
    print("Exact odds with the strength of each outcome, cold; the first also loads the table")
    for count in (4, 3, 2, 1):
        value_of_ranks.cache_clear()
        wall, own = timed(partial(odds_and_strength, cards, cards[-count:]))
        quick &= own < 0.05
        print(f"  discarding {count}: {wall * 1000:5.1f} ms wall, {own * 1000:5.1f} ms process")
    print(f"Six-player hands a second, over {HANDS:,}")
    for name, seats in TABLES.items():
        wall, own = timed(partial(play, seats))
        quick &= HANDS / own >= 1000
        print(f"  {name:9} {HANDS / wall:6,.0f} wall, {HANDS / own:6,.0f} process")
    print("Under 50 ms and over 1,000 a second, in process time:", "yes" if quick else "NO")
    return 0 if quick else 1


if __name__ == "__main__":
    sys.exit(main())
