"""What a hand adds to a player's figures."""

import statistics
import tomllib
from itertools import accumulate
from random import Random

import pytest

from cardsuite.core.cards import PACK
from cardsuite.poker.histories.phh.writing import history_of
from cardsuite.poker.rules.actions import discard
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.rules.room import variant_of
from cardsuite.poker.statistics import wording
from cardsuite.poker.statistics.records import ALL_VARIANTS, Record, Statistics
from cardsuite.poker.statistics.tally import Tally, tally_of
from cardsuite.poker.statistics.wording import style
from tests.poker.rules.support import call_down, play, sit


def first_round(hand):
    """For each seat: whether it had a choice, put money in, and raised."""
    tallies = [tally_of(hand, seat) for seat in sorted(hand.cards)]
    return [(each.had_choice, each.entered, each.raised) for each in tallies]


def test_a_walk_is_no_chance_to_put_money_in():
    play(hand := sit("holdem"), "fold, fold")
    assert first_round(hand) == [(1, 0, 0), (0, 0, 0), (1, 0, 0)]
    assert tally_of(hand, 1) == Tally(hands=1, hands_with_blinds=1, net=0.5, net_squared=0.25)


def test_completing_the_small_blind_is_voluntary_and_checking_the_big_one_is_not():
    play(hand := sit("holdem"), "fold, call 5, check")
    assert first_round(call_down(hand)) == [(1, 1, 0), (1, 0, 0), (1, 0, 0)]


def test_the_bring_in_is_not_voluntary_and_completing_it_is_a_raise():
    cards = "As Ks 2c", "Ah Kh 9c", "Ad Kd Tc"
    play(hand := sit("seven-stud", *cards), "bring-in 3, bet 10, fold, fold")
    assert first_round(hand) == [(1, 0, 0), (1, 1, 1), (1, 0, 0)]
    play(hand := sit("seven-stud", *cards), "bring-in 3, fold, fold")
    assert first_round(hand)[0] == (0, 0, 0)
    assert wording.unit(tally_of(hand, 0)) == "small bets"


def test_a_hand_that_nobody_opens_has_no_showdown():
    hand = call_down(sit("jacks-or-better"))
    assert tally_of(hand, 0) == Tally(hands=1, had_choice=1, net=-0.2, net_squared=0.2**2)


def test_half_a_pot_is_a_showdown_won():
    hand = call_down(sit("holdem", "Ah Kd", "2h 3d", board="5c 6d 7h 8s 9c"))
    assert [(t.showdowns_won, t.net) for t in (tally_of(hand, 0), tally_of(hand, 1))] == [
        (1, 0)
    ] * 2


def random_hand(game, rng):
    stacks = [rng.choice([8, 40, 300, 1000]) for _ in range(rng.randint(2, 6))]
    hand = Hand(variant_of(game), stacks, len(stacks) - 1, rng.sample(PACK, 52))
    while not hand.over:
        view = hand.view()
        hand.act(discard(()) if view.discarding else rng.choice(view.allowed.actions()))
    return hand


def count_from_text(text, seat):
    """The same counts by another route: from the words of the hand's history alone."""
    history, me = tomllib.loads(text), f"p{seat + 1}"
    players = len(history["players"])
    blinds = history.get("blinds_or_straddles", [0] * players)
    blinds = blinds[::-1] if players == 2 else blinds
    room = [a - b for a, b in zip(history["starting_stacks"], history["antes"], strict=True)]
    bets = {f"p{n + 1}": min(blinds[n], room[n]) for n in range(players)}
    keys = "had_choice", "entered", "raised", "later_bets", "later_calls", "stayed"
    count, folded, later = dict.fromkeys(keys, 0), set(), False
    for who, verb, *rest in (action.split() for action in history["actions"][players:]):
        if who == "d" or verb == "sd":
            later, bets = True, dict.fromkeys(bets, 0)
            count["stayed"] |= me not in folded
        elif verb != "sm":
            calls = verb == "cc" and bets[who] < max(bets.values())
            if who == me and later:
                count["later_bets"] += verb == "cbr"
                count["later_calls"] += calls
            elif who == me:
                count["had_choice"] |= verb != "pb"
                count["entered"] |= calls or verb == "cbr"
                count["raised"] |= verb == "cbr"
            if verb == "f":
                folded.add(who)
            else:
                bets[who] = int(rest[0]) if rest else max(*bets.values(), verb == "pb")
    count["showdowns"] = me not in folded and len(folded) < players - 1
    count["net"] = (history["finishing_stacks"][seat] - history["starting_stacks"][seat]) / 10
    return count


@pytest.mark.parametrize(
    "game", ["holdem", "no-limit-holdem", "omaha-hi-lo", "razz", "five-stud", "five-draw"]
)
def test_the_counts_agree_with_those_from_the_written_history(game):
    rng, total = Random(game), Tally()
    for _ in range(150):
        hand = random_hand(game, rng)
        seat = rng.choice(list(hand.cards))
        tally = tally_of(hand, seat, with_luck=False)
        count = count_from_text(history_of(hand, {}), seat)
        assert {key: getattr(tally, key) for key in count} == count
        total += tally
    assert total.hands >= total.had_choice > total.entered > total.raised > 0
    assert total.stayed > total.showdowns > total.showdowns_won > 0


def won(net, luck=0.0):
    return Tally(hands=1, net=net, net_squared=net**2, luck=luck)


def test_the_win_rate_and_its_error_are_the_usual_ones():
    nets = [Random(n).gauss(0.05, 8) for n in range(500)]
    total = sum(map(won, nets), Tally())
    assert total.per_hundred(total.net) == pytest.approx(100 * statistics.mean(nets))
    assert total.standard_error == pytest.approx(100 * statistics.stdev(nets) / 500**0.5)
    assert won(3).standard_error is None


@pytest.mark.parametrize("hands", [0, 1, 255, 256, 257, 1024, 5001])
def test_a_graph_of_any_length_has_few_points_and_all_are_true(hands):
    nets, record = [Random(n).randint(-9, 9) for n in range(hands)], Record()
    for net in nets:
        record = record.plus(won(net, luck=net / 2))
    sums, graph = [0, *accumulate(nets)], record.graph()
    assert all((net, luck) == (sums[hand], sums[hand] / 2) for hand, net, luck in graph)
    assert (graph[0][0], graph[-1][0]) == (0, hands)
    assert min(hands, 128) < len(graph) <= 257


def test_variants_and_tournaments_are_kept_apart():
    total = Statistics().plus("razz", won(1)).plus("omaha", won(2))
    total = total.plus("razz", won(40), tournament=True)
    cash = {key: each.tally.net for key, each in total.cash.items()}
    assert cash == {"razz": 1, "omaha": 2, ALL_VARIANTS: 3}
    assert total.tournament["razz"].tally.net == 40


def test_figures_are_worded_as_players_know_them():
    tally = Tally(hands=87, had_choice=50, entered=12, raised=9, later_bets=21, later_calls=10)
    assert wording.at_the_seat(tally) == "24/18 · 2.1 · 87"
    assert wording.at_the_seat(Tally(hands=1)) == "– · – · 1"
    assert [wording.signed(n) for n in (0.04, -0.04, -2.5, 1234.4)] == [
        "0.0",
        "0.0",
        "−2.5",
        "+1,234",
    ]


def test_aggression_has_no_figure_without_a_call():
    *_, aggression = style(Tally(later_bets=2))
    assert (aggression.value, aggression.basis) == ("–", "no calls")
