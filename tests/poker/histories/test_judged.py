import re
import tomllib
from collections import Counter

import pytest
from pokerkit import HandHistory

from benchmarks.poker_judged import (
    AGREED,
    EXPECTED,
    OURS,
    REOPENED,
    THEIRS,
    judge_ours,
    judge_theirs,
    their_hand,
    verdict_on,
)
from cardsuite.poker.histories.phh.reading import parse_history
from tests.poker.histories.test_reading import HIDDEN, SHOW, WHOLE, phh
from tests.poker.rules.support import call_down, play, sit
from tests.support import SHARED, needs_shared_data


@pytest.mark.parametrize(
    ("judge", "game"),
    [(judge_ours, game) for game in OURS] + [(judge_theirs, game) for game in THEIRS],
)
def test_pokerkit_agrees(judge, game):
    hands = 8 if "omaha" in game else 24  # pokerkit is slow at Omaha.
    verdicts = Counter(judge(game, seed) for seed in range(hands))
    assert verdicts.keys() <= EXPECTED
    assert verdicts[AGREED] >= hands * 3 // 4


@pytest.mark.parametrize("deal", [WHOLE, HIDDEN])
@pytest.mark.parametrize("aces", ["????", "As??", "??Ah", "As", "AsAh"])
@pytest.mark.parametrize("kings", ["????", "Ks??", "KsKh"])
@pytest.mark.parametrize("board", ["3c8d9h", "TcQcAc"])
@pytest.mark.filterwarnings("ignore")
def test_pokerkit_agrees_on_hands_that_are_shown_in_part(deal, aces, kings, board):
    text = phh(deal.replace(SHOW, f"p1 sm {aces}, p2 sm {kings}").replace("3c8d9h", board))
    *_, state = HandHistory.loads(text)
    assert parse_history(text).finishing_stacks == state.stacks


@pytest.mark.parametrize(("last", "verdict"), [("fold", AGREED), ("raise 10", REOPENED)])
def test_pokerkit_closes_the_betting_again_after_a_further_short_all_in(last, verdict):
    hand = sit("no-limit-holdem", stacks=[1000, 1000, 160, 220, 230])
    play(hand, "call 10, call 10, call 10, call 5, check")
    play(hand, f"bet 100, call 100, raise 50, raise 60, {last}, raise 100")
    assert verdict_on(call_down(hand)) == verdict


def test_nine_at_stud_who_share_the_sixth_card_but_not_the_last():
    assert re.search("d db.*d dh", their_hand("seven-stud", 911))
    assert judge_theirs("seven-stud", 911) == AGREED


@needs_shared_data
@pytest.mark.parametrize("folder", ["poker", "poker-other-variants", "poker-mixed"])
def test_the_supplied_hands_replay_to_their_finishing_stacks(folder):
    files = [path.read_text(encoding="utf-8") for path in (SHARED / folder).rglob("*.phh*")]
    hands = [hand for text in files for hand in re.split(r"(?m)^\[\d+\]$", text) if hand.strip()]
    assert hands
    for text in hands:
        fields = tomllib.loads(text)
        stacks = parse_history(text.replace("finishing_stacks", "_unread")).finishing_stacks
        assert sum(stacks) == sum(fields["starting_stacks"])
        # Some files halve an odd chip.
        assert stacks == pytest.approx(fields.get("finishing_stacks", stacks), abs=0.5, rel=0), text
