"""What poker's statistics cost with many hands on record, and how fast hands are counted.

The record is the largest that so many hands can make: every variant, cash and tournament, and as
many games as it remembers. The times are this thread's, so the writer's is not in them.
"""

import tempfile
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

from cardsuite.core.folders import Folders
from cardsuite.core.settings import Settings
from cardsuite.core.storage import Store
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.rules.room import GAMES
from cardsuite.poker.session.players import Face
from cardsuite.poker.session.session import Person, Session
from cardsuite.poker.session.solo import SoloStore
from cardsuite.poker.statistics.all_time import AllTime, AllTimeFile
from cardsuite.poker.statistics.game import GameStatistics
from cardsuite.poker.statistics.records import Statistics
from cardsuite.poker.statistics.tally import Tally, tally_of

GAME = "no-limit-holdem"
SIZES = 0, 10_000, 100_000, 1_000_000
PLAYED = 100


def fill(store: Store, hands: int) -> None:
    """Store a record of so many hands, and a game under way that is as long."""
    rng, own, game = Random(1), Statistics(), Statistics()
    for number in range(hands):
        net = rng.gauss(0, 8)
        tally = Tally(hands=1, net=net, net_squared=net**2, luck=rng.gauss(0, 2))
        own = own.plus(rng.choice(GAMES), tally, tournament=number % 2 == 0)
        game = game.plus(GAME, tally)
    solo = SoloStore(store, Settings(store), GAME)
    solo.start(1)
    solo.state.hands = hands
    play_hand(solo)
    solo.state.statistics = GameStatistics(solo.state.hands, game)
    solo.save()
    counted = {f"{GAME}-{2**52 + n}": 100 for n in range(min(hands // 100, 999))}
    record = AllTime(own, counted=counted | {solo.journal.name: solo.state.hands})
    AllTimeFile(store, "player").change("", lambda _: record)
    store.flush()


def play_hand(solo: SoloStore) -> Hand:
    """The opponents play as they do, and the player as one of them. Nothing is stored."""
    state = solo.state
    session = Session(state, {**state.opponents, state.player_seat: Person(Face())})
    hand = session.deal()
    while not hand.over:
        action = state.opponents[1].choose(hand.view(), state.action_rng(hand))
        session.act(state.player_seat, session.turn, action)
    return hand


def open_table(folders: Folders) -> SoloStore:
    solo = SoloStore(store := Store(folders, print), Settings(store), GAME)
    solo.open_session()
    assert solo.uncounted_hands == 0
    return solo


def milliseconds(work: Callable[[], object]) -> float:
    began = time.thread_time()
    work()
    return 1000 * (time.thread_time() - began)


def measure(hands: int, folders: Folders) -> list[Hand]:
    fill(Store(folders, print), hands)
    opening = median(milliseconds(partial(open_table, folders)) for _ in range(15))
    tracemalloc.start()
    solo = open_table(folders)
    memory = tracemalloc.get_traced_memory()[0] / 1000
    tracemalloc.stop()
    played, finishing = [], []
    for _ in range(PLAYED):
        played.append(play_hand(solo))
        finishing.append(milliseconds(solo.record_change))
    solo.store.flush()
    size = (folders.data / "statistics/poker/player.json").stat().st_size / 1000
    print(
        f"{hands:9,} hands: opening {opening:.1f} ms, finishing a hand {median(finishing):.1f} ms, "
        f"{memory:.0f} kB in memory, {size:.0f} kB on disk",
        flush=True,
    )
    return played


def main() -> None:
    for hands in SIZES:
        with tempfile.TemporaryDirectory() as home:
            played = measure(hands, Folders(Path(home), Path(home)))
    seats = [(hand, seat) for hand in played for seat in hand.cards]
    total, began = Statistics(), time.thread_time()
    for number in range(100_000):
        total = total.plus(GAME, tally_of(*seats[number % len(seats)]))
    all_ins = total.cash[GAME].tally.all_ins
    print(f"Counting 100,000 hands with {all_ins:,} all-ins: {time.thread_time() - began:.1f} s")


if __name__ == "__main__":
    main()
