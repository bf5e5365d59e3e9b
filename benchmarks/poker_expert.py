"""How the Expert fares against Good and against simple tricks, and how long it thinks.

Matches are played as `cardsuite poker match` plays them, each from a blank record. The luck of
the cards after the first round is taken out of the results. Times are processor time.
"""

import argparse
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from random import Random
from statistics import fmean, quantiles, stdev
from time import thread_time

from benchmarks.poker_luck import luck
from cardsuite.poker.opponents.heuristic.skills import chance_against_unknown, sound_discard
from cardsuite.poker.opponents.roster import opponent
from cardsuite.poker.rules.actions import AGGRESSIVE, Action, discard
from cardsuite.poker.rules.draw_rules import DrawRules
from cardsuite.poker.rules.room import VARIANTS, variant_of
from cardsuite.poker.rules.seat_view import SeatView
from cardsuite.poker.rules.variant import Variant
from cardsuite.poker.session.match import play_hands, results, winnings

GAMES = {game: variant_of(game) for game in VARIANTS} | {"draw": DrawRules().variant()}
STACK = 1_000
LESSONS = ("caller", 500, 1.0), ("caller", 50, 0.81), ("raiser", 50, 1.84)
"""At two-player Hold'em: a rival, the length of a match, and the least to win from it."""
GOOD = opponent("good")
Trick = Callable[[SeatView, Random], Action]


def bet_most(view: SeatView) -> Action:
    return view.allowed.actions()[-1]


def check_or_call(view: SeatView) -> Action:
    return view.allowed.check_or_call


def check_or_fold(view: SeatView) -> Action:
    return view.allowed.check_or_fold


def has_done(view: SeatView, verbs: Sequence[str], street: int) -> bool:
    done = [act for act in view.history if (act.seat, act.street) == (view.seat, street)]
    return any(act.action.verb in verbs for act in done)


def bluff_every_river(view: SeatView, chance: Random) -> Action:
    river = view.street + 1 == len(view.variant.streets)
    return bet_most(view) if river and not view.to_call else GOOD.choose(view, chance)


def raise_every_river(view: SeatView, chance: Random) -> Action:
    return bet_most(view) if view.street + 1 == len(view.variant.streets) else check_or_call(view)


def only_premium(view: SeatView, chance: Random) -> Action:
    if view.street:
        return GOOD.choose(view, chance)
    return bet_most(view) if chance_against_unknown(view, chance) > 0.62 else check_or_fold(view)


def check_raise(view: SeatView, chance: Random) -> Action:
    fresh = view.to_call and not has_done(view, AGGRESSIVE, view.street)
    return bet_most(view) if fresh else check_or_call(view)


def bet_when_checked_to(view: SeatView, chance: Random) -> Action:
    checked = any(act.street == view.street for act in view.history) and not view.to_call
    return bet_most(view) if checked else GOOD.choose(view, chance)


def raise_then_give_up(view: SeatView, chance: Random) -> Action:
    if not view.street and not has_done(view, AGGRESSIVE, 0):
        return bet_most(view)
    return (
        check_or_call(view)
        if chance_against_unknown(view, chance) > 0.7 or not view.street
        else check_or_fold(view)
    )


def trap(view: SeatView, chance: Random) -> Action:
    """Never bets first, and raises only with good hands."""
    winning = chance_against_unknown(view, chance)
    if view.to_call and winning > 0.8:
        return bet_most(view)
    return check_or_call(view) if winning > 0.45 else check_or_fold(view)


def backwards(view: SeatView, chance: Random) -> Action:
    """Bets bad hands and checks good ones."""
    if view.to_call:
        return GOOD.choose(view, chance)
    return bet_most(view) if chance_against_unknown(view, chance) < 0.4 else check_or_call(view)


def only_value(view: SeatView, chance: Random) -> Action:
    """Never bluffs."""
    winning = chance_against_unknown(view, chance)
    bets = sum(act.street == view.street and act.action.verb in AGGRESSIVE for act in view.history)
    if winning > 1 - 0.38 / (1 + bets) ** 1.3:
        return bet_most(view)
    return check_or_call(view) if winning > 0.3 + 0.1 * bets else check_or_fold(view)


def switch_tactics(view: SeatView, chance: Random) -> Action:
    tactics = ("always raise", "only value", "bluff every river", "trap", "check-raise", "premium")
    return TRICKS[tactics[view.number // 200 % len(tactics)]](view, chance)


TRICKS: dict[str, Trick] = {
    "always raise": lambda view, _: bet_most(view),
    "bluff every river": bluff_every_river,
    "pat and bet": lambda view, _: check_or_call(view) if view.to_call else bet_most(view),
    "premium": only_premium,
    "raise every river": raise_every_river,
    "check-raise": check_raise,
    "bet when checked to": bet_when_checked_to,
    "raise then give up": raise_then_give_up,
    "trap": trap,
    "backwards": backwards,
    "only value": only_value,
    "switch tactics": switch_tactics,
}


class Trickster:
    def __init__(self, name: str) -> None:
        self._trick, self._pat = TRICKS[name], name == "pat and bet"

    def choose(self, view: SeatView, chance: Random) -> Action:
        if not view.discarding:
            return self._trick(view, chance)
        return discard(() if self._pat else sound_discard(view))


class Timed:
    def __init__(self) -> None:
        self._expert = opponent("expert")
        self.times: list[float] = []

    def choose(self, view: SeatView, chance: Random) -> Action:
        began = thread_time()
        action = self._expert.choose(view, chance)
        self.times.append(1000 * (thread_time() - began))
        return action


def gains(
    game: str, rival: str, seats: int, count: int, seed: int
) -> Iterator[tuple[float, float]]:
    """What the Expert wins in each hand of a match: with the luck taken out, and as it fell."""
    other = Trickster(rival) if rival in TRICKS else opponent(rival)
    players, chance = [opponent("expert"), *[other] * (seats - 1)], Random(seed)
    for hand in play_hands(GAMES[game], STACK, players, count, seed):
        won = winnings(hand)[0]
        yield won - luck(hand, 0, chance), won


def contest(game: str, rival: str, seats: int, count: int, seed: int, least: float = 0) -> bool:
    """Whether the Expert wins `least`, and by over three standard errors."""
    (mean, error), (plain, spread) = results(gains(game, rival, seats, count, seed), seats, count)
    assert error
    print(
        f"  {game:16}{rival:20}{seats} seats {count:7,} hands {mean:+7.3f} +/- {error:.3f}"
        f" {mean / error:6.1f} errors; with luck {plain:+.3f} +/- {spread:.3f}",
        flush=True,
    )
    return mean > max(3 * error, least)


def learning(game: str, rival: str, length: int, count: int, seed: int, least: float) -> bool:
    """Whether the Expert wins `least` over many fresh matches of that length."""
    seeds = range(seed, seed + max(count // length, 2))
    won = [fmean(gain for gain, _ in gains(game, rival, 2, length, each)) for each in seeds]
    print(
        f"  {game:16}{rival:20}{len(won):4} matches of {length:3} hands {fmean(won):+7.3f}"
        f" +/- {stdev(won) / len(won) ** 0.5:.3f}",
        flush=True,
    )
    return fmean(won) > least


def speed(variant: Variant, count: int, seed: int) -> bool:
    expert = Timed()
    for seats in (2, 8):
        for _ in play_hands(variant, STACK, [expert] * seats, count, seed):
            pass
    times = expert.times
    slow = quantiles(times, n=100)[-1]
    asked = [sys.executable, "-m", "benchmarks.poker_expert", "first", "--games", variant.id]
    first = float(subprocess.run(asked, capture_output=True, check=True).stdout)
    print(
        f"  {variant.id:16}{len(times):6,} decisions: mean {fmean(times):.1f} ms,"
        f" 99% {slow:.1f} ms; first of a process, imports included, {first:.0f} ms"
    )
    return slow < (200 if variant.is_limit else 1000)


def first_decision(variant: Variant) -> float:
    began, expert = thread_time(), Timed()
    imported = 1000 * (thread_time() - began)
    for _ in play_hands(variant, STACK, [expert] * 2, 5, 0):
        pass
    return imported + max(expert.times[:3])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=("good", "table", "tricks", "learning", "speed", "first"))
    parser.add_argument("--games", nargs="+", choices=GAMES, default=list(GAMES))
    parser.add_argument("--tricks", nargs="+", choices=TRICKS, default=list(TRICKS))
    parser.add_argument("--hands", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=2_598_960)
    asked = parser.parse_args()
    count, seed, met = asked.hands, asked.seed, []
    if asked.part == "learning":
        met = [learning("holdem", rival, n, count, seed, least) for rival, n, least in LESSONS]
        asked.games = []
    for game in asked.games:
        if asked.part == "first":
            print(first_decision(GAMES[game]))
            return 0
        if asked.part == "speed":
            met.append(speed(GAMES[game], min(count, 200), seed))
        elif asked.part == "table":
            met.append(contest(game, "good", 6, count, seed))
        elif asked.part == "good":
            met.append(contest(game, "good", 2, count, seed, 0.1 * (game == "holdem")))
        else:
            met += [contest(game, trick, 2, count, seed) for trick in asked.tricks]
    print("Every target is met:", "yes" if all(met) else "NO")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
