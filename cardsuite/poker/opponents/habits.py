"""The table's record of how each seat plays, kept from what everyone has seen. No NumPy.

`expert.reading` says what the entries mean.
"""

from math import exp, log, sqrt

from cardsuite.core.memos import memo
from cardsuite.poker.opponents.expert.reading import MOST_COUNT, Reading
from cardsuite.poker.opponents.expert.spots import Course
from cardsuite.poker.rules.actions import AGGRESSIVE
from cardsuite.poker.rules.events import Acted
from cardsuite.poker.rules.ranking import Cards, Kind, kind_of, least_value, showing_value, value
from cardsuite.poker.rules.seat_view import Habits, Outcome
from cardsuite.poker.rules.showdown import best_hand, best_spade
from cardsuite.poker.rules.variant import Variant

_FIRST_STEP, _LEAST_STEP = 0.3, 0.014
"""How far one sighting moves the logarithm of a factor, at first and in the end."""
_RARE = dict.fromkeys(("against 0", "drew 0"), 8.0) | dict.fromkeys(
    ("against 1", "drew 1", "drew 2", "far ahead", "far behind", "pressed", "cold", "reraised"), 2.5
)
"""Features that are seldom seen take longer steps."""
_LONGEST_STEP = 0.4
_MEMORY = 0.99
"""What is left of a count after one more sighting of its kind."""
_USUAL_SURPRISE, _CHANGE_OF_TACK = 0.22, 11.0
_HANDS_AFTER_A_CHANGE = 8.0
_WEAK_AFTER_A_DRAW = least_value(Kind.PAIR, 7)
_WEAK_OF_SEVEN = least_value(Kind.PAIR, 10)
_GOOD_SPADE = {"high": 10, "low": 10}
_FACTORS = ("bets", "raises", "folds")


def observe(habits: Habits, outcome: Outcome) -> dict[int, dict[str, float]]:
    """The record after one more hand."""
    records = {seat: dict(record) for seat, record in habits.items()}
    variant, stacks = outcome.variant, list(outcome.stacks)
    course = Course(variant, stacks, outcome.dealer, outcome.up, outcome.drew)
    pupils = {seat: _Pupil(variant, records.setdefault(seat, {})) for seat in course.live}
    leaders = set()
    for acted in outcome.history:
        course.reach(acted.street)
        if acted.action.verb != "bring-in":
            pupils[acted.seat].saw(course, acted)
        course.act(acted.seat, acted.action.verb, acted.paid)
        if not acted.street and course.pushes:
            leaders.add(course.pushes[-1])

    last = [acted for acted in outcome.history if acted.street + 1 == len(variant.streets)]
    for seat, pupil in pupils.items():
        if (drew := outcome.drew[seat]) is not None:
            pupil.tally("led and drew" if seat in leaders else "drew", min(drew, 3), 4)
        if cards := outcome.shown[seat]:
            verbs = {acted.action.verb for acted in last if acted.seat == seat}
            told = "bet" if "bet" in verbs else "raise" if "raise" in verbs else None
            if verb := told or ("check" if verbs == {"check"} else None):
                pupil.shown(verb, _weak(variant, cards, outcome.up[seat], outcome.board))
        pupil.close()
    return records


class _Pupil:
    """Changes one seat's record in place."""

    def __init__(self, variant: Variant, record: dict[str, float]) -> None:
        self._variant, self._record = variant, record
        self._reading = reading = Reading(variant, record)
        self._seen = [reading.hands, reading.later_hands]
        self._stayed = False
        self._surprise = min(reading.count("surprise"), _CHANGE_OF_TACK)

    def saw(self, course: Course, acted: Acted) -> None:
        spot, (verb, amount, _) = course.spot(acted.seat), acted.action
        rates, keys = self._reading.rates_now(spot), self._reading.features(spot)
        pushed, self._stayed = verb in AGGRESSIVE, acted.street > 0
        all_in = verb == "call" and amount < course.owed(acted.seat)
        if pushed or (course.may_raise(acted.seat) and not all_in):
            self._learn(keys.pushing, rates.pushing, pushed)
        if keys.folding and not pushed:
            self._learn(keys.folding, rates.folding, verb == "fold")
        sizes = self._variant.streets[acted.street].bets
        if pushed and len(sizes) > 1 and amount in sizes:
            self.tally("size", sizes.index(amount), len(sizes))

    def tally(self, name: str, choice: int, choices: int) -> None:
        for number in range(choices):
            self._count(f"{name} {number}", number == choice)

    def shown(self, verb: str, weak: bool) -> None:
        self._count(f"shown {verb}", True)
        self._count(f"weak {verb}", weak)

    def close(self) -> None:
        record, (hands, later) = self._record, self._seen
        if self._surprise > _CHANGE_OF_TACK:
            hands, later = min(hands, _HANDS_AFTER_A_CHANGE), min(later, _HANDS_AFTER_A_CHANGE)
            self._surprise = 0.0
            for key in record:
                if key.startswith(_FACTORS):
                    record[key] = round(sqrt(self._reading.factor(key)), 4)
                elif not key.endswith("hands"):
                    record[key] = round(self._reading.count(key) / 8, 2)
        record[f"{self._variant.id} hands"] = min(hands + 1, MOST_COUNT)
        record[f"{self._variant.id} later hands"] = min(later + self._stayed, MOST_COUNT)
        record["surprise"] = round(self._surprise, 2)

    def _learn(self, keys: tuple[str, ...], expected: float, happened: bool) -> None:
        """One step of logistic regression, and a running test of whether it still fits."""
        error = happened - expected
        step = max(_FIRST_STEP / sqrt(1 + self._seen[self._stayed] / 2), _LEAST_STEP)
        for key in keys:
            change = exp(min(step * _rarity(key), _LONGEST_STEP) * error)
            self._record[key] = round(self._reading.factor(key) * change, 4)
        chance = min(max(expected, 0.01), 0.99)
        surprise = error * log((1 - chance) / chance)
        self._surprise = max(self._surprise + surprise - _USUAL_SURPRISE, 0.0)

    def _count(self, key: str, seen: bool) -> None:
        self._record[key] = round(self._reading.count(key) * _MEMORY + seen, 2)


@memo(1024)
def _rarity(key: str) -> float:
    return _RARE.get(key.partition(" ")[2], 1.0)


def _weak(variant: Variant, cards: Cards, up: Cards, board: Cards) -> bool:
    """Whether a hand that was shown is among the poorer two fifths or so."""
    worth = best_hand(variant, cards, board).value
    if variant.discards:
        return worth < _WEAK_AFTER_A_DRAW
    spade = best_spade(variant, tuple([card for card in cards if card not in up]))
    if variant.spade and spade and spade[0] >= _GOOD_SPADE[variant.spade]:
        return False
    showing = up + board
    plain = kind_of(value(showing[:5]) if len(showing) > 4 else showing_value(showing))
    if variant.own_cards:
        return kind_of(worth) <= plain + 1
    return kind_of(worth) <= plain or (len(cards) > 5 and worth < _WEAK_OF_SEVEN)
