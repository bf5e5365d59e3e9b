"""The scene's chips, and the hand in words and sounds."""

from random import Random

import pytest

from cardsuite.core.cards import PACK, parse_cards
from cardsuite.poker.rules import events
from cardsuite.poker.rules.actions import discard, parse_action
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.rules.room import VARIANTS, variant_of
from cardsuite.poker.session.events import Left, Viewer, as_seen_by
from cardsuite.poker.ui.scene.commentary import log_line, seat_label
from cardsuite.poker.ui.scene.results import results_by_pot, results_by_winner
from cardsuite.poker.ui.scene.scene import Scene, SceneSeat, Spot
from cardsuite.poker.ui.scene.sounds import cue
from cardsuite.poker.ui.table.chips import pot_stacks
from tests.poker.games import cash_game, session_of, steps_in

NAMES = dict(enumerate(("Ann", "Bob", "Cy", "Di", "Ed", "Flo")))


def played(game, hands, board="", *actions, stacks=None, to_the_end=True):
    """The last seat deals. After the actions, everyone checks or calls."""
    held = [parse_cards(hand) for hand in hands]
    pack = [card for turn in zip(*held, strict=True) for card in turn] + list(parse_cards(board))
    pack += [card for card in PACK if card not in pack]
    hand = Hand(variant_of(game), stacks or [1000] * len(hands), len(hands) - 1, pack)
    for action in actions:
        hand.act(parse_action(action))
    while to_the_end and not hand.over:
        hand.act(hand.view().allowed.check_or_call)
    return hand


def following(hand, **fields):
    """The scene after each step."""
    seats = {seat: SceneSeat(stack) for seat, stack in enumerate(hand.began.stacks)}
    scene = Scene(seats, hand.variant, 0, **fields)
    for step in steps_in(as_seen_by(Viewer(0), event) for event in hand.events):
        scene.follow(step)
        yield step, scene


def last_scene(hand):
    return [*following(hand)][-1][1]


def log_of(hand, **fields):
    return list(filter(None, (log_line(*each, NAMES) for each in following(hand, **fields))))


def sounds_of(hand):
    status = session_of(cash_game("holdem", 1, opponents=2)).status()
    return [each.sound for step, scene in following(hand) if (each := cue(step, scene, status))]


@pytest.mark.parametrize(
    ("game", "hands", "board", "lines"),
    [
        (
            "holdem",
            ("As Kd", "Ah Qd"),
            "Ac 9h 7s 4d 2c",
            ["Ann wins 20 with a pair of Aces, King kicker"],
        ),
        (
            "holdem",
            ("Ah Kd", "2h 3d"),
            "5c 6d 7h 8s 9c",
            ["Ann and Bob split 20 with a straight, Nine high"],
        ),
        (
            "chicago-high",
            ("As Ah 3c 3h 9d Jc Kh", "Qh Qd 4c 5d 8h Tc 2d"),
            "",
            ["Ann wins 10 with Aces and Threes, and the Ace of Spades"],
        ),
        (
            "omaha-hi-lo",
            ("Ac 2c Kh Qh", "Ad 2d Jh Js"),
            "3c 4d 8h Kd Ks",
            [
                "High: Ann wins 10 with three Kings",
                "Low: Ann and Bob split 10 with an 8-4-3-2-A low",
            ],
        ),
        (
            "omaha-hi-lo",
            ("Ac 4c Kh Qh", "Ad 5d 7h 6s"),
            "2c 3d 9h Td Js",
            ["Ann wins 20 with a straight, King high (no low)"],
        ),
    ],
)
def test_the_showdown_says_who_won_and_why(game, hands, board, lines):
    assert [
        line.text for line in results_by_pot(last_scene(played(game, hands, board)), NAMES)
    ] == lines


def test_each_side_pot_has_its_line_unless_one_player_takes_them_all():
    hands, board = ("As Ah", "Ks Kh", "Qs Qh"), "2c 7d 9h Jc 3s"

    def told(how, *stacks):
        hand = played("no-limit-holdem", hands, board, "raise 90", stacks=stacks)
        return [line.text for line in how(last_scene(hand), NAMES)]

    assert told(results_by_pot, 30, 100, 100) == [
        "Side pot: Bob wins 140 with a pair of Kings",
        "Main pot: Ann wins 90 with a pair of Aces",
    ]
    assert told(results_by_winner, 30, 100, 100)[0] == "Ann wins 90 with a pair of Aces"
    hand = played(
        "omaha-hi-lo",
        ("As Ah Ks Kh", "Qs Qh 4c 4d", "Ts Th 5c 5d"),
        "Ac Kd 9h 9c 2s",
        *("call 6", "call 1", "bet 10"),
        stacks=(99, 6, 99),
    )
    (line,) = results_by_pot(last_scene(hand), NAMES)
    assert line.text == "All pots: Ann wins 38 with a full house, Aces over Nines"


def test_bets_lie_in_front_of_the_seats_until_the_round_ends():
    hands = "As Ah", "Ks Kh", "Qs Qh"
    for step, scene in following(played("holdem", hands, "", "raise 10", "call 15", "call 10")):
        if isinstance(step, events.Acted) and step.seat == 1:
            assert [seat.bet for seat in scene.seats.values()] == [20, 20, 20]
            assert [seat_label(scene, seat) for seat in range(3)] == ["Called", "Called", "Raised"]
            assert (scene.pot, scene.gathered) == (60, ())
        elif isinstance(step, events.BettingEnded):
            assert {move.target for move in scene.chips_moved} == {Spot("pot")}
            assert scene.gathered == (60,)
            return
    pytest.fail("the round did not end")


@pytest.mark.parametrize("game", VARIANTS)
def test_the_chips_that_move_account_for_every_stack_bet_and_pot(game):
    rng = Random(game)
    for _ in range(25):
        stacks = [rng.choice((1, 4, 12, 35, 300)) for _ in range(rng.randint(2, 6))]
        hand = Hand(variant_of(game), stacks, 0, rng.sample(PACK, len(PACK)))
        while not hand.over:
            view = hand.view()
            hand.act(discard(()) if view.discarding else rng.choice(view.allowed.actions()))
        lying = {Spot("stack", seat): stack for seat, stack in enumerate(stacks)}
        for step, scene in following(hand):
            for amount, source, target in scene.chips_moved:
                lying[source] = lying.get(source, 0) - amount
                lying[target] = lying.get(target, 0) + amount
            for number, seat in scene.seats.items():
                assert lying[Spot("stack", number)] == seat.cash
                assert lying.get(Spot("bet", number), 0) == seat.bet
            assert sum(scene.gathered) == sum(n for at, n in lying.items() if at.kind == "pot")
            if isinstance(step, events.Won):
                assert all(NAMES[seat] in log_line(step, scene, NAMES) for seat, _ in step.shares)
        assert [seat.cash for seat in scene.seats.values()] == hand.stacks
        assert scene.over


def test_the_log_names_the_streets_in_a_files_money():
    hand = played("holdem", ("As Kd", "Ah Qd"), "Ac 9h 7s 4d 2c")
    log = log_of(hand, money=lambda chips: f"${chips / 100:.2f}", unknown=parse_cards("4d"))
    assert log[1] == "Bob posts the small blind, $0.05."
    assert [line for line in log if "♣" in line or "?" in line] == [
        "Flop: A♣ 9♥ 7♠",
        "Turn: ?",
        "River: 2♣",
    ]
    assert log[-1].startswith("Ann wins $0.20 with")


def test_the_log_of_stud_tells_the_up_cards_and_no_others():
    log = log_of(played("razz", ("As 2s 3s 4s 5s Kh Kd", "6c 7c 8c 9c Tc Jc Qd")))
    streets = [line for line in log if "street" in line]
    assert streets[0] == "Third street: Ann 3♠, Bob 8♣"
    assert (len(streets), streets[-1]) == (5, "Seventh street")


def test_the_log_tells_a_completed_bring_in_by_its_total():
    hands = "As Ah 2c", "Ks Kh 9d"
    log = log_of(played("seven-stud", hands, "", "bring-in 3", "bet 10", to_the_end=False))
    assert log[-1] == "Bob completes to 10."


def test_a_losing_hand_is_told_sorted_and_with_its_pair():
    hand = played("holdem", ("4c Kd", "Ah Qd"), "Ac 9h 7s 4d 2c")
    assert "Ann shows K♦ 4♣: a pair of Fours." in log_of(hand)
    assert seat_label(last_scene(hand), 0) == "Pair of Fours"


@pytest.mark.parametrize(("bet", "sound"), [(10, "MinBet"), (40, "MedBet"), (60, "MaxBet")])
def test_a_no_limit_bet_sounds_by_its_share_of_the_pot(bet, sound):
    actions = "raise 20", "call 20", f"bet {bet}"
    hand = played("no-limit-holdem", ("As Kd", "Ah Qd"), "", *actions, to_the_end=False)
    assert sounds_of(hand)[-1] == sound


@pytest.mark.parametrize(
    ("top", "sound"), [("5s", "GreatHan"), ("6s", "GoodHand"), ("7s", "WinHand")]
)
def test_the_best_lows_have_their_sounds(top, sound):
    hand = played("razz", (f"As 2s 3s 4s {top} Kh Kd", "6c 7c 8c 9c Tc Jc Qd"))
    assert sounds_of(hand)[-1] == sound


def test_a_pots_chips_are_worth_about_as_much_and_grow_with_it():
    heaps = {pot: pot_stacks(pot, 10) for pot in (15, 70, 250, 900)}
    assert all(sum(worth * count for worth, count in heaps[pot]) > 0.95 * pot for pot in heaps)
    counts = [sum(count for _, count in heap) for heap in heaps.values()]
    assert counts == sorted(set(counts))


@pytest.mark.parametrize(("prize", "sound"), [(0, "LoseGame"), (180, "Prize")])
def test_going_out_of_a_tournament_is_told_with_the_place(prize, sound):
    status = session_of(cash_game("holdem", 1, opponents=2)).status()
    status = status._replace(seats={**status.seats, 0: status.seats[0]._replace(prize=prize)})
    scene = Scene.empty(status, 0)
    scene.follow(left := Left(0, place=3))
    assert log_line(left, scene, NAMES) == "Ann is out, and finishes 3rd."
    assert (scene.seats[0].place, cue(left, scene, status).sound) == (3, sound)
