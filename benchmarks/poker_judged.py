"""The poker engine judged by pokerkit, in both directions, on random hands with short stacks.

python -m benchmarks.poker_judged [HANDS [GAME...]]

In the split games all stacks are equal, since pokerkit does not split each side pot by itself.
"""

import sys
import tomllib
import warnings
from collections import Counter
from dataclasses import replace
from itertools import chain
from random import Random

import pokerkit as kit

from cardsuite.core.cards import PACK
from cardsuite.core.errors import BadInputError
from cardsuite.poker.histories.phh.reading import parse_history
from cardsuite.poker.histories.phh.writing import history_of
from cardsuite.poker.rules.actions import AGGRESSIVE, discard
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.rules.room import GAMES, MOST_SEATS, variant_of
from cardsuite.poker.rules.variant import Variant

_CONFIGURED = ("omaha", "five-stud", "five-draw")
_THEIR_RULES = {
    "holdem": kit.FixedLimitTexasHoldem,
    "seven-stud": kit.FixedLimitSevenCardStud,
    "no-limit-holdem": kit.NoLimitTexasHoldem,
    "pot-limit-omaha": kit.PotLimitOmahaHoldem,
    "razz": kit.FixedLimitRazz,
    "omaha-hi-lo": kit.FixedLimitOmahaHoldemHighLowSplitEightOrBetter,
    "stud-hi-lo": kit.FixedLimitSevenCardStudHighLowSplitEightOrBetter,
    "short-deck": kit.NoLimitShortDeckHoldem,
    "single-draw": kit.NoLimitDeuceToSevenLowballSingleDraw,
    "triple-draw": kit.FixedLimitDeuceToSevenLowballTripleDraw,
    "badugi": kit.FixedLimitBadugi,
}
THEIRS = tuple(_THEIR_RULES)
OURS = (*_CONFIGURED, *(game for game in THEIRS if game in GAMES))
AGREED = "agreed"
SHARED = "with the last card shared by fewer than eight, where pokerkit reshuffles"
TWO_SHARED = "with two shared cards, of which pokerkit counts one"
REOPENED = "with a raise that pokerkit bars, after a short all-in on top of a full raise"
BROKEN = "in which pokerkit itself fails or loses chips"
EXPECTED = {AGREED, SHARED, TWO_SHARED, REOPENED, BROKEN}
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


def random_stacks(count: int, chance: Random, equal: bool) -> list[int]:
    return [random_stack(chance)] * count if equal else [random_stack(chance) for _ in range(count)]


def random_size(least: int, most: int, chance: Random) -> int:
    """The ends of the range and small sizes are likeliest, so that betting goes on."""
    return chance.choice([least, least, most, chance.randint(least, min(most, 3 * least))])


def random_hand(variant: Variant, chance: Random, most: int = 8, equal: bool = False) -> Hand:
    """A finished hand, with empty seats and the dealer anywhere."""
    seated = chance.sample(range(most), chance.randint(2, most))
    amounts = iter(random_stacks(len(seated), chance, equal))
    stacks = [next(amounts) if seat in seated else None for seat in range(most)]
    hand = Hand(variant, stacks, chance.choice(seated), chance.sample(PACK, len(PACK)))
    weights = {"fold": chance.choice([0, 0.2, 1]), "raise": chance.choice([0.3, 2])}
    while hand.seat is not None:
        view = hand.view()
        if legal := view.allowed.actions():
            odds = [weights.get(action.verb, 1) for action in legal]
            action, totals = chance.choices(legal, odds)[0], view.allowed.raise_to
            if action.verb in AGGRESSIVE and not variant.is_limit:
                action = view.allowed.bet_or_raise(random_size(totals[0], totals[-1], chance))
            hand.act(action)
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
    variant = variant_of(game)
    most = MOST_SEATS if variant.board_size else 8
    hand = random_hand(variant, Random(f"{game} {seed}"), most, equal=variant.pots_apart)
    return verdict if (verdict := verdict_on(hand)) in EXPECTED else f"seed {seed} {verdict}"


def verdict_on(hand: Hand) -> str:
    """pokerkit replays a hand of ours. It repairs histories silently, so its steps are counted."""
    variant, game = hand.variant, hand.variant.id
    early = [each.action.verb for each in hand.outcome().history if each.street < 4]
    if variant.hand_size == 7 and hand.board and len(hand.cards) - early.count("fold") < 8:
        return SHARED
    history = (_Configured if game in _CONFIGURED else kit.HandHistory).loads(history_of(hand, {}))
    with warnings.catch_warnings(action="ignore"):
        try:
            for state in history:
                if _bars_the_next_raise(state, history.actions):
                    return REOPENED
        except ValueError as error:
            return f"is refused: {error}"
    if sum(not isinstance(step, _UNWRITTEN) for step in state.operations) != len(history.actions):
        return "was repaired"
    ours = [hand.stacks[seat] for seat in hand.cards]
    return AGREED if not state.status and state.stacks == ours else "ends otherwise"


def _bars_the_next_raise(state: kit.State, actions: list[str]) -> bool:
    """Whether a player who faces a full raise in all is to raise, and pokerkit will not have it."""
    if state.betting_structure is kit.BettingStructure.FIXED_LIMIT or state.actor_index is None:
        return False
    taken = sum(not isinstance(step, _UNWRITTEN) for step in state.operations)
    return (
        actions[taken].startswith(f"p{state.actor_index + 1} cbr")
        and bool(state.consecutive_short_all_in_amounts)
        and (state.checking_or_calling_amount or 0) >= state.completion_betting_or_raising_amount
        and not state.can_complete_bet_or_raise_to()
    )


def their_hand(game: str, seed: int) -> str:
    """A history by pokerkit: no cap, 2 to 10 players, mucks, straddles and antes of all kinds."""
    chance, make = Random(f"their {game} {seed}"), _THEIR_RULES[game]
    is_stud, is_split = issubclass(make, kit.SevenCardStud), game.endswith("hi-lo")
    most = {"seven-stud": 9, "single-draw": 7, "triple-draw": 6, "badugi": 8}
    players = chance.randint(2, most.get(game, 8 if is_stud else 10))
    antes = chance.choice([[2] * players, [0, 10], [chance.randint(0, 3) for _ in range(players)]])
    antes, trimmed = [2] * players if is_split else antes, chance.random() < 0.5
    is_limit = make.__name__.startswith("FixedLimit")
    bets = (10, 20) if is_limit else (10,)
    if is_stud:
        rules = make(_CHORES, trimmed, antes, 3, *bets)
    else:
        button = [0] * (players - 1) + [10]
        blinds = chance.choice([[5, 10], [5, 10], [10, 10], [5, 10, 20], [5, 10, 0, -10], button])
        rules = make(_CHORES, trimmed, chance.choice([antes, [0]]), blinds[:players], *bets)
    if is_limit:  # pokerkit 0.7.7 declares its limit Omaha Hi-Lo as pot-limit.
        rules.betting_structure = kit.BettingStructure.FIXED_LIMIT
    uncapped = (replace(s, max_completion_betting_or_raising_count=None) for s in rules.streets)
    rules.streets = tuple(uncapped)
    state = rules(random_stacks(players, chance, is_split), players)
    state.deck_cards = type(state.deck_cards)(chance.sample(list(state.deck), len(state.deck)))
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
            least = state.min_completion_betting_or_raising_to_amount or 0
            most = state.max_completion_betting_or_raising_to_amount or 0
            total = random_size(least, most, chance) if least < most else least
            state.complete_bet_or_raise_to(total)
        elif state.bring_in_status:
            state.post_bring_in()
        else:
            state.check_or_call()
    elif state.showdown_indices:
        state.show_or_muck_hole_cards()
    elif (player := state.stand_patter_or_discarder_index) is not None:
        held = state.hole_cards[player]
        state.stand_pat_or_discard(chance.sample(held, chance.randint(0, len(held))))
    elif state.card_burning_status:
        state.burn_card("??")
    else:
        # Once the pack is out, pokerkit would shuffle the folded cards by unseeded chance.
        card = next(chain(state.deck_cards, state.mucked_cards, *state.discarded_cards))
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
    runs = [("pokerkit replays our", judge_ours, game, count) for game in OURS]
    runs += [("we replay pokerkit's", judge_theirs, game, count * 3 // 2) for game in THEIRS]
    failed = False
    for title, judge, game, hands in runs:
        if sys.argv[2:] and game not in sys.argv[2:]:
            continue
        verdicts = Counter(judge(game, seed) for seed in range(hands))
        print(f"{title} {game}:", "; ".join(f"{n} {v}" for v, n in verdicts.items()), flush=True)
        failed |= bool(verdicts.keys() - EXPECTED)
    sys.exit(failed)


if __name__ == "__main__":
    main()
