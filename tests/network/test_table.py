"""The running of a hosted table: seats, the clock, the accounts and resuming."""

import json
import shutil
from random import Random

import pytest

from cardsuite.core.cards import PACK
from cardsuite.network import wording
from cardsuite.network.host import guest_list, record
from cardsuite.network.host.hands import hands_seen
from cardsuite.network.host.terms import GAMES
from cardsuite.network.messages import Act, Choose, Leave, RefusedError, Say, SitOut
from cardsuite.poker.opponents.roster import opponent
from cardsuite.poker.rules.draw_rules import DrawRules
from cardsuite.poker.session.events import CardDealt, ToAct
from cardsuite.poker.session.saves import play_document
from tests.network.evening import Evening, new_table
from tests.support import ROOT, assert_refused_or_harmless


def refusal(evening, name, message):
    """Its code, once it is known to have changed nothing."""
    before = play_document(evening.state)
    with pytest.raises(RefusedError) as raised:
        evening.send(name, message)
    assert play_document(evening.state) == before
    return raised.value.code


def run_out_the_clock(evening):
    evening.loop.wait(evening.room.clock.left + 0.01)


def test_the_host_starts_when_two_can_play(host):
    evening = host().join("Ann").start()
    assert evening.room.phase == "lobby"
    evening.join("Bob").loop.wait(100)
    assert (evening.room.phase, evening.room.free) == ("lobby", [2])
    assert evening.start().state.hand.cards.keys() == {0, 1}


def test_a_table_from_the_command_line_deals_when_it_is_full(host):
    evening = host(seats=3, bots=["caller"], starts_when_full=True).join("Ann")
    evening.join("Eve", watch=True).loop.wait(100)
    assert not evening.state.hands
    evening.join("Bob").loop.wait(1)
    assert evening.state.hands == 1


def test_packs_follow_from_no_seed(host):
    first, second = host().join("Ann", "Bob"), host().join("Ann", "Bob")
    second.state.seed = first.state.seed
    packs = [each.start().state.hand.pack for each in (first, second)]
    assert packs[0] != packs[1]
    assert set(packs[0]) == set(PACK)
    assert str(first.state.seed).encode() not in b"".join(first.sent["Ann"])


def test_an_action_that_is_late_repeated_out_of_turn_or_illegal_moves_no_chip(host):
    evening = host("no-limit-holdem").join("Ann", "Bob").join("Eve", watch=True).start()
    turn, acting = evening.table.session.turn, evening.to_act
    other = "Ann" if acting == "Bob" else "Bob"
    assert refusal(evening, other, Act(turn, "fold")) == "turn"
    assert refusal(evening, "Eve", Act(turn, "fold")) == "turn"
    assert refusal(evening, acting, Act((1, 5), "fold")) == "late"
    for action in ("raise 5000", "raise -5", "check", "discard As", "call ²", "", "call 5 5"):
        assert refusal(evening, acting, Act(turn, action)) == "illegal"
    evening.send(acting, Act(turn, "call 5"))
    assert refusal(evening, acting, Act(turn, "call 5")) == "late"


def test_the_clock_checks_or_folds_and_twice_running_sits_out(host):
    evening = host("holdem", 2, turn_seconds=20).join("Ann", "Bob").start()
    evening.act()
    slow = evening.to_act
    assert 20 < evening.room.clock.left < 25  # The table takes a moment to show the turn.
    evening.loop.wait(19)
    assert len(evening.state.hand.actions) == 1
    run_out_the_clock(evening)
    assert str(evening.state.hand.actions[-1]) == "check"
    assert (evening.to_act, evening.guest(slow).wants_to_play) == (slow, True)
    run_out_the_clock(evening)
    evening.act("bet 10")
    assert str(evening.state.hand.actions[-1]) == "fold"
    evening.loop.wait(100)
    assert (evening.state.hands, evening.room.phase) == (1, "short")
    assert wording.notice(evening.room, evening.guest(slow).id) == "You are sitting out."
    evening.send(slow, SitOut(out=False))
    evening.next_hand()


def test_an_action_between_two_timeouts_keeps_the_seat_in(host):
    evening = host("holdem", 2).join("Ann", "Bob").start()
    evening.act()
    slow = evening.to_act
    run_out_the_clock(evening)
    evening.act()
    evening.act()
    assert evening.to_act == slow
    run_out_the_clock(evening)
    assert evening.guest(slow).wants_to_play


def test_sitting_out_begins_with_the_next_hand(host):
    evening = host().join("Ann", "Bob", "Cy").start()
    evening.send(out := evening.to_act, SitOut(out=True))
    assert evening.to_act == out
    evening.play_hand()
    evening.next_hand()
    assert evening.guest(out).seat not in evening.state.hand.cards


def test_a_pause_stops_the_clock_and_the_deal(host):
    evening = host().join("Ann", "Bob").start()
    evening.table.pause(True)
    evening.loop.wait(1000)
    assert (evening.state.hand.actions, evening.room.clock) == ([], None)
    evening.play_hand()
    evening.loop.wait(1000)
    assert evening.state.hands == 1
    evening.table.pause(False)
    evening.next_hand()


def test_people_get_time_to_see_the_result_and_programs_do_not(host):
    people = host(hands=2).join("Ann", "Bob").start()
    people.play_hand()
    began = people.loop.now
    people.next_hand()
    assert people.loop.now - began > 4
    programs = host(hands=2).join("Ann", "Bob", automatic=True).start()
    programs.play_hand()
    assert programs.state.hands == 2


def test_a_latecomer_watches_and_then_has_a_leavers_seat_but_not_their_cards_or_chips(host):
    evening = host("holdem", 2).join("Ann", "Bob").start().join("Cy")
    assert wording.notice(evening.room, 3) == "You watch until a seat is free."
    leaver = evening.to_act
    seat, cards = evening.guest(leaver).seat, evening.state.hand.cards[evening.state.to_act]
    evening.send(leaver, Leave())
    assert evening.state.hand.over
    evening.connect("Cy")
    assert not any(isinstance(e, CardDealt) and e.card in cards for e in evening.events("Cy"))
    evening.next_hand()
    assert (evening.guest("Cy").seat, evening.state.hand.began.stacks[seat]) == (seat, 1000)
    assert (evening.won()[leaver], evening.won()["Cy"], sum(evening.won().values())) == (-5, 0, 0)


def test_a_newcomer_to_a_seat_that_has_stood_empty_shows_a_whole_stack_at_once(host):
    evening = host().join("Ann", "Bob", "Cy").join("Eve", language="en", watch=True).start()
    evening.act("raise 10")
    evening.send(evening.to_act, Leave())
    evening.play_hand()
    evening.next_hand()
    evening.join("Di")
    (shown,) = (each for each in evening.frames("Eve")[-1]["seats"] if each["name"] == "Di")
    assert shown["cash"] == "1,000"


def test_a_removed_guest_folds_and_is_sent_no_more(host):
    evening = host().join("Ann", "Bob", "Cy").start()
    sent = len(evening.sent[name := evening.to_act])
    evening.table.dismiss(evening.guest(name), "removed")
    evening.loop.wait()
    assert str(evening.state.hand.actions[0]) == "fold"
    evening.play_hand()
    assert len(evening.sent[name]) == sent


def test_a_knockout_has_those_who_came_and_blinds_out_one_who_left(host):
    evening = host("no-limit-holdem", 6, ["raiser"], knockout=True, speed="fast")
    evening.join("Ann", "Bob").start().join("Late")
    assert (list(evening.state.cash), evening.guest("Late").seat) == ([0, 1, 5], None)
    evening.send("Bob", Leave())
    while not evening.table.record.ended:
        evening.act() if evening.to_act == "Ann" else evening.loop.step()
    standings = evening.room.standings
    assert [each.won for each in standings] == [200, -100, -100]
    assert {each.name for each in standings} == {"Ann", "Bob", "Ravi"}
    assert evening.guest("Bob").account.won == -1000


def test_a_knockout_that_is_ended_early_goes_by_the_chips(host):
    evening = host("holdem", 2, knockout=True).join("Ann", "Bob").start()
    loser = evening.to_act
    evening.act("fold")
    evening.table.end(at_once=False)
    assert [(e.name == loser, e.won) for e in evening.room.standings] == [
        (False, 100),
        (True, -100),
    ]


def test_the_dealer_chooses_the_game_in_time_or_chance_does(host):
    evening = host("dealers-choice", 2).join("Ann", "Bob").start()
    clock = evening.room.clock
    dealer, other = ("Ann", "Bob") if clock.seat == 0 else ("Bob", "Ann")
    assert "razz" in clock.games
    assert refusal(evening, other, Choose(1, "razz")) == "turn"
    assert refusal(evening, dealer, Choose(1, "no-limit-holdem")) == "illegal"
    evening.send(dealer, Choose(1, "razz"))
    assert evening.state.hand.variant.id == "razz"
    assert refusal(evening, dealer, Choose(1, "razz")) == "late"
    evening.play_hand()
    run_out_the_clock(evening)
    assert evening.state.hands == 2


def test_the_choice_of_game_allows_for_a_newcomer(host):
    evening = host("dealers-choice", 2).join("Ann", "Bob").start()
    dealer, other = ("Ann", "Bob") if evening.room.clock.seat == 0 else ("Bob", "Ann")
    evening.send(dealer, Choose(1, "holdem"))
    evening.send(other, Leave())
    evening.play_hand()
    evening.join("Cy", "Di")
    notices = [wording.notice(evening.room, evening.guest(name).id) for name in ("Cy", "Di")]
    assert notices == ["You join the next hand.", "You watch until a seat is free."]
    assert evening.room.clock is None
    evening.next_hand()
    assert evening.state.hand.began.dealer == evening.guest("Cy").seat


def test_the_hands_to_keep_are_ones_own_and_a_watchers_are_all(host):
    evening = host().join("Ann", "Bob", "Cy").join("Eve", watch=True).start()
    evening.send("Cy", SitOut(out=True))
    evening.play_hand()
    evening.next_hand()
    evening.play_hand()
    files = {
        n: hands_seen(evening.table.journal.reader(), 2, evening.guest(n)) for n in ("Cy", "Eve")
    }
    counts = [(each.count(b"variant ="), each.count(b"_player =")) for each in files.values()]
    assert counts == [(1, 1), (2, 0)]


def test_a_pot_that_nobody_opened_goes_back_at_the_end(host):
    evening = host("draw", 2, hands=1).join("Ann", "Bob").start()
    evening.play_hand()
    evening.loop.wait(100)
    assert (evening.state.carried, evening.room.phase) == (20, "ended")
    assert evening.won() == {"Ann": 0, "Bob": 0}


def test_a_hand_that_is_cut_short_counts_for_nothing(host):
    evening = host().join("Ann", "Bob").start()
    evening.act("raise 10")
    evening.table.end(at_once=True)
    assert evening.won() == {"Ann": 0, "Bob": 0}
    assert refusal(evening, evening.to_act, Act(evening.table.session.turn, "fold")) == "late"


def test_at_a_cash_table_of_draw_poker_a_debtor_buys_in_again(host):
    evening = host("draw", 2, ["raiser", "raiser"], DrawRules(cash=100), hands=30).start()
    assert (evening.room.phase, evening.room.hands) == ("ended", 30)
    assert sum(evening.won().values()) == 0


def test_names_are_cleaned_and_kept_apart(host, monkeypatch):
    evening = host(bots=["caller"]).join(" Ann\x1b\n Lee\u202e ", "otis")
    assert [each.name for each in evening.room.people] == ["Ann Lee", "otis"]
    assert evening.state.opponents[2].name != "Otis"
    for name in ("ANN LEE", " ", "\u200b", "x" * 41):
        with pytest.raises(RefusedError, match=r"name|already"):
            evening.join(name)
    monkeypatch.setattr(guest_list, "MOST_PRESENT", 2)
    with pytest.raises(RefusedError, match="no more"):
        evening.join("Cy")


def test_chat_reaches_everyone_once(host):
    evening = host().join("Ann").join("Eve", watch=True)
    evening.send("Ann", Say(7, "<b>hi</b>\r\nthere"))
    assert [line.text for line in evening.last("Eve").chat] == ["<b>hi</b> there"]
    evening.send("Ann", Say(9, "x" + "\u0301" * 200 + " किंतु"))
    assert evening.last("Eve").chat[0].text == "x" + "\u0301" * 5 + " किंतु"
    assert refusal(evening, "Ann", Say(7, "again")) == "repeated"
    assert refusal(evening, "Ann", Say(8, "x" * 301)) == "malformed"


def test_nobody_is_told_of_an_action_before_it_is_on_the_disk(host):
    evening, on_disk = host().join("Ann", "Bob").start(), []
    evening.open["Ann", None].send = lambda _: on_disk.append(json.loads(evening.path.read_text()))
    evening.act("raise 10")
    assert on_disk[0]["play"]["hand"]["actions"] == ["raise 10"]


@pytest.mark.parametrize("knockout", [False, True])
@pytest.mark.parametrize("game", GAMES)
def test_a_table_resumes_from_any_action_and_its_chips_add_up(game, knockout, new_store, reports):
    chance, names = Random(game), ["Ann", "Bob", "Cy"]
    saved = new_table(game, 4, ["random"], knockout=knockout, hands=4)
    evening = Evening(new_store(), saved).join(*names, automatic=True).start()
    while not evening.table.record.ended:
        before = evening.table.session.turn, evening.state.hand.pack, evening.won()
        evening = evening.resumed(new_store())
        evening.connect(acting := evening.to_act)
        assert (evening.table.session.turn, evening.state.hand.pack, evening.won()) == before
        view = [each for each in evening.events(acting) if isinstance(each, ToAct)][-1].view
        assert view == evening.state.hand.view(prizes=evening.state.prizes)
        if chance.random() < 0.06 and len(names) < 5:
            names.append(f"Late {len(names)}")
            evening.join(names[-1], automatic=True).send(acting, Leave())
        else:
            evening.act(opponent("random").choose(view, chance))
    assert (sum(evening.won().values()), reports) == (0, [])


def test_the_sample_of_a_hosted_table_resumes(home, store):
    shutil.copytree(ROOT / "tests/samples/friends-1", home)
    evening = Evening(store, record.load_table(store, record.table_path(store, "holdem")))
    assert [each.name for each in evening.room.people] == ["Ann", "Bob"]
    evening.play_hand()
    assert (evening.room.hands, sum(evening.won().values())) == (2, 0)


def test_a_damaged_table_is_refused_or_harmless(store):
    def play(saved):
        evening = Evening(store, saved, on_disk=False)
        for guest in list(evening.table.guests):
            evening.table.guests.streams[guest.id] += 1
        evening.loop.wait(100)
        evening.table.end(at_once=True)
        assert evening.room.standings

    sample = ROOT / "tests/samples/friends-1/friends/table-holdem.json"
    assert_refused_or_harmless(json.loads(sample.read_text()), record.parse_table, play, 400, 0.3)
