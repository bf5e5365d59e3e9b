"""Games of poker for the tests."""

from random import Random

from cardsuite.core.cards import PACK, parse_cards
from cardsuite.core.documents import decode_record
from cardsuite.poker.rules.actions import discard, parse_action
from cardsuite.poker.rules.draw_rules import DrawRules
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.session.events import Viewer
from cardsuite.poker.session.formats import CashGame, DrawGame, RoomRules
from cardsuite.poker.session.knockout import Knockout
from cardsuite.poker.session.players import Face, Player, seat_opponents
from cardsuite.poker.session.saves import StoredGame, restore_game
from cardsuite.poker.session.session import Person, Session
from cardsuite.poker.ui.scene.scene import Scene, animation_steps
from cardsuite.workers.jobs import Job

ME = 0
"""The person's seat in a solo game."""
ALL_HANDS = Viewer(sees_all_hands=True)


def draw_game(seed, opponents=5, **rules):
    templates = [Player(plays=seat < opponents) for seat in range(5)]
    return DrawGame(DrawRules(**rules), seat_opponents(templates, Random(seed)), seed)


def cash_game(game, seed, opponents=5, skill="", **rules):
    templates = [Player(skill=skill, plays=seat < opponents) for seat in range(7)]
    return CashGame(game, RoomRules(**rules), seat_opponents(templates, Random(seed)), seed)


def knockout(game, seed, players=6, speed="fast", skill="fair"):
    opponents = seat_opponents([Player(skill=skill)] * (players - 1), Random(seed))
    return Knockout(game, RoomRules(), speed, opponents, seed)


def give(state, *stacks):
    """Start the seats with these stacks."""
    state.cash = dict(zip(state.cash, stacks, strict=True))
    state.bought_in = dict(state.cash)


class ManualWorker:
    """Holds an opponent's thinking until the test lets it happen."""

    def run(self, work, then):
        self.job, self.finish = Job(), lambda: then(work())
        return self.job


def session_of(state, worker=None, on_change=lambda: None):
    people = {seat: Person(Face(f"Person {seat}")) for seat in state.people}
    return Session(state, state.opponents | people, worker, on_change)


def at_random(state):
    """The choice depends only on what the seat sees."""
    view = state.hand.view()
    if view.discarding:
        return discard(view.cards[:2])
    return Random(f"{view.cards} {view.history}").choice(view.allowed.actions())


def advance(state, player=at_random, on_change=lambda: None, viewer=None):
    """Deal, or let one seat act. Returns the events that a viewer, if any, is sent for that."""
    session = session_of(state, worker := ManualWorker(), on_change)
    if connection := viewer and session.connect(viewer):
        connection.read()
    if not state.in_hand:
        for seat in state.people:
            session.sit_out(seat, state.finished)
        session.deal()
    elif state.to_act in state.people:
        session.act(state.to_act, session.turn, player(state))
    else:
        session.play_on()
        worker.finish()
    return connection and [each.event for each in connection.read()]


def next_step(state, viewer=ALL_HANDS):
    return advance(state, viewer=viewer)


def all_people(state, on_change=lambda: None):
    """A session in which the test plays every seat."""
    return Session(state, dict.fromkeys(state.cash, Person(Face())), None, on_change)


def script(state, *actions, on_change=lambda: None):
    """Take these actions, whoever is to act. Returns the events that follow."""
    session = all_people(state, on_change)
    (connection := session.connect(ALL_HANDS)).read()
    for action in actions:
        session.act(state.to_act, session.turn, parse_action(action))
    return [each.event for each in connection.read()]


def play_hand_with(state, player, on_change=lambda: None):
    """Deal a hand, in which every seat plays as `player` does."""
    session = all_people(state, on_change)
    session.deal()
    while state.in_hand:
        session.act(state.to_act, session.turn, player(state))


def scene_of(state, seat=ME):
    """The empty table."""
    return Scene.empty(session_of(state).status(), seat)


def steps_in(events):
    return [step for event in events for step in animation_steps(event)]


def deal_to(state, *hands, then=""):
    """Start a hand in which the seats get these cards, the last seat dealing."""
    held = [parse_cards(hand) for hand in hands]
    pack = [card for turn in zip(*held, strict=True) for card in turn] + list(parse_cards(then))
    pack += [card for card in PACK if card not in pack]
    stacks = [state.cash[seat] if seat < len(hands) else None for seat in range(state.seat_count)]
    state.hands += 1
    variant, dealer = state.latest_variant, len(hands) - 1
    state.hand = Hand(variant, stacks, dealer, pack, state.carried, number=state.hands)


def parse_game(document):
    return restore_game(decode_record(document, StoredGame))
