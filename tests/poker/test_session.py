"""A session with no window: its controllers, and what each seat's stream holds."""

import json
import subprocess
import sys
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, is_dataclass
from enum import Enum
from pathlib import Path
from random import Random

import pytest

from cardsuite.core.cards import PACK, Card
from cardsuite.poker.rules import events
from cardsuite.poker.rules.actions import FOLD, IllegalActionError, discard
from cardsuite.poker.rules.draw_rules import DrawRules
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.session import state as state_module
from cardsuite.poker.session.events import ProgramFault, Status, ToAct, Viewer
from cardsuite.poker.session.formats import TABLES, CashGame, DrawGame, RoomRules
from cardsuite.poker.session.players import Face, Player
from cardsuite.poker.session.session import Person
from tests.poker.games import (
    ALL_HANDS,
    ManualWorker,
    all_people,
    cash_game,
    deal_to,
    give,
    scene_of,
    session_of,
    steps_in,
)

ROOT = Path(__file__).parents[2]
"""Not from `tests.support`, which imports Qt."""
FAIR = Player("Fay", "woman-1", "woman", "fair", "normal")
PEOPLE = (2, 5)


def two_people(game="holdem"):
    opponents = {0: FAIR, 3: FAIR}
    if game == "draw":
        return DrawGame(DrawRules(), opponents, 7, PEOPLE)
    return CashGame(game, RoomRules(), opponents, 7, PEOPLE)


def told(connection):
    return [each.event for each in connection.read()]


def to_bytes(numbered):
    """All that is in an event, as one line of JSON. It fails on anything but plain data."""
    fields = {"number": numbered.number, "type": type(numbered.event).__name__}
    return json.dumps(fields | {"event": as_json(numbered.event)}).encode() + b"\n"


def as_json(value):
    if isinstance(value, tuple) and hasattr(value, "_asdict"):
        value = value._asdict()
    elif is_dataclass(value) and not isinstance(value, Card):
        value = {type(value).__name__: asdict(value)}
    match value:
        case Mapping():
            return {key: as_json(each) for key, each in value.items()}
        case tuple() | list():
            return [as_json(each) for each in value]
        case range():
            return {"least": value.start, "most": value.stop - 1}
        case Card():
            return str(value)
        case Enum():
            return value.value
    return value


def play_from_the_streams(game, hands):
    """Each person knows only their own stream. Returns the game, and each one's bytes."""
    session, rng = session_of(two_people(game)), Random(1)
    connections = [session.connect(Viewer(seat)) for seat in PEOPLE]
    sent = dict.fromkeys(PEOPLE, b"")
    for number in range(hands):
        connections[number % 2].deal()
        while session.state.in_hand:
            for connection in connections:
                received = connection.read()
                sent[connection.viewer.seat] += b"".join(map(to_bytes, received))
                if received and isinstance(last := received[-1].event, ToAct) and last.view:
                    choices = last.view.allowed.actions() or [discard(last.view.cards[:2])]
                    connection.act(last.turn, rng.choice(choices))
    return session.state, sent


def test_two_people_play_at_one_session_without_qt():
    code = """
import sys
from tests.poker.test_session import play_from_the_streams
for game in ("draw", "dealers-choice"):
    state, _ = play_from_the_streams(game, 6)
    print(state.stats[2].played, state.stats[5].played)
print("PySide6" in sys.modules)
"""
    run = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert run.stdout.splitlines() == ["6 6", "6 6", "False"], run.stderr


def test_a_stream_is_numbered_lines_of_json_and_only_its_seat_is_offered_a_choice():
    _, sent = play_from_the_streams("dealers-choice", 8)
    for seat, stream in sent.items():
        lines = [json.loads(line) for line in stream.splitlines()]
        assert [line["number"] for line in lines] == [*range(1, len(lines) + 1)]
        turns = [line["event"] for line in lines if line["type"] == "ToAct"]
        assert {turn["seat"] for turn in turns} == {0, 2, 3, 5}
        assert all((turn["view"] is not None) == (turn["seat"] == seat) for turn in turns)


def seen_cards(hand, seat):
    """By the rules of the game, and not by what the session sends."""
    seen = set(hand.board)
    for event in hand.events:
        match event:
            case events.Dealt(to, card, up) if up or to == seat:
                seen.add(card)
            case events.Drew(to, _, taken) if to == seat:
                seen.update(taken)
            case events.Tabled(_, cards) | events.Shown(_, cards):
                seen.update(cards)
    return seen


def stream_of(game, viewer, hands, monkeypatch):
    """The bytes that a viewer is sent of these hands, each a pack and its actions."""
    session = all_people(two_people(game))
    connection = session.connect(viewer)
    for pack, actions in hands:
        monkeypatch.setattr(state_module, "numbered_deal", lambda _, pack=pack: pack)
        session.deal()
        for action in actions:
            session.act(session.state.to_act, session.turn, action)
    return b"".join(map(to_bytes, connection.read()))


def with_cards_changed(hand, changes):
    def changed(cards):
        return tuple(changes.get(card, card) for card in cards)

    actions = [action._replace(cards=changed(action.cards)) for action in hand.actions]
    return changed(hand.pack), actions


def reshuffled(hand, seat, rng):
    """The hand with other cards where the seat cannot see, such that its actions stay legal."""
    unseen = [card for card in PACK if card not in seen_cards(hand, seat)]
    while True:
        pack, actions = with_cards_changed(
            hand, dict(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))
        )
        trial = Hand(hand.variant, hand.began.stacks, hand.began.dealer, pack)
        with suppress(IllegalActionError):  # It takes Jacks to open, and an Ace to draw four.
            for action in actions:
                trial.act(action)
            return pack, actions


@pytest.mark.parametrize("game", ["draw", *TABLES])
@pytest.mark.parametrize("seat", [5, None])
def test_reshuffling_the_cards_that_a_seat_cannot_see_leaves_its_bytes_the_same(
    game, seat, monkeypatch
):
    session, rng, played = all_people(two_people(game)), Random(game), []
    for _ in range(8):
        played.append(hand := session.deal())
        while not hand.over:
            view = hand.view()
            choices = view.allowed.actions() or [discard(view.cards[1:3])]
            session.act(hand.seat, session.turn, rng.choice([*choices, choices[-1]]))
    true = [(hand.pack, hand.actions) for hand in played]
    other = [reshuffled(hand, seat, rng) for hand in played]
    stream = stream_of(game, Viewer(seat), true, monkeypatch)
    assert stream_of(game, Viewer(seat), other, monkeypatch) == stream
    open_streams = {stream_of(game, ALL_HANDS, each, monkeypatch) for each in (true, other)}
    assert len(open_streams) == 2


@pytest.mark.parametrize("game", ["draw", *TABLES])
def test_changing_a_card_that_a_seat_can_see_changes_its_bytes(game, monkeypatch):
    hand = all_people(two_people(game)).deal()
    own, undealt = hand.cards[5][0], hand.pack[-1]
    changed = with_cards_changed(hand, {own: undealt, undealt: own})
    for seat, differs in ((5, True), (2, False)):
        before = stream_of(game, Viewer(seat), [(hand.pack, [])], monkeypatch)
        assert (stream_of(game, Viewer(seat), [changed], monkeypatch) != before) == differs


def test_an_action_that_is_late_repeated_or_out_of_turn_moves_no_chip():
    session = session_of(two_people())
    hand = session.deal()
    mine, other = (session.connect(Viewer(s)) for s in sorted(PEOPLE, key=hand.seat.__ne__))
    turn, call, before = session.turn, hand.view().allowed.check_or_call, len(hand.actions)
    for connection in (other, session.connect(Viewer())):
        with pytest.raises(IllegalActionError):
            connection.act(turn, FOLD)
    assert len(hand.actions) == before
    mine.act(turn, call)
    after = list(hand.actions)
    mine.act(turn, call)
    assert (after[before], hand.actions) == (call, after)


def test_a_client_that_comes_late_is_sent_the_hand_under_the_same_numbers():
    session = session_of(two_people())
    (early := session.connect(Viewer(2))).read()
    session.deal()
    assert session.connect(Viewer(2)).read() == early.read()


def test_only_the_dealer_names_the_game():
    session = all_people(two_people("dealers-choice"))
    while (chooser := session.status().chooser) is None:
        hand = session.deal()
        while not hand.over:
            session.act(hand.seat, session.turn, hand.view().allowed.check_or_fold)
    (other,) = set(PEOPLE) - {chooser}
    with pytest.raises(IllegalActionError):
        session.connect(Viewer(other)).deal("omaha")
    session.connect(Viewer(chooser)).deal("omaha")
    assert session.state.hand.variant.id == "omaha"


def test_a_seat_that_is_handed_over_is_played_by_its_new_controller():
    session = session_of(two_people())
    hand = session.deal()
    for seat in PEOPLE:
        session.set_controller(seat, FAIR)
    assert hand.over
    session.set_controller(2, Person(Face("Ann")))
    assert session.status().seats[2].face.name == "Ann"


def opponent_thinking():
    state = cash_game("holdem", 1, opponents=1)
    deal_to(state, "As Ah", "Ks Kh")
    session = session_of(state, worker := ManualWorker())
    session.play_on()
    return session, worker


def test_a_closed_session_cancels_the_thinking():
    session, worker = opponent_thinking()
    session.close()
    assert worker.job.cancelled


def test_only_the_host_is_told_what_a_program_said():
    session, worker = opponent_thinking()
    host, guest = session.connect(Viewer(0, is_host=True)), session.connect(Viewer(0))
    session.report_fault(1, "it threw Ks")
    worker.finish()
    assert ProgramFault(1, "it threw Ks") in told(host)
    assert ProgramFault(1, "") in told(guest)


def test_a_hand_that_ends_as_it_is_dealt_does_not_start_with_its_result():
    give(state := cash_game("holdem", 1, opponents=1), 1, 1)
    session = session_of(state)
    (connection := session.connect(Viewer(0))).read()
    assert session.deal().over
    first, last = (each for each in told(connection) if isinstance(each, Status))
    assert (first.in_hand, [seat.cash for seat in first.seats.values()]) == (True, [1, 1])
    assert (last.in_hand, sorted(seat.cash for seat in last.seats.values())) == (False, [0, 2])


@pytest.mark.parametrize("seat", range(8))
def test_the_scene_accounts_for_every_card_when_the_discards_are_reshuffled(seat):
    state = cash_game("five-draw", 3, opponents=7)
    session, scene = all_people(state), scene_of(state, seat)
    connection, hand = session.connect(Viewer(seat)), session.deal()
    while not hand.over:
        view = hand.view()
        action = discard(view.cards) if view.discarding else view.allowed.check_or_call
        session.act(hand.seat, session.turn, action)
    for step in steps_in(told(connection)):
        scene.follow(step)
        lying = [*scene.muck, *(card for each in scene.seats.values() for card in each.as_dealt)]
        assert (len(lying), set(lying)) == (len(scene.dealt), set(scene.dealt))
    assert {number: set(each.cards) for number, each in scene.seats.items()} == {
        number: set(cards) for number, cards in hand.cards.items()
    }
