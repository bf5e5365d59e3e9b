"""Who the characters are, and what they say."""

from random import Random

import pytest

from cardsuite.palace.cast.characters import CASHIER, CHAMPION, CHARACTERS, on_floor
from cardsuite.palace.cast.talk import LINES, MEMORY, Talk

FEWEST = {"greeting": 2, "bet": 2, "fold": 2, "win": 3, "loss": 3, "bluffed": 2, "caught": 2}
PLAYERS = [*on_floor(1), *on_floor(2), *on_floor(3), CHAMPION]


def test_each_floor_has_four_players_better_than_those_below():
    assert [[each.skill for each in on_floor(floor)] for floor in (1, 2, 3)] == [
        ["bonehead", "bonehead", "fair", "fair"],
        ["fair", "fair", "good", "good"],
        ["good", "good", "good", "expert"],
    ]
    assert CHAMPION.skill == "expert"
    assert list(CHARACTERS.values()) == [*PLAYERS, CASHIER]


def test_names_differ_and_fit_a_plate():
    names = {each.name for each in CHARACTERS.values()}
    assert len(names) == 14
    assert max(map(len, names)) <= 12


@pytest.mark.parametrize("character", PLAYERS, ids=lambda each: each.id)
def test_a_player_has_lines_for_every_occasion(character):
    assert LINES[character.id].keys() == FEWEST.keys()
    for occasion, fewest in FEWEST.items():
        assert len(LINES[character.id][occasion]) >= fewest


@pytest.mark.parametrize("occasion", ["greeting", "registered", "advance", "refusal"])
def test_the_cashier_has_lines_of_his_own(occasion):
    assert Talk(Random(1)).line(CASHIER, occasion)
    assert Talk(Random(1)).line(CASHIER, "bet") is None


def test_lines_are_short_and_nobody_shares_one():
    lines = [line for own in LINES.values() for some in own.values() for line in some]
    assert len(set(lines)) == len(lines)
    assert max(map(len, lines)) <= 55


def test_one_with_nothing_new_to_say_is_silent_for_a_while():
    talk, own = Talk(Random(2)), LINES["dusty"]["win"]
    said = [talk.line(CHARACTERS["dusty"], "win") for _ in range(MEMORY + 2)]
    assert sorted(said[: len(own)]) == sorted(own)
    assert set(said[len(own) : -1]) == {None}
    assert said[-1] == said[0]
