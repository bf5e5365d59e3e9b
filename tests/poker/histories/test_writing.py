import re
import tomllib
from datetime import datetime
from random import Random

import pytest
from pokerkit import HandHistory

from benchmarks.poker_judged import random_hand
from cardsuite.core.cards import PACK
from cardsuite.poker.histories.phh.reading import parse_history
from cardsuite.poker.histories.phh.writing import history_of
from cardsuite.poker.rules.actions import discard
from cardsuite.poker.rules.draw_rules import DrawRules
from cardsuite.poker.rules.events import Posted, Unopened
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.rules.room import GAMES, Stakes, variant_of
from tests.poker.rules.support import call_down, play, sit, told


def any_hand(game, chance):
    flags = [chance.random() < 0.5 for _ in range(4)]
    if game == "draw":
        return random_hand(DrawRules(*flags, 1000, 7, 2, 5, 15, 40).variant(), chance, 6)
    variant = variant_of(game, Stakes().times(1 + flags[0]))
    return random_hand(variant._replace(suits_break_ties=flags[1]), chance)


@pytest.mark.parametrize("game", ["draw", *GAMES])
def test_a_hand_reads_back_exactly_and_so_does_what_one_seat_saw(game):
    chance = Random(game)
    for _ in range(25):
        hand = any_hand(game, chance)
        names = {seat: f'"Zoë" \\ #{seat}' for seat in hand.cards}
        read = parse_history(text := history_of(hand, names))
        assert (read.hand.events, read.hand.actions) == (hand.events, hand.actions)
        assert read.hand.variant == hand.variant._replace(recorded=game != "draw")
        assert (read.names, read.unknown, read.unit, read.disputed) == (names, set(), 1, False)
        assert history_of(read.hand, names) == text

        seat = chance.choice(list(hand.cards))
        seen = parse_history(text := history_of(hand, names, seen_by=seat))
        assert (seen.hand.stacks, seen.hand.cards[seat]) == (hand.stacks, hand.cards[seat])
        if not hand.variant.discards:
            assert history_of(seen.hand, names) == text


def test_a_seat_sees_its_own_cards_and_those_that_are_shown():
    hand = sit("five-stud", "Qc 2c", "Qd 5c", "Qh 6c")
    play(hand, "bring-in 3, fold")
    actions = tomllib.loads(history_of(call_down(hand), {}, seen_by=0))["actions"]
    assert actions[:5] == ["d dh p1 Qc2c", "d dh p2 ??5c", "d dh p3 Qh6c", "p1 pb", "p2 f"]


def test_a_shown_hand_keeps_its_discards_hidden():
    hand = sit("five-draw", "2c 3c 4c 5c 7d", "Ac Ad Ah 8s 9s Kc Kd")
    play(hand, "check, check, discard, discard 8s 9s")
    text = history_of(call_down(hand), {}, seen_by=0)
    assert '"p2 sd ????"' in text
    assert not re.search("8s|9s", text)


@pytest.mark.parametrize("seen_by", [None, *range(8)])
def test_reshuffled_discards_read_back(seen_by):
    hand = Hand(variant_of("five-draw"), [1000] * 8, 0, PACK)
    play(hand, ",".join(["check"] * 8))
    for _ in range(8):
        hand.act(discard(hand.view().cards))
    read = parse_history(history_of(call_down(hand), {}, seen_by=seen_by)).hand
    assert (read.stacks, read.cards) == (hand.stacks, hand.cards)


def test_an_opener_who_throws_the_openers_unseen_is_believed():
    hand = sit("jacks-or-better", "Jc Jd 2d 3d 4h 9s 8s", "Tc Td 2c 3c 4d")
    play(hand, "bet 10, call 10, discard Jc Jd")
    assert parse_history(history_of(call_down(hand), {}, seen_by=1)).hand.stacks == hand.stacks


def test_an_unopened_hand_with_a_carried_pot_and_an_empty_dealers_seat():
    stacks = [None, 50, None, 60, 70]
    hand = call_down(Hand(variant_of("jacks-or-better"), stacks, 2, PACK, 12, number=7))
    read = parse_history(history_of(hand, {})).hand
    assert (read.events, read.number, read.events[-1]) == (hand.events, 7, Unopened(18))


def test_the_codes():
    def code(game):
        return tomllib.loads(history_of(call_down(sit(game)), {}))["variant"]

    games = ["holdem", "holdem-100-200", "seven-stud", "omaha"]
    assert list(map(code, games)) == ["FT", "FT", "F7S", "cardsuite:omaha"]
    games = ["no-limit-holdem", "pot-limit-omaha", "omaha-hi-lo", "stud-hi-lo", "razz"]
    assert list(map(code, games)) == ["NT", "PO", "FO/8", "F7S/8", "FR"]


def test_the_date_and_the_player_read_back():
    played = datetime(2024, 2, 29, 21, 5, 9)
    hand = call_down(Hand(variant_of("razz"), [50, None, 60, 70], 0, PACK))
    read = parse_history(history_of(hand, {}, player=3, played=played))
    assert (read.played, read.player, read.unknown) == (played, 3, set())


@pytest.mark.filterwarnings("ignore")
def test_a_tournaments_antes_and_dead_small_blind_read_back_here_and_in_pokerkit():
    hand = call_down(sit("no-limit-holdem", stacks=[100, 1, 7, 100], blinds=(10,), ante=2))
    read = parse_history(text := history_of(hand, {})).hand
    assert (read.events, read.variant.blinds) == (hand.events, (10,))
    assert told(hand, Posted) == [Posted(0, 10, small=False)]
    *_, state = HandHistory.loads(text)
    assert state.stacks == hand.stacks
