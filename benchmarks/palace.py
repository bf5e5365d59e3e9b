"""The Palace's careers, floors and final, by simulation: `python -m benchmarks.palace`.

The policy: play only tournaments, each of a variant drawn by chance, on the highest open floor
whose fee is at most a quarter of the bankroll, or else on the first; take an advance when broke;
stop as soon as the final would admit the player.

Tournaments are independent of each other, so besides a few careers that are played hand by hand,
many more draw each tournament's place and length from a pool of tournaments that were so played.
"""

import argparse
import math
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from statistics import fmean, quantiles, stdev
from typing import NamedTuple

from cardsuite.palace.career.career import Career
from cardsuite.palace.career.floors import FLOORS, TOP, Floor
from cardsuite.palace.career.tables import (
    VARIANTS,
    Contest,
    Final,
    Tournament,
    rivals,
    seat_characters,
)
from cardsuite.palace.cast.characters import on_floor
from cardsuite.poker.session.formats import CashGame, RoomRules
from cardsuite.poker.session.players import Face, Player
from cardsuite.poker.session.session import Session
from cardsuite.poker.session.state import GameState

MOST_HANDS = 5_000


class Played(NamedTuple):
    place: int
    hands: int


def play_hand(state: GameState, player: Player) -> None:
    """`player` takes the person's seat."""
    Session(state, state.opponents | {state.player_seat: player}).deal()


def play_out(skill: str, contest: Contest) -> Played:
    while not contest.finished:
        play_hand(contest, Player(skill=skill, style="normal"))
    return Played(contest.places[contest.player_seat], contest.hands)


def pool(skill: str, floor: Floor, count: int, seed: int) -> list[Played]:
    games = (VARIANTS[n % len(VARIANTS)] for n in range(count))
    return [
        play_out(skill, Tournament(floor, game, seat_characters(rivals(floor, game)), seed + n))
        for n, game in enumerate(games)
    ]


def hands_to_the_final(play: Callable[[Contest], Played], seed: int) -> int:
    """More than `MOST_HANDS` if the player does not get there."""
    career, chance, hands = Career(Face("Simulated", "stranger"), seed), Random(seed), 0
    while hands <= MOST_HANDS:
        career.ride_to(career.highest)
        if not career.final_refusal():
            break
        if career.broke:
            career.advance()
        within = [
            f for f in FLOORS.values() if f <= career.highest and 4 * f.fee <= career.bankroll
        ]
        career.ride_to(max(within, default=FLOORS[1]))
        career.enter_tournament(chance.choice(VARIANTS))
        assert isinstance(career.table, Contest)
        played = play(career.table)
        career.table.places[career.table.player_seat] = played.place
        career.settle()
        career.leave_table()
        hands += played.hands
    return hands


def drawn_careers(pools: dict[int, list[Played]], count: int, seed: int) -> list[int]:
    chance = Random(seed)
    return [
        hands_to_the_final(lambda table: chance.choice(pools[table.floor.number]), seed + n)
        for n in range(count)
    ]


def floor_gains(upper: int, rounds: int, seed: int) -> list[float]:
    """Big bets a hand won by each of a floor's characters from those of the floor below.

    Two of each floor sit alternately. A figure is ten hands, dealt twice with the floors' seats
    exchanged.
    """
    chance, gains = Random(seed), []
    for n in range(rounds):
        high, low = (chance.sample(on_floor(floor), 2) for floor in (upper, upper - 1))
        won = 0
        for order in ((high[0], low[0], high[1], low[1]), (low[0], high[0], low[1], high[1])):
            first, *others = order
            game = VARIANTS[n % len(VARIANTS)]
            table = CashGame(game, RoomRules(), seat_characters(others), seed + n)
            for _ in range(10):
                play_hand(table, Player(skill=first.skill, style=first.style))
            won += sum(table.cash[s] - table.bought_in[s] for s in range(4) if order[s] in high)
        gains.append(won / table.stakes.big_bet / 40)
    return gains


def spread(figures: Sequence[int]) -> str:
    tenth, *_, middle, _, _, _, last = quantiles(figures, n=10)
    shown = (
        f"{f:,.0f}" if f <= MOST_HANDS else f"over {MOST_HANDS:,}" for f in (tenth, middle, last)
    )
    return "10% {}, median {}, 90% {}".format(*shown)


def share(figures: Sequence[int], least: int, most: int) -> str:
    inside = fmean(least <= figure <= most for figure in figures)
    return f"{inside:.0%} within {least:,} to {most:,}"


def report_careers(skill: str, asked: argparse.Namespace) -> None:
    pools = {n: pool(skill, floor, asked.pool, asked.seed * n << 20) for n, floor in FLOORS.items()}
    for number, played in pools.items():
        places = Counter(each.place for each in played)
        print(f"{skill} on floor {number}: places 1 to 4", [places[p] for p in range(1, 5)])
    drawn = drawn_careers(pools, asked.careers, asked.seed)
    print(f"{skill}, {asked.careers} drawn careers, hands to the final: {spread(drawn)};")
    print(f"  {share(drawn, 600, 1_500)}; {share(drawn, 0, MOST_HANDS)}", flush=True)
    whole = asked.whole if skill == "good" else asked.whole // 4
    hands = [hands_to_the_final(partial(play_out, skill), asked.seed + n) for n in range(whole)]
    print(f"{skill}, whole careers (stopped after {MOST_HANDS:,}):", sorted(hands), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parts = ("good", "bonehead", "floors", "final")
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--pool", type=int, default=160, help="tournaments for a skill and floor")
    parser.add_argument("--careers", type=int, default=1_000, help="drawn from the pools")
    parser.add_argument("--whole", type=int, default=4, help="Good careers played hand by hand")
    parser.add_argument("--rounds", type=int, default=240, help="of 20 hands between two floors")
    parser.add_argument("--finals", type=int, default=40)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    for skill in parts[:2]:
        if asked.only in (None, skill):
            report_careers(skill, asked)
    if asked.only in (None, "floors"):
        for upper in range(2, TOP.number + 1):
            gains = floor_gains(upper, asked.rounds, asked.seed << 20)
            mean, error = 100 * fmean(gains), 100 * stdev(gains) / math.sqrt(len(gains))
            print(f"floor {upper} against {upper - 1}: {mean:+.1f} ± {error:.1f} big bets a 100")
    if asked.only in (None, "final"):
        finals = [play_out("good", Final((asked.seed << 20) + n)) for n in range(asked.finals)]
        hands, won = [each.hands for each in finals], sum(each.place == 1 for each in finals)
        print(f"final, hands: {spread(hands)}; {share(hands, 50, 100)}")
        print(f"  Good wins {won} of {asked.finals}")


if __name__ == "__main__":
    main()
