"""The rules of a career."""

import pytest

from cardsuite.core.errors import BadInputError
from cardsuite.palace.career import floors
from cardsuite.palace.career.documents import career_document
from cardsuite.palace.career.floors import FLOORS, KNOCKOUT, PRIZES, VARIANTS, prize_for
from cardsuite.palace.cast.characters import CHARACTERS, on_floor
from cardsuite.palace.slots.machines import MACHINES
from tests.palace.careers import (
    calling,
    first_of,
    folding,
    give_up,
    go_broke,
    newcomer,
    peeking,
    play_hand,
    play_out,
    reloaded,
    squandering,
    step,
    tournament,
)
from tests.poker.games import (
    ME,
    play_hand_with,
    session_of,
)


def refused(career, do, why):
    before = career_document(career)
    with pytest.raises(BadInputError, match=why):
        do()
    assert career_document(career) == before


def test_a_career_runs_from_registration_to_winning_the_final(finalist):
    career, before = finalist, finalist.bankroll
    assert all(career.total(floor).victories for floor in FLOORS)
    assert career.prizes == ["stuffed-pike", "laurel-crown"]
    career.enter_final()
    assert list(career.table.cash.values()) == [1_250_000, 1_250_000]
    assert career.table.opponents[1].skill == "expert"
    assert play_out(career, peeking).place == 1
    career.settle()
    career.leave_table()
    assert (career.bankroll, career.titles) == (before + 2_500_000, 1)
    career.sit_down("omaha", with_characters=True)
    play_hand(career)


def test_a_lost_final_is_tried_again_only_after_tournaments_on_the_top_floor(finalist):
    career, before = finalist, finalist.bankroll
    career.enter_final()
    assert play_out(career, squandering).place == 2
    career.leave_table()
    assert (career.bankroll, career.titles) == (before, 0)
    tournament(career, peeking)
    give_up(career)
    career.ride_to(FLOORS[1])
    tournament(career, peeking)
    career.ride_to(floors.TOP)
    refused(career, career.enter_final, "2 more tournaments")
    for _ in range(2):
        tournament(career, peeking)
    career.enter_final()


def test_the_final_asks_for_reputation_and_money_and_the_top_floor(finalist):
    novice = newcomer()
    refused(novice, novice.enter_final, "500 more reputation")
    finalist.ride_to(FLOORS[2])
    refused(finalist, finalist.enter_final, "third floor")
    while finalist.bankroll >= floors.FINAL_BANKROLL:
        finalist.spin(MACHINES["stars"], 250)
    finalist.ride_to(floors.TOP)
    refused(finalist, finalist.enter_final, "more in your bankroll")


def test_the_elevator_says_what_is_missing_and_a_floor_stays_open():
    career = newcomer()
    refused(career, lambda: career.ride_to(FLOORS[2]), "60 more reputation")
    while not (result := tournament(career, peeking)).opened:
        assert career.missing_for(FLOORS[2]) == 60 - career.reputation > 0
    assert result.opened == 2
    while career.reputation >= 60:
        give_up(career, "omaha")
    career.ride_to(FLOORS[2])


def test_what_cannot_be_paid_is_refused_and_the_broke_get_a_counted_advance():
    career = newcomer()
    refused(career, career.advance, r"less than \$200")
    go_broke(career)
    assert (career.bankroll, career.reputation) == (100, 0)
    refused(career, lambda: career.enter_tournament("holdem"), r"fee is \$200, and you have \$100")
    refused(career, lambda: career.sit_down("holdem", with_characters=True), r"buy-in is \$1,000")
    refused(career, lambda: career.spin(MACHINES["orchard"], 500), r"costs \$500")
    career.advance()
    assert (career.bankroll, career.advances) == (1_100, 1)
    career.sit_down("holdem", with_characters=True)
    refused(career, career.advance, "less than")


@pytest.mark.parametrize("game", FLOORS[1].cash_games)
def test_the_poker_room_plays_every_game_and_gives_the_chips_back(game):
    career, with_characters = newcomer(), FLOORS[1].cash_games.index(game) % 2 == 0
    career.sit_down(game, with_characters=with_characters)
    pictures = [each.picture for each in career.table.opponents.values()]
    if with_characters:
        assert pictures == [each.id for each in on_floor(1)]
    else:
        assert len(set(pictures) - set(CHARACTERS)) == 7
    step(career)
    refused(career, career.leave_table, "only between hands")
    refused(career, lambda: career.spin(MACHINES["orchard"], 1), "seated")
    play_hand(career)
    chips = career.chips
    career.leave_table()
    assert career.bankroll == 1_500 + chips
    assert (career.total(1, game).hands, career.total().net) == (1, chips - 1_000)


@pytest.mark.parametrize(
    "game", ["no-limit-holdem", "pot-limit-omaha", "omaha-hi-lo", "stud-hi-lo", "razz"]
)
def test_five_more_games_are_played_upstairs_only(finalist, game):
    career = finalist
    career.ride_to(FLOORS[1])
    refused(career, lambda: career.enter_tournament(game), "not played on this floor")
    refused(career, lambda: career.sit_down(game, with_characters=True), "not played on this floor")
    for floor in (2, 3):
        career.ride_to(FLOORS[floor])
        career.sit_down(game, with_characters=floor == 3)
        play_hand(career, folding)
        assert career.table.hand.variant.id == game
        career.leave_table()
    career.ride_to(FLOORS[2])
    tournament(career, folding, game)
    assert (career.total(2, game).hands, career.total(2, game).tournaments) == (21, 1)


def test_a_knockout_seats_all_the_regulars_and_pays_the_floors_prizes(finalist):
    career, floor, paid = finalist, FLOORS[2], {}
    career.ride_to(FLOORS[1])
    refused(career, lambda: career.enter_tournament(KNOCKOUT), "not played on this floor")
    career.ride_to(floor)
    while not {1, 5} <= paid.keys():
        money, reputation = career.bankroll, career.reputation
        career.enter_tournament(KNOCKOUT)
        table = career.table
        place = play_out(career, squandering if 1 in paid else peeking).place
        assert table.cash[ME] == (20_000 if place == 1 else 0)
        career.leave_table()
        paid[place] = career.bankroll - money + floor.fee, career.reputation - reputation
    assert [each.picture for each in table.opponents.values()] == [c.id for c in on_floor(2)]
    assert paid.items() <= dict(enumerate(zip(*floor.knockout, strict=True), 1)).items()
    assert career.total(2, KNOCKOUT).victories == 1
    assert career.total(2, "no-limit-holdem").hands == 0


def test_buying_in_again_is_paid_for_until_it_cannot_be():
    career = newcomer()
    career.sit_down("holdem", with_characters=True)
    while career.chips or career.bankroll >= 1_000:
        play_hand(career, squandering)
    assert (career.bankroll, career.total().net) == (500, -2_000)
    refused(career, session_of(career.table).deal, r"buy-in is \$1,000, and you have \$500")


def test_a_character_who_goes_broke_buys_in_again():
    career = newcomer()
    career.sit_down("holdem", with_characters=True)
    table, company = career.table, dict(career.table.opponents)
    while sum(table.bought_in.values()) == 5_000:
        play_hand(career, peeking)
    assert table.opponents == company


def all_play(career, player):
    play_hand_with(career.table, player, career.settle)


@pytest.mark.parametrize("game", ["five-draw", "seven-stud", "omaha"])
def test_a_tournament_is_placed_by_chips_after_twenty_hands(game):
    career = newcomer(3)
    career.enter_tournament(game)
    table = career.table
    assert list(table.cash.values()) == [600] * 4
    result = play_out(career, folding)
    assert table.hands == 20
    assert result.place == 1 + sum(chips > table.cash[ME] for chips in table.cash.values())
    assert career.bankroll == 2_300 + (800, 200, 0, 0)[result.place - 1]
    assert career.reputation == (8, 3, 0, 0)[result.place - 1]


def test_checking_and_folding_loses_money_and_earns_no_second_floor():
    career, places = newcomer(), set()
    for _ in range(12):
        before = career.bankroll
        places.add(tournament(career, folding, "five-draw").place)
        assert career.bankroll <= before
    assert 2 in places
    assert career.bankroll < 1_500
    assert career.reputation < 10


def test_level_leaders_play_on_alone():

    def two_steal(table):
        """The blinds go round evenly, except that seats 0 and 1 each take one."""
        stealing = table.hands in (1, 2) and table.to_act == table.hands - 1
        return first_of(table.hand.view(), *(("raise",) if stealing else ("fold", "check")))

    for seed in range(1, 40):
        career = newcomer(seed)
        career.enter_tournament("holdem")
        table = career.table
        for _ in range(20):
            all_play(career, two_steal)
        if table.cash[0] == table.cash[1] > max(table.cash[2], table.cash[3]):
            break
    assert not table.finished
    assert (table.next_players(), min(table.places.values())) == ([0, 1], 3)
    all_play(career, calling)
    assert set(table.hand.cards) == {0, 1}
    assert sorted(table.places[seat] for seat in (0, 1)) == [1, 2]


def test_an_unopened_pot_is_played_for_after_the_twentieth_hand():
    career = newcomer()
    career.enter_tournament("jacks-or-better")
    for _ in range(20):
        all_play(career, calling)
    assert (career.table.carried, career.table.finished) == (160, False)
    play_out(career, calling)
    assert sum(career.table.cash.values()) == 2_400


def test_a_player_who_goes_broke_is_placed_at_once():
    career = newcomer()
    career.enter_tournament("holdem")
    result = play_out(career, squandering)
    assert career.table.hands < 20
    assert (career.table.cash[ME], result.place, result.money) == (0, 4, 0)


def test_a_prize_is_won_once_and_only_by_winning_its_tournament():
    assert len({(each.floor, each.game) for each in PRIZES.values()}) == 12
    assert all(sum(bool(prize_for(n, game)) for game in VARIANTS) == 4 for n in FLOORS)
    career = newcomer()
    assert not tournament(career, squandering).prize
    for game, prize in (("omaha", ""), ("holdem", "stuffed-pike"), ("holdem", "")):
        while (result := tournament(career, peeking, game)).place > 1:
            assert not result.prize
        assert result.prize == prize


def test_leaving_a_tournament_before_its_first_deal_costs_nothing_and_changes_no_rival():
    career = newcomer()
    career.enter_tournament("holdem")
    first = career.table
    career.leave_table()
    career = reloaded(career)
    assert (career.bankroll, career.total()) == (newcomer().bankroll, newcomer().total())
    career.enter_tournament("holdem")
    assert (career.table.seed, career.table.opponents) == (first.seed, first.opponents)
