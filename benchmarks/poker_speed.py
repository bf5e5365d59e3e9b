"""The time for exact odds and for a decision, and hands played a second without the window."""

import sys
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from importlib import import_module
from random import Random

from cardsuite.core.cards import PACK, parse_cards
from cardsuite.poker.equity.chances import outcomes
from cardsuite.poker.equity.strength import share_beaten
from cardsuite.poker.opponents.roster import opponent
from cardsuite.poker.rules.draw_rules import DrawRules
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.rules.ranking import Cards, value_of_ranks
from cardsuite.poker.rules.room import VARIANTS, variant_of
from cardsuite.poker.session.match import play_hands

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


def report(name: str, work: Callable[[], object]) -> float:
    wall, own = timed(work)
    print(f"  {name:24} {wall * 1000:5.1f} ms wall, {own * 1000:5.1f} ms process")
    return own


def aces_against_kings() -> None:
    from cardsuite.poker.equity.all_in import holdem_equity

    holdem_equity(parse_cards("As Ah"), parse_cards("Kd Kc"))


def first_prospects(game: str) -> None:
    from cardsuite.poker.equity.prospects import prospects

    view = Hand(variant_of(game), [1000] * 8, 0, PACK).view()
    rivals = [view.up[seat] for seat in view.rivals]
    prospects(view.variant, view.cards, (), rivals, ())


def decisions(game: str, count: int = 150) -> float:
    """The mean seconds that Good takes at a table of six."""
    chance, good, views = Random(1), opponent("good"), []
    for _ in range(count):
        hand = Hand(variant_of(game), [1000] * 6, 0, chance.sample(PACK, len(PACK)))
        while not hand.over:
            views.append(hand.view())
            hand.act(good.choose(views[-1], chance))
    return timed(lambda: [good.choose(view, chance) for view in views])[1] / len(views)


def room() -> bool:
    print("Exact Hold'em equity before the flop; the first call also builds the tables")
    report("importing NumPy", partial(import_module, "numpy"))
    quick = max(report(call, aces_against_kings) for call in ("first call", "again")) < 0.2
    print("The Odds window on the first street, eight players")
    for game in VARIANTS:
        if not variant_of(game).discards:
            quick &= report(game, partial(first_prospects, game)) < 0.3
    print("Good's mean decision, six players")
    for game in VARIANTS:
        quick &= (mean := decisions(game)) < 0.001
        print(f"  {game:24} {mean * 1000:5.2f} ms process")
    print("Under 200 ms, 300 ms and 1 ms, in process time:", "yes" if quick else "NO")
    return quick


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
    return 0 if room() and quick else 1


if __name__ == "__main__":
    sys.exit(main())
