"""Careers as the first release wrote them, each at another kind of table or at none."""

import json
import shutil

import pytest

from cardsuite.palace.career.documents import career_document
from cardsuite.palace.career.floors import FLOORS
from cardsuite.palace.career.register import Register
from tests.palace.careers import folding, peeking, play_hand, play_out, reloaded, squandering
from tests.support import ROOT

PROMISED = {
    1: ((700, 300, 100, 0), (10, 6, 2, -2)),
    2: ((3_500, 1_500, 500, 0), (20, 12, 4, -10)),
    3: ((10_000, 4_500, 1_500, 0), (40, 24, 8, -12)),
}


@pytest.fixture
def accounts(home, new_store):
    shutil.copytree(ROOT / "tests/samples/palace-1-tables", home)
    return {each.career.face.name: each for each in Register(new_store()).accounts()}


def test_every_career_opens_whole(accounts, reports):
    assert (len(accounts), reports) == (7, [])
    for account in accounts.values():
        stored = json.loads(account.path.read_text(encoding="utf-8"))
        found = json.loads(json.dumps(career_document(account.career)))
        assert (stored.pop("version"), stored.pop("format")) == (1, "cardsuite.palace-career")
        table, found_table = stored.pop("table") or {}, found.pop("table")
        assert found == stored
        for key in table.keys() - {"game"}:
            assert found_table[key] == table[key]


@pytest.mark.parametrize("floor", FLOORS)
def test_a_tournament_under_way_pays_what_it_promised_and_the_next_does_not(accounts, floor):
    before, (purses, renown) = accounts[f"Entrant {floor}"].career, PROMISED[floor]
    places = set()
    for player in (peeking, folding, squandering):
        career = reloaded(before)
        place = play_out(career, player).place
        career.leave_table()
        assert career.bankroll == before.bankroll + purses[place - 1]
        assert career.reputation == max(before.reputation + renown[place - 1], 0)
        places.add(place)
    assert len(places) > 1
    career.enter_tournament("holdem")
    assert reloaded(career).table.payouts == FLOORS[floor].tournament


def test_a_place_that_was_paid_is_not_paid_again(accounts):
    career = accounts["Placed"].career
    assert (career.result.place, career.result.money) == (3, 500)
    career.leave_table()
    assert (career.bankroll, career.reputation) == (72_000, 504)


def test_a_cash_game_goes_on_and_gives_its_chips_back(accounts):
    career = accounts["Cash"].career
    for _ in range(6):
        play_hand(career, folding)
    chips = career.chips
    career.leave_table()
    assert reloaded(career).bankroll == 79_000 + chips


def test_the_right_to_the_final_is_kept_and_one_under_way_can_be_won(accounts):
    assert accounts["Invited"].career.final_refusal() is None
    career = accounts["Finalist"].career
    assert play_out(career, peeking).place == 1
    assert (career.bankroll, career.reputation) == (83_100 + 2_500_000, 526 + 500)
