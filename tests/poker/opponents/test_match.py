from statistics import fmean, stdev

import pytest

from cardsuite.cli.poker_match import match
from cardsuite.poker.opponents.habits import observe
from cardsuite.poker.opponents.roster import opponent
from cardsuite.poker.rules.draw_rules import DrawRules
from cardsuite.poker.rules.room import variant_of
from cardsuite.poker.session.match import play_hands, results, standings, winnings


def hands(names, count):
    return list(play_hands(DrawRules().variant(), 1000, list(map(opponent, names)), count, 1))


def test_each_pack_is_dealt_by_every_player_to_fresh_stacks():
    played = hands(["good", "fair", "random"], 7)
    assert [hand.began.dealer for hand in played] == [0, 1, 2, 0, 1, 2, 0]
    packs = [hand.pack for hand in played]
    assert list(map(packs.index, packs)) == [0, 0, 0, 3, 3, 3, 6]
    assert {hand.began.stacks for hand in played} == {(1000,) * 3}


class Attentive:
    """Always raises, and keeps what it sees and hears in each life."""

    def __init__(self):
        self.habits, self.lives = {}, [[]]

    def choose(self, view, chance):
        self.habits.setdefault(view.number, view.habits)
        return opponent("raiser").choose(view, chance)

    def hear(self, outcome, seat):
        self.lives[-1].append((outcome, seat))

    def forget(self):
        self.lives.append([])


def test_players_see_habits_from_earlier_hands_and_hear_results():
    players = [opponent("caller")] * 7 + [listener := Attentive()]
    played = list(play_hands(variant_of("holdem"), 1000, players, 2, 1))
    assert listener.lives == [[(hand.outcome(), 7)] for hand in played]
    assert listener.habits == {1: {}, 2: observe({}, played[0].outcome())}


@pytest.mark.parametrize(("seats", "count"), [(2, 1), (2, 20), (3, 14), (6, 4), (6, 25)])
@pytest.mark.parametrize("seed", [1, None])
def test_a_listener_meets_no_pack_twice_in_one_life(seats, count, seed):
    players = [listener := Attentive(), *[opponent("caller")] * (seats - 1)]
    played = list(play_hands(variant_of("holdem"), 1000, players, count, seed))
    assert [hand.number for hand in played] == [*range(1, count + 1)]
    assert len(listener.lives) == min(seats, count)
    hands = iter(played)
    for life in listener.lives:
        assert len({tuple(next(hands).pack) for _ in life}) == len(life)
    assert len({tuple(hand.pack) for hand in played}) == -(-count // seats)
    assert len({(tuple(hand.pack), hand.began.dealer) for hand in played}) == count


@pytest.mark.parametrize("seats", [2, 3, 6])
def test_a_match_in_legs_has_the_same_results_and_errors(seats):
    def beside(player):
        players = [player, *[opponent("caller")] * (seats - 2), opponent("raiser")]
        return standings(play_hands(variant_of("holdem"), 1000, players, 60, 1), players, 60)

    assert beside(Attentive()) == list(map(pytest.approx, beside(opponent("raiser"))))


def test_the_luck_of_the_cards_cancels_in_a_rotation():
    gains = list(map(winnings, hands(["raiser"] * 2, 20)))
    assert {abs(gain) for row in gains for gain in row} == {41}
    assert results(gains, 2, 20) == [(0, 0), (0, 0)]


def test_an_unopened_hand_costs_nobody_anything():
    assert list(map(winnings, hands(["caller"] * 3, 2))) == [[0, 0, 0]] * 2


@pytest.mark.parametrize(("rotation", "means"), [(2, [2, 5, -1]), (6, [1, 3, 10, 0, -4, 2])])
def test_errors_are_over_rotations_unless_there_are_too_few(rotation, means):
    (result,) = results([[1], [3], [10], [0], [-4], [2]], rotation, 6)
    assert result == pytest.approx((fmean(means), stdev(means) / len(means) ** 0.5))


def test_an_unfinished_rotation_counts():
    assert results([[0], [0], [0], [0], [10]], 2, 5)[0].bets_per_hand == 2


@pytest.mark.parametrize("game", ["no-limit-holdem", "pot-limit-omaha"])
def test_the_expert_plays_a_full_table_for_big_blinds(game, capsys):
    report = match(game, ["expert/tight", *["fair"] * 9], 3, 1, None)
    assert report.lines[0].startswith("Big blinds")
    assert report.lines[1].startswith("expert/tight")
    assert not capsys.readouterr().err
