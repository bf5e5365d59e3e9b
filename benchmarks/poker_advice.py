"""Whether the coach contradicts its own figures, or sees a hidden card, at random spots.

`python -m benchmarks.poker_advice [SPOTS [SEED]]` takes 10,000, spread evenly over the games.
"""

import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import count, islice
from random import Random
from typing import NamedTuple

from benchmarks.advice_checker import Shown, contradictions
from cardsuite.core.cards import PACK
from cardsuite.poker.advice.coach import advise, judge
from cardsuite.poker.advice.records import Advice, Grade, Judgement
from cardsuite.poker.opponents.character import STYLES
from cardsuite.poker.opponents.habits import observe
from cardsuite.poker.opponents.roster import opponent
from cardsuite.poker.rules.actions import Action, IllegalActionError
from cardsuite.poker.rules.draw_rules import DrawRules
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.rules.room import VARIANTS, seats_for, variant_of
from cardsuite.poker.rules.seat_view import Habits, SeatView

GAMES = {"draw": DrawRules().variant()} | {game: variant_of(game) for game in VARIANTS}
_PLAYERS = *["good"] * 3, "fair", "fair", "bonehead", "expert", "caller", "random"
_HANDS_AT_A_TABLE = 8
_PRIZES = (), (), (390, 210), (450, 270, 180)
_SHUFFLES = 500


class Spot(NamedTuple):
    """A choice in a finished hand."""

    view: SeatView
    action: Action
    player: str
    hand: Hand
    place: int
    """Among the hand's actions."""


def spots(game: str, rng: Random) -> Iterator[Spot]:
    """Endless: at tables of every size, with short stacks and prizes, and as habits are learnt."""
    variant = GAMES[game]
    while True:
        seats = rng.choice([2, rng.choice(seats_for(variant)), rng.choice(seats_for(variant))])
        names = rng.choices(_PLAYERS, k=seats)
        players = [opponent(name, rng.choice(STYLES)) for name in names]
        prizes = rng.choice(_PRIZES)[:seats] if variant.table_stakes else ()
        habits: Habits = {}
        for number in range(1, _HANDS_AT_A_TABLE + 1):
            stacks = [rng.choice([1000, 1000, rng.randint(12, 300)]) for _ in players]
            hand = Hand(variant, stacks, number % seats, rng.sample(PACK, 52), number=number)
            by_street: dict[int, list[Spot]] = {}
            for place in count():
                if hand.over:
                    break
                view = hand.view(habits, prizes)
                hand.act(action := players[view.seat].choose(view, rng))
                spot = Spot(view, action, names[view.seat], hand, place)
                by_street.setdefault(view.street, []).append(spot)
            yield from map(rng.choice, by_street.values())
            habits = observe(habits, hand.outcome())


def with_other_hidden_cards(spot: Spot, rng: Random) -> SeatView | None:
    """The same choice, once every card that the seat has not seen is shuffled.

    None if no shuffle allows the same actions, or leaves the seat the same draw.
    """
    view, hand = spot.view, spot.hand
    seen = {*view.cards, *view.thrown, *view.board, *(card for up in view.up for card in up)}
    hidden = [card for card in PACK if card not in seen]
    for _ in range(_SHUFFLES):
        swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
        pack = [swap.get(card, card) for card in hand.pack]
        other = Hand(view.variant, hand.began.stacks, view.dealer, pack, number=view.number)
        with suppress(IllegalActionError):
            for action in hand.actions[: spot.place]:
                other.act(action._replace(cards=tuple(swap.get(c, c) for c in action.cards)))
            if other.cards[view.seat] == view.cards:
                return other.view(view.habits, view.prizes)
    return None


def as_shown(said: Advice | Judgement) -> Shown:
    advice = said if isinstance(said, Advice) else said.advice
    played = advice.worths[said.taken][0] if isinstance(said, Judgement) else ""
    return Shown(advice.heading, advice.reason, advice.figures, advice.worths, played)


def check(spot: Spot, rng: Random) -> Counter[str]:
    """Counts what is found at one spot, and prints any fault."""
    view, expert = spot.view, opponent("expert")
    advice, judgement = advise(view), judge(view, spot.action)
    found = Counter(spots=1)
    for name, shown in (("advice", as_shown(advice)), ("verdicts", as_shown(judgement))):
        if faults := contradictions(view, shown):
            found[name] = 1
            print(view.variant.id, faults, shown, file=sys.stderr)
    if other := with_other_hidden_cards(spot, rng):
        found["reshuffled"] = 1
        found["choice changed"] = expert.choose(view, Random(0)) != expert.choose(other, Random(0))
        found["advice changed"] = as_shown(advise(other)) != as_shown(advice)
    found[f"{spot.player} choices"] = 1
    found[f"{spot.player} mistakes"] = judgement.grade is Grade.MISTAKE
    return found


def main(total: int = 10_000, seed: int = 1) -> None:
    columns = "spots", "advice", "verdicts", "reshuffled", "choice changed", "advice changed"
    print(f"{'Contradictions in':18}", *(f"{each:>14}" for each in columns), f"{'seconds':>8}")

    def report(title: str, found: Counter[str], since: float) -> None:
        cells = (f"{found[each]:14,}" for each in columns)
        print(f"{title:18}", *cells, f"{time.process_time() - since:8.0f}", flush=True)

    everything, start = Counter[str](), time.process_time()
    for place, game in enumerate(GAMES):
        rng, found, since = Random(f"{game} {seed}"), Counter[str](), time.process_time()
        for spot in islice(spots(game, rng), len(range(place, total, len(GAMES)))):
            found += check(spot, rng)
        report(game, found, since)
        everything += found
    report("all", everything, start)
    for player in dict.fromkeys(_PLAYERS):
        choices, mistakes = everything[f"{player} choices"], everything[f"{player} mistakes"]
        share = mistakes / max(choices, 1)
        error = (share * (1 - share) / max(choices, 1)) ** 0.5
        print(
            f"{player:10}{share:6.1%} ± {error:.1%} of {choices:,} choices are marked as mistakes"
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
