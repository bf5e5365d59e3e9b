"""The table's record of how each seat plays, kept from what everyone has seen. No NumPy.

`expert.player_model`, `expert.trust` and `heuristic.reputation` say what the entries mean.
"""

from math import exp, log, sqrt

from cardsuite.poker.opponents.expert.player_model import MOST_COUNT, PlayerModel
from cardsuite.poker.opponents.expert.spots import PublicState, SeenAction
from cardsuite.poker.opponents.expert.trust import add_to_trust
from cardsuite.poker.opponents.heuristic.reputation import add_to_reputations
from cardsuite.poker.rules.actions import AGGRESSIVE
from cardsuite.poker.rules.lowball import AceToFive, low_value_of_ranks
from cardsuite.poker.rules.ranking import Cards, Kind, kind_of, least_value, showing_value, value
from cardsuite.poker.rules.seat_view import Habits, Outcome
from cardsuite.poker.rules.showdown import best_hand, spade_ranking
from cardsuite.poker.rules.variant import Variant

_FIRST_STEP, _LEAST_STEP = 0.3, 0.014
"""How far one observation moves the logarithm of a factor, at first and in the end."""
_STEP_FACTORS = dict.fromkeys(("against 0", "drew 0"), 8.0) | dict.fromkeys(
    ("against 1", "drew 1", "drew 2", "far ahead", "far behind", "pressed", "cold", "reraised"), 2.5
)
"""Features that are seldom seen take longer steps."""
_OWN_ROUND = 2.5
"""So does the feature of one round of one game."""
_LONGEST_STEP = 0.4
_MEMORY = 0.99
"""What is left of a count after one more observation of its kind."""
_USUAL_SURPRISE, _SURPRISE_TO_RESET = 0.22, 11.0
"""Surprise beyond the usual adds up, until the seat is taken to have changed its play."""
_HANDS_AFTER_A_RESET = 8.0
_WEAK_AFTER_A_DRAW = least_value(Kind.PAIR, 7)
_WEAK_OF_SEVEN = least_value(Kind.PAIR, 10)
_WEAK_LOW = low_value_of_ranks((4, 5, 6, 7, 8))
"""Anything worse than a Nine."""
_GOOD_SPADE = 10
"""The least `SpadeDown.strength` of a hand that is not weak."""
_FACTORS = ("bets", "raises", "folds")
_COUNTS = ("shown", "weak", "size", "drew", "led and drew")


def observe(habits: Habits, outcome: Outcome) -> dict[int, dict[str, float]]:
    """The record after one more hand."""
    records = {seat: dict(record) for seat, record in habits.items()}
    if not outcome.variant.is_limit:
        add_to_reputations(records, outcome)
    variant, public = outcome.variant, PublicState(outcome)
    for seat, choices in public.replay(public.betting.stacks).items():
        learner = _Learner(variant, records.setdefault(seat, {}))
        for choice in choices:
            learner.saw_action(choice)
        if (drew := outcome.drew[seat]) is not None:
            led = _verbs(choices, 0).intersection(AGGRESSIVE)
            learner.count_choice("led and drew" if led else "drew", min(drew, 3), 4)
        if cards := outcome.shown[seat]:
            verbs = _verbs(choices, len(variant.streets) - 1)
            bet = "bet" if "bet" in verbs else "raise" if "raise" in verbs else None
            if verb := bet or ("check" if verbs == {"check"} else None):
                learner.saw_cards(verb, _is_weak(variant, cards, outcome.up[seat], outcome.board))
        learner.end_hand()
        add_to_trust(records[seat], outcome, seat, choices)
    return records


def _verbs(choices: list[SeenAction], street: int) -> set[str]:
    return {choice.action.verb for choice in choices if choice.spot.street == street}


class _Learner:
    """Changes one seat's record in place."""

    def __init__(self, variant: Variant, record: dict[str, float]) -> None:
        self._variant, self._record = variant, record
        self._model = model = PlayerModel(variant, record)
        self._seen = model.hands, model.count(f"{variant.id} later hands")
        """In how many hands the seat was seen, and in how many of those after the first round."""
        self._stayed = False
        """Whether the seat has acted after the first round."""
        self._surprise = min(model.count("surprise"), _SURPRISE_TO_RESET)

    def saw_action(self, choice: SeenAction) -> None:
        spot, (verb, amount, _), may_raise, _ = choice
        rates, keys = self._model.rates_now(spot), self._model.features(spot)
        raised, self._stayed = verb in AGGRESSIVE, spot.street > 0
        if may_raise:
            self._learn(keys.raising, rates.raising, raised)
        if keys.folding and not raised:
            self._learn(keys.folding, rates.folding, verb == "fold")
        sizes = self._variant.streets[spot.street].bets
        if raised and len(sizes) > 1 and amount in sizes:
            self.count_choice("size", sizes.index(amount), len(sizes))

    def count_choice(self, name: str, choice: int, choices: int) -> None:
        for number in range(choices):
            self._count(f"{name} {number}", number == choice)

    def saw_cards(self, verb: str, weak: bool) -> None:
        self._count(f"shown {verb}", True)
        self._count(f"weak {verb}", weak)

    def end_hand(self) -> None:
        record, (hands, later) = self._record, self._seen
        if self._surprise > _SURPRISE_TO_RESET:
            hands, later = min(hands, _HANDS_AFTER_A_RESET), min(later, _HANDS_AFTER_A_RESET)
            self._surprise = 0.0
            for key in record:
                if key.startswith(_FACTORS):
                    record[key] = round(sqrt(self._model.factor(key)), 4)
                elif key.startswith(_COUNTS):
                    record[key] = round(self._model.count(key) / 8, 2)
        record[f"{self._variant.id} hands"] = min(hands + 1, MOST_COUNT)
        record[f"{self._variant.id} later hands"] = min(later + self._stayed, MOST_COUNT)
        record["surprise"] = round(self._surprise, 2)

    def _learn(self, keys: tuple[str, ...], expected: float, happened: bool) -> None:
        """One step of logistic regression, and a running test of whether it still fits."""
        error = happened - expected
        step = max(_FIRST_STEP / sqrt(1 + self._seen[self._stayed] / 2), _LEAST_STEP)
        for key in keys:
            feature = key.partition(" ")[2]
            longer = _OWN_ROUND if feature.startswith(self._variant.id) else 1.0
            change = exp(min(step * _STEP_FACTORS.get(feature, longer), _LONGEST_STEP) * error)
            self._record[key] = round(self._model.factor(key) * change, 4)
        chance = min(max(expected, 0.01), 0.99)
        surprise = error * log((1 - chance) / chance)
        self._surprise = max(self._surprise + surprise - _USUAL_SURPRISE, 0.0)

    def _count(self, key: str, seen: bool) -> None:
        self._record[key] = round(self._model.count(key) * _MEMORY + seen, 2)


def _is_weak(variant: Variant, cards: Cards, up: Cards, board: Cards) -> bool:
    """Whether a hand that was shown is among the poorer two fifths or so."""
    if isinstance(low := variant.rankings[-1], AceToFive):
        claim = low.claim(variant, cards, up, board)
        if not low.qualifier:
            return not claim or claim.value < _WEAK_LOW
        if claim:
            return False
    hand_value = best_hand(variant, cards, board).value
    if variant.discards:
        return hand_value < _WEAK_AFTER_A_DRAW
    ranking = spade_ranking(variant)
    if ranking and any(ranking.strength(card) >= _GOOD_SPADE for card in cards if card not in up):
        return False
    showing = up + board
    plain = kind_of(value(showing[:5]) if len(showing) > 4 else showing_value(showing))
    if variant.own_cards:
        return kind_of(hand_value) <= plain + 1
    return kind_of(hand_value) <= plain or (len(cards) > 5 and hand_value < _WEAK_OF_SEVEN)
