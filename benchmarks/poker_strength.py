"""Whether each skill beats the one below and the baselines, and whether the styles differ.

Matches are played as `cardsuite poker match` plays them. With six players the two sides
alternate; with ten, the second side has one seat. A side's result is the mean of its seats.

`python -m benchmarks.poker_strength [GAME ...] [--only strength|styles] [--seed N]` plays every
game if none is named. `--skills` names those whose styles are counted.
"""

import sys
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import compress, pairwise, product
from math import hypot, sqrt
from random import Random
from statistics import fmean

from cardsuite.cli.poker_reports import table_for
from cardsuite.core.cards import PACK
from cardsuite.poker.opponents.character import RANDOM_SKILLS, SKILLS, STYLES, Opponent
from cardsuite.poker.opponents.roster import BASELINES, opponent
from cardsuite.poker.rules.actions import AGGRESSIVE, Action, discard
from cardsuite.poker.rules.draw_rules import DrawRules
from cardsuite.poker.rules.events import Acted, Unopened
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.rules.ranking import Kind, least_value, value
from cardsuite.poker.rules.room import VARIANTS
from cardsuite.poker.rules.seat_view import SeatView
from cardsuite.poker.session.match import play_hands, results, winnings

SEED = 7_462
RULES = DrawRules()
POOR = least_value(Kind.PAIR, 7)
"""Betting less than a pair of Sevens after the draw counts as a bluff."""
DRAW_CONTESTS = [
    (first, second, seats, count)
    for first, second, count in (
        ("good", "fair", 42_000),
        ("fair", "bonehead", 6_000),
        *(("fair", baseline, 3_000) for baseline in BASELINES),
        *(("good", other, 6_000) for other in ("bonehead", "raiser", "bully")),
    )
    for seats in (2, 6)
]
ROOM_CONTESTS = [
    ("good", "fair", 2, 4_000),
    ("fair", "bonehead", 2, 4_000),
    ("fair", "random", 2, 2_000),
    ("good", "caller", 2, 2_000),
    ("good", "raiser", 2, 2_000),
    ("good", "fair", 6, 3_600),
    ("fair", "bonehead", 6, 3_600),
]
BIG_BET_CONTESTS = [
    *((*pair, seats, 4_200) for pair in pairwise(RANDOM_SKILLS[::-1]) for seats in (2, 6)),
    *(
        (skill, *rest)
        for skill in ("good", "fair")
        for rest in (
            ("bully", 2, 6_000),
            ("bully", 10, 3_000),
            ("raiser", 2, 400),
            ("raiser", 10, 1_500),
            ("caller", 2, 1_000),
            ("caller", 10, 1_000),
        )
    ),
]
STYLE_HANDS, SLOW_STYLE_HANDS = 2_400, 600


class Bully:
    """Stands pat on anything, and bets the most that it may."""

    def choose(self, view: SeatView, chance: Random) -> Action:
        return discard(()) if view.discarding else view.allowed.actions()[-1]


def player(name: str) -> Opponent:
    return Bully() if name == "bully" else opponent(*name.split("/"))


def hands(names: Sequence[str], count: int, seed: int, game: str = "draw") -> Iterator[Hand]:
    return play_hands(*table_for(game), list(map(player, names)), count, seed)


def contests(game: str, seed: int) -> bool:
    is_limit = table_for(game)[0].is_limit
    unit = "small bets" if is_limit else "big blinds"
    print(f"{game}: {unit} per hand for each seat of the first side")
    clear, limit_contests = True, DRAW_CONTESTS if game == "draw" else ROOM_CONTESTS
    for first, second, seats, count in limit_contests if is_limit else BIG_BET_CONTESTS:
        names = [first] * 9 + [second] if seats == 10 else [first, second] * (seats // 2)
        is_first = [name == first for name in names]
        played = hands(names, count, seed, game)
        sides = ([fmean(compress(winnings(hand), is_first))] for hand in played)
        ((mean, error),) = results(sides, seats, count)
        assert error
        clear &= mean > 3 * error
        print(
            f"  {first + ' v ' + second:17} {seats:2} players {count:7,} hands"
            f" {mean:+7.3f} +/- {error:.3f} {mean / error:6.1f} errors",
            flush=True,
        )
    return clear


def first_rounds(
    game: str, names: Sequence[str], count: int, seed: int
) -> dict[str, tuple[float, float]]:
    """For each name, the percentage of hands in which it puts money in by choice in the first
    round, and in which it bets or raises there. Only that round is played."""
    variant, stack = table_for(game)
    players, rng, seats = list(map(player, names)), Random(seed), len(names)
    played: Counter[str] = Counter()
    raised: Counter[str] = Counter()
    for number in range(count):
        hand = Hand(variant, [stack] * seats, number % seats, rng.sample(PACK, len(PACK)))
        verbs: list[set[str]] = [set() for _ in names]
        while hand.seat is not None and not hand.street:
            action = players[hand.seat].choose(hand.view(), rng)
            verbs[hand.seat].add(action.verb)
            hand.act(action)
        for name, used in zip(names, verbs, strict=True):
            played[name] += not used.isdisjoint(("call", *AGGRESSIVE))
            raised[name] += not used.isdisjoint(AGGRESSIVE)
    each = {name: 100 / count / names.count(name) for name in names}
    return {name: (played[name] * part, raised[name] * part) for name, part in each.items()}


def styles(game: str, skill: str, seed: int) -> bool:
    names = [f"{skill}/{style}" for style in STYLES]
    is_slow = table_for(game)[0].bring_in or skill == "expert"
    found = first_rounds(
        game, names * 2, SLOW_STYLE_HANDS if is_slow else STYLE_HANDS, seed
    ).values()
    cells = (f"{s} {p:3.0f} / {r:2.0f}" for s, (p, r) in zip(STYLES, found, strict=True))
    print(f"  {game:16}{skill:9}", "   ".join(cells), flush=True)
    return all(looser > tighter for (looser, _), (tighter, _) in pairwise(found))


def habits(hand: Hand, seat: int) -> Iterator[tuple[str, bool]]:
    """Each habit that the seat had a chance to show in this hand, and whether it did."""
    acts = [event for event in hand.events if isinstance(event, Acted) and event.seat == seat]
    yield "plays", any(act.paid for act in acts if act.street == 0)
    if (closing := [act for act in acts if act.street]) and value(hand.cards[seat]) < POOR:
        yield "bluffs", any(act.action.verb in AGGRESSIVE for act in closing)
    for act in acts:
        if act.action.verb in AGGRESSIVE:
            yield "small", act.action.amount == RULES.small_bet
            yield "large", act.action.amount == RULES.large_bet


def draw_styles(seed: int, count: int = 6_000) -> bool:
    print(f"Habits in per cent, at a table of two of each style, {count:,} hands a skill")
    clear = True
    for skill in RANDOM_SKILLS:
        seen: Counter[tuple[str, str, bool]] = Counter()
        for hand in hands([f"{skill}/{style}" for style in STYLES * 2], count, seed):
            for seat, style in enumerate(STYLES * 2):
                seen.update((style, *habit) for habit in habits(hand, seat))
        for habit in ("plays", "bluffs", "small", "large"):
            rates = [rate(seen[style, habit, True], seen[style, habit, False]) for style in STYLES]
            if habit in ("plays", "bluffs"):
                clear &= all(a - b > 3 * hypot(x, y) for (a, x), (b, y) in pairwise(rates))
            cells = (f"{s} {r:4.1f} +/- {e:.1f}" for s, (r, e) in zip(STYLES, rates, strict=True))
            print(f"  {skill:9}{habit:7}", "   ".join(cells))
    return clear


def rate(yes: int, no: int) -> tuple[float, float]:
    """A percentage and its binomial standard error."""
    return 100 * yes / (yes + no), 100 * sqrt(yes * no / (yes + no) ** 3)


def unopened(seed: int, count: int = 1_800) -> None:
    print(f"Hands that nobody opens, in per cent, six players, {count:,} hands")
    for skill in RANDOM_SKILLS:
        cells = []
        for style in STYLES:
            played = hands([f"{skill}/{style}"] * 6, count, seed)
            ends = ([100.0 * isinstance(hand.events[-1], Unopened)] for hand in played)
            ((mean, error),) = results(ends, 6, count)
            cells.append(f"{style} {mean:4.1f} +/- {error:.1f}")
        print(f"  {skill:16}", "   ".join(cells))


def main() -> int:
    parser = ArgumentParser()
    parser.add_argument("games", nargs="*", default=["draw", *VARIANTS])
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--only", choices=("strength", "styles"))
    parser.add_argument("--skills", nargs="+", choices=SKILLS, default=RANDOM_SKILLS)
    asked, clear = parser.parse_args(), True
    if asked.only != "styles":
        for game in asked.games:
            clear &= contests(game, asked.seed)
    if asked.only != "strength":
        print("Per cent of hands played / raised, at a table of two of each style")
        for game, skill in product(asked.games, asked.skills):
            clear &= styles(game, skill, asked.seed)
        if "draw" in asked.games:
            clear &= draw_styles(asked.seed)
            unopened(asked.seed)
    print("Every margin is over three standard errors, and in order:", "yes" if clear else "NO")
    return 0 if clear else 1


if __name__ == "__main__":
    sys.exit(main())
