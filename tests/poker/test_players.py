"""Who sits at the table."""

from random import Random

import pytest

from cardsuite.poker.session.formats import CashGame, RoomRules
from cardsuite.poker.session.players import CAST, Face, Player, is_picture, seat_opponents


def has_twins(faces):
    return len({text for face in faces for text in face[:2]}) < 2 * len(faces)


def test_an_opponent_keeps_one_name_face_and_sex():
    met = {
        each[:3]
        for seed in range(30)
        for each in seat_opponents([Player()] * 9, Random(seed)).values()
    }
    assert sorted(each[:2] for each in met) == sorted(CAST)


@pytest.mark.parametrize(
    "template", [Player("Dave"), Player("Imani"), Player(picture="own-" + "0" * 16)]
)
def test_a_name_or_picture_of_the_players_choosing_keeps_its_other_half(template):
    (face,) = {seat_opponents([template, Player()], Random(seed))[1].face for seed in range(20)}
    assert (face in CAST) == (template.name == "Imani")


def test_ten_seats_and_their_replacements_have_no_twins_even_of_the_player():
    me = Face("Mei", "man-2")
    state = CashGame("holdem", RoomRules(), seat_opponents([Player()] * 9, Random(1), [me]), 1)
    state.people_faces = [me]
    for state.hands in range(100):
        assert not has_twins([me, *state.opponents.values()])
        state.buy_in(state.hands % 9 + 1)


@pytest.mark.parametrize("template", [Player(sex="man"), Player(picture="woman-1", sex="woman")])
def test_nine_of_a_kind_can_be_seated(template):
    seated = seat_opponents([template] * 9, Random(1)).values()
    assert len({each.name for each in seated}) == 9
    assert all(is_picture(each.picture) and each.sex == template.sex for each in seated)
