"""The Palace's careers, scripted players, floors and final: `python -m benchmarks.palace`.

A skill's career is all tournaments, each drawn by chance from those of the highest open floor whose
fee is at most a quarter of the bankroll, or else of the first. It takes an advance when broke, and
stops as soon as the final would admit it. A script keeps to one game, and each game is tried.

Tournaments are independent of each other, so a career draws each one's place and length from a pool
of tournaments that were played hand by hand. `--keep FILE` stores the pools, so that other payouts
can be tried without playing again. Every ± is a standard error.
"""

import argparse
import json
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean, median, quantiles, stdev
from typing import NamedTuple
from zlib import crc32

from cardsuite.palace.career.career import Career
from cardsuite.palace.career.floors import FLOORS, KNOCKOUT, TOP, VARIANTS, Floor
from cardsuite.palace.career.tables import (
    CashTable,
    Contest,
    Final,
    new_tournament,
    seat_characters,
    seat_strangers,
)
from cardsuite.palace.cast.characters import on_floor
from cardsuite.poker.opponents.character import Opponent
from cardsuite.poker.opponents.roster import opponent
from cardsuite.poker.rules.actions import Action
from cardsuite.poker.rules.room import LIMIT_VARIANTS
from cardsuite.poker.rules.seat_view import SeatView
from cardsuite.poker.session.formats import CashGame, RoomRules
from cardsuite.poker.session.players import Face, Player
from cardsuite.poker.session.session import Session
from cardsuite.poker.session.state import GameState

MOST_HANDS = 5_000
SKILLS = ("good", "fair", "bonehead")
BIG_BET_GAMES = (*(game for game in VARIANTS if game not in LIMIT_VARIANTS), KNOCKOUT)
ALL_IN = "always raises the most"
_SITTING = 20
"""The hands of one visit to a cash table."""
_MOST_ROUNDS = 60
"""How many times the usual sample a script plays of a game that it does not clearly lose."""


class Script(NamedTuple):
    """A player who bets without a look at the cards, but makes the usual discard."""

    bet: Callable[[SeatView], Action]

    def choose(self, view: SeatView, rng: Random) -> Action:
        return opponent("caller").choose(view, rng) if view.discarding else self.bet(view)


SCRIPTS: dict[str, Opponent] = {
    "always folds": Script(lambda view: view.allowed.check_or_fold),
    "always calls": opponent("caller"),
    "always raises": opponent("raiser"),
    ALL_IN: Script(lambda view: view.allowed.actions()[-1]),
}


class Played(NamedTuple):
    place: int
    hands: int


class Mean(NamedTuple):
    value: float
    error: float

    def __format__(self, spec: str) -> str:
        return f"{self.value:+{spec}} ± {self.error:{spec}}"


def mean(figures: Sequence[float]) -> Mean:
    return Mean(fmean(figures), stdev(figures) / math.sqrt(len(figures)))


def play_hand(state: GameState, player: Opponent) -> None:
    """`player` takes the person's seat."""
    Session(state, {**state.opponents, state.player_seat: player}).deal()


def play_out(player: Opponent, contest: Contest) -> Played:
    while not contest.finished:
        play_hand(contest, player)
    return Played(contest.places[contest.player_seat], contest.hands)


class Pools:
    """Tournaments and visits to cash tables, each played once and only when it is asked for."""

    def __init__(self, seed: int, path: Path | None) -> None:
        self._seed, self._path = seed, path
        self._kept: dict[str, list[Sequence[int]]] = {}
        if path and path.exists():
            self._kept = json.loads(path.read_text(encoding="utf-8"))

    def tournaments(self, who: str, floor: Floor, game: str, count: int) -> list[Played]:
        def play(seed: int) -> Played:
            return play_out(SCRIPTS.get(who) or opponent(who), new_tournament(floor, game, seed))

        return list(map(Played._make, self._pool(f"{who}, {floor.number}, {game}", count, play)))

    def winnings(self, who: str, floor: Floor, game: str, count: int) -> list[int]:
        """Of a script's tournaments: the prize money less the fee."""
        purses = floor.tournaments[game].purses
        played = self.tournaments(who, floor, game, count)
        return [purses[each.place - 1] - floor.fee for each in played]

    def cash_rates(self, who: str, floor: Floor, game: str, seats: int, count: int) -> list[float]:
        """Of a script's visits: the big bets won in 100 hands."""

        def play(seed: int) -> list[int]:
            regulars = seat_characters(on_floor(floor.number))
            company = seat_strangers(floor, seed) if seats == 8 else regulars
            table = CashTable(floor, game, company, seed, pay_buy_in=lambda _: None)
            for _ in range(_SITTING):
                play_hand(table, SCRIPTS[who])
            return [table.cash[table.player_seat] - table.bought_in[table.player_seat]]

        visits = self._pool(f"{who}, {floor.number}, {game}, {seats} seats", count, play)
        return [100 * won / floor.stakes.big_bet / _SITTING for (won,) in visits]

    def _pool(
        self, name: str, count: int, play: Callable[[int], Sequence[int]]
    ) -> list[Sequence[int]]:
        name = f"seed {self._seed}: {name}"
        pool = self._kept.setdefault(name, [])
        if missing := range(len(pool), count):
            pool += [play((crc32(name.encode()) << 20) + n) for n in missing]
            if self._path:
                self._path.write_text(json.dumps(self._kept), encoding="utf-8")
        return pool[:count]


def hands_to_the_final(draw: Callable[[Floor, str], Played], seed: int) -> int:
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
        career.enter_tournament(game := chance.choice(list(career.floor.tournaments)))
        assert isinstance(career.table, Contest)
        played = draw(career.floor, game)
        career.table.places[career.table.player_seat] = played.place
        career.leave_table()
        hands += played.hands
    return hands


def leaves_the_first_floor(pool: Sequence[Played], chance: Random) -> bool:
    """Within `MOST_HANDS`. Money is no bar, since the cashier advances it."""
    reputation = hands = 0
    while hands < MOST_HANDS and reputation < FLOORS[2].opens_at:
        played = chance.choice(pool)
        reputation = max(reputation + FLOORS[1].tournament.renown[played.place - 1], 0)
        hands += played.hands
    return reputation >= FLOORS[2].opens_at


def until_lost(results: Callable[[int], Sequence[float]], count: int) -> Sequence[float]:
    """So many results, or more while their mean is within two standard errors of a gain."""
    for rounds in range(1, _MOST_ROUNDS + 1):
        gain = mean(found := results(rounds * count))
        if gain.value + 2 * gain.error < 0:
            break
    return found


def samples(script: str, games: Iterable[str], count: int) -> dict[str, int]:
    """How often a script plays each game. The largest raise needs more, and none at limit."""
    if script == ALL_IN:
        return {game: 6 * count for game in games if game in BIG_BET_GAMES}
    return dict.fromkeys(games, count)


def floor_gains(upper: int, rounds: int, seed: int) -> list[float]:
    """Big bets a hand won by each of a floor's characters from those of the floor below.

    Two of each floor sit alternately. A figure is ten hands, dealt twice with the floors' seats
    exchanged.
    """
    chance, games, gains = Random(seed), FLOORS[upper - 1].variants, []
    for n in range(rounds):
        high, low = (chance.sample(on_floor(floor), 2) for floor in (upper, upper - 1))
        won = 0
        for order in ((high[0], low[0], high[1], low[1]), (low[0], high[0], low[1], high[1])):
            first, *others = order
            game = games[n % len(games)]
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


def places(pool: Sequence[Played]) -> str:
    seen = range(1, max(each.place for each in pool) + 1)
    return " ".join(f"{fmean(each.place == place for each in pool):.0%}" for place in seen)


def report_skill(skill: str, pools: Pools, asked: argparse.Namespace) -> Iterator[str]:
    played = {
        (floor.number, game): pools.tournaments(skill, floor, game, count)
        for floor, count in zip(FLOORS.values(), asked.pool, strict=True)
        for game in floor.tournaments
    }
    for number, floor in FLOORS.items():
        gains = [
            (payouts.purses[each.place - 1] - floor.fee, payouts.renown[each.place - 1])
            for game, payouts in floor.tournaments.items()
            for each in played[number, game]
        ]
        money, reputation = map(mean, zip(*gains, strict=True))
        usual = [each for game in floor.variants for each in played[number, game]]
        yield (
            f"{skill}, floor {number}, {len(gains)} tournaments: {money:,.0f} dollars and "
            f"{reputation:.1f} reputation each; places of four {places(usual)}"
        )
    chance = Random(asked.seed)

    def careers(pools: dict[tuple[int, str], list[Played]], count: int) -> list[int]:
        def draw(floor: Floor, game: str) -> Played:
            return chance.choice(pools[floor.number, game])

        return [hands_to_the_final(draw, chance.getrandbits(32)) for _ in range(count)]

    drawn = careers(played, asked.careers)
    yield f"{skill}, {len(drawn)} careers, hands to the final: {spread(drawn)}"
    yield f"  {share(drawn, 600, 1_500)}; {share(drawn, 0, MOST_HANDS)}"
    if skill == "good":
        again = (
            {key: chance.choices(pool, k=len(pool)) for key, pool in played.items()}
            for _ in range(12)
        )
        error = stdev(median(careers(each, asked.careers // 4)) for each in again)
        yield f"  the median's error, by resampling the pools: ± {error:.0f}"


def report_tournaments(script: str, pools: Pools, asked: argparse.Namespace) -> Iterator[str]:
    for floor, count in zip(FLOORS.values(), asked.script_pool, strict=True):
        found = {
            game: until_lost(partial(pools.winnings, script, floor, game), sample)
            for game, sample in samples(script, floor.tournaments, count).items()
        }
        best = max(found, key=lambda game: fmean(found[game]), default=None)
        for game in dict.fromkeys(each for each in (best, KNOCKOUT) if each in found):
            assert game
            pool = pools.tournaments(script, floor, game, len(found[game]))
            reputation = mean([floor.tournaments[game].renown[each.place - 1] for each in pool])
            yield (
                f"{script}, floor {floor.number}, {game}{' (its best)' * (game == best)}, "
                f"{len(pool)} tournaments: {mean(found[game]):,.0f} dollars "
                f"and {reputation:.1f} reputation each; places {places(pool)}"
            )
    chance, first = Random(asked.seed), FLOORS[1]

    def share_leaving(pool: Sequence[Played]) -> float:
        return fmean(leaves_the_first_floor(pool, chance) for _ in range(asked.careers))

    played = {
        game: pools.tournaments(script, first, game, sample)
        for game, sample in samples(script, first.variants, asked.script_pool[0]).items()
    }
    if shares := {game: share_leaving(pool) for game, pool in played.items()}:
        best = max(shares, key=shares.__getitem__)
        error = stdev(
            share_leaving(chance.choices(played[best], k=len(played[best]))) for _ in range(12)
        )
        yield (
            f"{script}: leaves floor 1 within {MOST_HANDS:,} hands in {shares[best]:.1%} ± "
            f"{error:.1%} of careers at {best} (its best), and {fmean(shares.values()):.1%} at any"
        )


def report_cash(script: str, pools: Pools, asked: argparse.Namespace) -> Iterator[str]:
    for floor in FLOORS.values():
        found = {
            (game, seats): until_lost(partial(pools.cash_rates, script, floor, game, seats), sample)
            for game, sample in samples(script, floor.variants, asked.visits).items()
            for seats in (5, 8)
        }
        if found:
            (game, seats), rates = max(found.items(), key=lambda item: fmean(item[1]))
            yield (
                f"{script}, floor {floor.number}, cash {game} for {seats} (its best), "
                f"{len(rates) * _SITTING:,} hands: {mean(rates):.0f} big bets a 100"
            )


def report(asked: argparse.Namespace) -> Iterator[str]:
    pools = Pools(asked.seed, asked.keep)
    for skill in SKILLS:
        if skill in asked.only:
            yield from report_skill(skill, pools, asked)
    for part, report_script in (("scripts", report_tournaments), ("cash", report_cash)):
        for script in SCRIPTS if part in asked.only else ():
            yield from report_script(script, pools, asked)
    if "floors" in asked.only:
        for upper in range(2, TOP.number + 1):
            gain = mean([100 * each for each in floor_gains(upper, asked.rounds, asked.seed << 20)])
            yield f"floor {upper} against {upper - 1}: {gain:.1f} big bets a 100"
    if "final" in asked.only:
        seeds = range(asked.seed << 20, (asked.seed << 20) + asked.finals)
        finals = [play_out(opponent("good"), Final(seed)) for seed in seeds]
        hands, won = [each.hands for each in finals], sum(each.place == 1 for each in finals)
        yield f"final, hands: {spread(hands)}; {share(hands, 50, 100)}"
        yield f"  Good wins {won} of {asked.finals}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parts = (*SKILLS, "scripts", "cash", "floors", "final")
    add, by_floor = parser.add_argument, "tournaments of each game, by floor"
    add("--only", choices=parts, nargs="+", default=parts)
    add("--pool", type=int, nargs=3, default=(50, 25, 12), help=f"a skill's {by_floor}")
    add("--script-pool", type=int, nargs=3, default=(250, 30, 16), help=f"a script's {by_floor}")
    add("--visits", type=int, default=8, help=f"of {_SITTING} hands, by a script to a cash table")
    add("--careers", type=int, default=400, help="drawn from the pools")
    add("--rounds", type=int, default=104, help="of 20 hands between two floors")
    add("--finals", type=int, default=20)
    add("--seed", type=int, default=1)
    add("--keep", type=Path, metavar="FILE", help="where to store the pools, and find them again")
    for line in report(parser.parse_args()):
        print(line, flush=True)


if __name__ == "__main__":
    main()
