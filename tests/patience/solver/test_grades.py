"""The fair player, and the grades that come from its games."""

from collections import defaultdict
from functools import reduce
from itertools import chain, repeat
from random import Random

import pytest

from cardsuite.patience import FaceUp, Gap, Suits
from cardsuite.patience.rules.moves import play
from cardsuite.patience.rules.position import deal_numbered
from cardsuite.patience.solver import grading
from cardsuite.patience.solver.grades import GRADES, supplied_list
from cardsuite.patience.solver.grading import (
    PLAYOUTS,
    WINS,
    cuts_of,
    find_deal,
    grade_by_effort,
    grade_of,
)
from cardsuite.patience.solver.klondike.fair_player import FairPlayer
from tests.patience.support import ALL_VARIANTS, GAMES, VARIANTS, dealt, random_rules, rules_of

CELLS = rules_of(
    columns=[6] * 7 + [5] * 2,
    face_up=FaceUp.ALL,
    build=Suits.OTHER_COLOUR,
    gap=Gap.ANY,
    cells=3,
    take_back=False,
)
PLUGIN = rules_of(columns=[4] * 8, build=Suits.OTHER_COLOUR, gap=Gap.ANY, turn=2)


def any_rules(chance):
    count = chance.randint(1, 10)
    return random_rules(chance, [chance.randint(0, 48 // count) for _ in range(count)])


def with_unseen_cards_shuffled(position, chance):
    piles = [(cards, position.face_down(pile)) for pile, cards in enumerate(position.piles)]
    unseen = [card for cards, count in piles for card in cards[:count]]
    chance.shuffle(unseen)
    shuffled = tuple((*(unseen.pop() for _ in range(n)), *cards[n:]) for cards, n in piles)
    return position._replace(piles=shuffled)


def until_a_card_is_seen(position, seed):
    """The moves up to the first that shows a card, and the position after them."""
    line, reached = FairPlayer(position).line(seed), position
    for count, move in enumerate(line, 1):
        reached = play(reached, move)
        if (reached.hidden, reached.stock) != (position.hidden, position.stock):
            return line[:count], reached
    return line, reached


def test_lines_are_legal_under_any_rules_and_win_when_said_to():
    chance = Random(1)
    ours = [GAMES[id].rules(house_rules) for id, house_rules in VARIANTS]
    for seed, rules in enumerate(ours * 3 + [any_rules(chance) for _ in range(200)]):
        position = deal_numbered(rules, seed + 1)
        player = FairPlayer(position)
        assert reduce(play, player.line(seed), position).won == player.wins(seed), rules


@pytest.mark.parametrize(("id", "house_rules"), VARIANTS)
def test_unseen_cards_do_not_change_the_moves(id, house_rules):
    chance, position = Random(2), dealt(id, 3, house_rules)
    while position.stock_unseen:
        line, reached = until_a_card_is_seen(position, 0)
        assert until_a_card_is_seen(with_unseen_cards_shuffled(position, chance), 0)[0] == line
        position = reached


def test_a_seed_gives_the_same_game_whatever_was_played_before():
    position = dealt("thumb-and-pouch", 1)
    player = FairPlayer(position)
    lines = [player.line(seed) for seed in range(6)]
    assert lines == [FairPlayer(position).line(seed) for seed in range(6)]
    assert len(set(lines)) > 1


def test_every_count_of_wins_has_one_grade():
    assert sorted(wins for each in WINS.values() for wins in each) == list(range(PLAYOUTS + 1))


@pytest.mark.parametrize(("id", "house_rules"), VARIANTS)
def test_listed_deals_are_winnable_and_have_their_grade(id, house_rules):
    for grade, numbers in supplied_list(GAMES[id].rules(house_rules)).items():
        for number in numbers[:2]:
            position = dealt(id, number, house_rules)
            assert sum(map(FairPlayer(position).wins, range(PLAYOUTS))) in WINS[grade]
            assert grade_of(position) == grade


@pytest.mark.parametrize(("id", "house_rules"), [v for v in ALL_VARIANTS if v not in VARIANTS])
def test_listed_deals_of_the_other_families_are_winnable_and_have_their_grade(id, house_rules):
    """This fails when the order of a search has changed: `tools.deal_lists` makes new lists."""
    lists = supplied_list(GAMES[id].rules(house_rules))
    assert [grade_of(dealt(id, lists[grade][0], house_rules)) for grade in GRADES] == list(GRADES)


def test_cuts_part_efforts_into_thirds():
    efforts = Random(3).sample(range(1000), 30)
    graded = [grade_by_effort(effort, cuts_of(efforts)) for effort in sorted(efforts)]
    assert graded == [grade for grade in GRADES for _ in range(10)]


def test_a_plugins_cuts_are_the_same_however_often_its_sample_is_stopped(monkeypatch):
    deals = [deal_numbered(CELLS, number) for number in range(101, 121)]
    expected = [grade_of(position) for position in deals]
    assert set(expected) >= set(GRADES)
    monkeypatch.setattr(grading, "_samples", defaultdict(list))
    for polls in (0, 3, 20, 41):
        stop = chain([False] * polls, repeat(True)).__next__
        assert grade_of(deals[0], stop=stop) is None
    assert [grade_of(position) for position in deals] == expected


def test_a_deal_that_cannot_be_won_has_no_grade():
    hopeless = rules_of(columns=[30], build=Suits.SAME_SUIT, gap=Gap.ANY, turn=2)
    assert grade_of(deal_numbered(hopeless, 1)) is None


@pytest.mark.parametrize("grade", GRADES)
@pytest.mark.parametrize("rules", [PLUGIN, CELLS], ids=["fair player", "effort"])
def test_a_deal_is_found_for_a_plugin(grade, rules):
    number = find_deal(rules, grade, lambda: False)
    assert 1 <= number < 10**9
    assert grade_of(deal_numbered(rules, number)) == grade


@pytest.mark.parametrize("grade", GRADES)
@pytest.mark.parametrize("polls", [0, 5, 100])
@pytest.mark.parametrize("cards", [51, 52], ids=["fair player", "effort"])
def test_the_search_stops_when_told(grade, polls, cards):
    answers = iter([False] * polls + [True] * 4)
    hopeless = rules_of(columns=[cards], build=Suits.OTHER_COLOUR)
    assert find_deal(hopeless, grade, lambda: next(answers)) is None
