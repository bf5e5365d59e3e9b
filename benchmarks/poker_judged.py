"""The poker engine judged by pokerkit, in both directions, on random hands with short stacks.

python -m benchmarks.poker_judged [HANDS]
"""

import sys
import tomllib
import warnings
from collections import Counter
from dataclasses import replace
from random import Random

import pokerkit as kit

from cardsuite.core.cards import PACK
from cardsuite.core.errors import BadInputError
from cardsuite.poker.histories.phh.reading import parse_history
from cardsuite.poker.histories.phh.writing import history_of
from cardsuite.poker.rules.actions import discard
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.rules.room import variant_of
from cardsuite.poker.rules.variant import Variant

KNOWN = ("holdem", "seven-stud", "omaha", "five-stud", "five-draw")
AGREED, SHARED = (
    "agreed",
    "with the last card shared by fewer than eight, where pokerkit reshuffles",
)
TWO_SHARED = "with two shared cards, of which pokerkit counts one"
BROKEN = "in which pokerkit itself fails or loses chips"
EXPECTED = {AGREED, SHARED, TWO_SHARED, BROKEN}
_A = kit.Automation
_CHORES = (
    _A.ANTE_POSTING,
    _A.BET_COLLECTION,
    _A.BLIND_OR_STRADDLE_POSTING,
    _A.RUNOUT_COUNT_SELECTION,
    _A.HAND_KILLING,
    _A.CHIPS_PUSHING,
    _A.CHIPS_PULLING,
)
_UNWRITTEN = (
    kit.AntePosting,
    kit.BetCollection,
    kit.BlindOrStraddlePosting,
    kit.CardBurning,
    kit.RunoutCountSelection,
    kit.HandKilling,
    kit.ChipsPushing,
    kit.ChipsPulling,
)


def random_stack(chance: Random) -> int:
    return chance.randint(1, chance.choice([12, 40, 150, 1000]))


def random_hand(variant: Variant, chance: Random, most: int = 8) -> Hand:
    """A finished hand, with empty seats and the dealer anywhere."""
    seated = chance.sample(range(most), chance.randint(2, most))
    stacks = [random_stack(chance) if seat in seated else None for seat in range(most)]
    hand = Hand(variant, stacks, chance.choice(seated), chance.sample(PACK, len(PACK)))
    weights = {"fold": chance.choice([0, 0.2, 1]), "raise": chance.choice([0.3, 2])}
    while hand.seat is not None:
        view = hand.view()
        if legal := view.allowed.actions():
            odds = [weights.get(action.verb, 1) for action in legal]
            hand.act(chance.choices(legal, odds)[0])
        else:
            count = chance.randint(0, variant.discards)
            hand.act(discard(tuple(chance.sample(view.cards, count))))
    return hand


class _Configured(kit.HandHistory):
    """The games for which PHH has no code, declared here without a look at our variants."""

    def create_state(self) -> kit.State:
        place, low, high = kit.Opening.POSITION, kit.Opening.LOW_CARD, kit.Opening.HIGH_HAND
        rows = {
            "omaha": [("dddd", 0, place, 10), ("", 3, place, 10), *[("", 1, place, 20)] * 2],
            "five-stud": [("du", 0, low, 10), ("u", 0, high, 10), *[("u", 0, high, 20)] * 2],
            "five-draw": [("ddddd", 0, place, 10), ("", 0, place, 20)],
        }[game := self.variant.removeprefix("cardsuite:")]
        streets = tuple(
            kit.Street(False, tuple(f == "u" for f in faces), n, not (faces or n), first, bet, 4)
            for faces, n, first, bet in rows
        )
        shared = game == "omaha"
        return kit.State(
            _CHORES,
            kit.Deck.STANDARD,
            (kit.OmahaHoldemHand if shared else kit.StandardHighHand,),
            streets,
            kit.BettingStructure.FIXED_LIMIT,
            True,
            0 if shared else 2,
            (5, 10) if shared else 0,
            3 if game == "five-stud" else 0,
            self.starting_stacks,
            len(self.starting_stacks),
        )


def judge_ours(game: str, seed: int) -> str:
    """pokerkit replays a hand of ours. It repairs histories silently, so its steps are counted."""
    hand = random_hand(variant_of(game), Random(f"{game} {seed}"))
    early = [each.action.verb for each in hand.outcome().history if each.street < 4]
    if game == "seven-stud" and hand.board and len(hand.cards) - early.count("fold") < 8:
        return SHARED
    text = history_of(hand, {})
    reader = kit.HandHistory if game in ("holdem", "seven-stud") else _Configured
    with warnings.catch_warnings(action="ignore"):
        try:
            *_, state = history = reader.loads(text)
        except ValueError as error:
            return f"seed {seed} is refused: {error}"
    if sum(not isinstance(step, _UNWRITTEN) for step in state.operations) != len(history.actions):
        return f"seed {seed} was repaired"
    ours = [hand.stacks[seat] for seat in hand.cards]
    return AGREED if not state.status and state.stacks == ours else f"seed {seed} ends otherwise"


def their_hand(game: str, seed: int) -> str:
    """A history by pokerkit: no cap, 2 to 10 players, mucks, straddles and antes of all kinds."""
    chance = Random(f"their {game} {seed}")
    players = chance.randint(2, 10 if game == "holdem" else 9)
    antes = chance.choice([[2] * players, [0, 10], [chance.randint(0, 3) for _ in range(players)]])
    trimmed = chance.random() < 0.5
    rules: kit.Poker
    if game == "holdem":
        blinds = chance.choice([[5, 10], [5, 10], [10, 10], [5, 10, 20], [5, 10, 0, -10]])
        antes = chance.choice([antes, [0]])
        rules = kit.FixedLimitTexasHoldem(_CHORES, trimmed, antes, blinds[:players], 10, 20)
    else:
        rules = kit.FixedLimitSevenCardStud(_CHORES, trimmed, antes, 3, 10, 20)
    uncapped = (replace(s, max_completion_betting_or_raising_count=None) for s in rules.streets)
    rules.streets = tuple(uncapped)
    state = rules([random_stack(chance) for _ in range(players)], players)
    state.deck_cards = type(state.deck_cards)(chance.sample(list(kit.Deck.STANDARD), 52))
    folding, raising = chance.choice([0, 0.1, 0.4]), chance.choice([0.2, 0.6])
    with warnings.catch_warnings(action="ignore"):
        while state.status:
            _step(state, chance, folding, raising)
    return kit.HandHistory.from_game_state(
        rules,
        state,
        chance.random() < 0.8,
        ante_trimming_status=trimmed,
        antes=list(state.antes),
        finishing_stacks=state.stacks,
    ).dumps()


def _step(state: kit.State, chance: Random, folding: float, raising: float) -> None:
    if state.actor_index is not None:
        if state.checking_or_calling_amount and chance.random() < folding:
            state.fold()
        elif chance.random() < raising and state.can_complete_bet_or_raise_to():
            state.complete_bet_or_raise_to()
        elif state.bring_in_status:
            state.post_bring_in()
        else:
            state.check_or_call()
    elif state.showdown_indices:
        state.show_or_muck_hole_cards()
    elif state.card_burning_status:
        state.burn_card("??")
    else:
        # Once the pack is out, pokerkit would shuffle the folded cards by unseeded chance.
        card = next(iter(state.deck_cards), None) or state.mucked_cards[0]
        (state.deal_hole if any(state.hole_dealing_statuses) else state.deal_board)(card)


def judge_theirs(game: str, seed: int) -> str:
    try:
        text = their_hand(game, seed)
    except AssertionError:
        return BROKEN
    fields = tomllib.loads(text)
    if sum(fields["finishing_stacks"]) != sum(fields["starting_stacks"]):
        return BROKEN
    try:
        ours = parse_history(text).finishing_stacks
    except BadInputError as error:
        return f"seed {seed} is refused: {error}"
    if game == "seven-stud" and text.count("d db") > 1:
        return TWO_SHARED
    return AGREED if ours == fields["finishing_stacks"] else f"seed {seed} differs"


def main() -> None:
    count = int(sys.argv[1]) if sys.argv[1:] else 1000
    runs = [("pokerkit replays our", judge_ours, game, count) for game in KNOWN]
    runs += [("we replay pokerkit's", judge_theirs, game, count * 3 // 2) for game in KNOWN[:2]]
    failed = False
    for title, judge, game, hands in runs:
        verdicts = Counter(judge(game, seed) for seed in range(hands))
        print(f"{title} {game}:", "; ".join(f"{n} {v}" for v, n in verdicts.items()), flush=True)
        failed |= bool(verdicts.keys() - EXPECTED)
    sys.exit(failed)


if __name__ == "__main__":
    main()
