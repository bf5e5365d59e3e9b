"""A hosted table with no network and a clock that the test turns."""

import heapq
from functools import partial
from itertools import count

import msgspec

from cardsuite.network.event_codec import decode_events
from cardsuite.network.host.record import (
    SavedTable,
    TableRecord,
    load_table,
    save_table,
    table_path,
)
from cardsuite.network.host.streams import Stream, Streams
from cardsuite.network.host.table import HostedTable
from cardsuite.network.host.terms import Terms, new_game
from cardsuite.network.messages import Act, Join, Update
from cardsuite.poker.opponents.roster import opponent
from cardsuite.poker.rules.draw_rules import DrawRules
from cardsuite.poker.session.formats import RoomRules
from cardsuite.poker.session.journal import Journal
from cardsuite.poker.session.players import CAST, Player


class Timer:
    def __init__(self, at, callback):
        self.at, self.callback = at, callback

    def when(self):
        return self.at

    def cancel(self):
        self.callback = None


class Loop:
    """As much of an event loop as a table uses."""

    def __init__(self):
        self.now, self.timers, self.order = 0.0, [], count()

    def time(self):
        return self.now

    def call_soon(self, callback):
        return self.call_at(self.now, callback)

    def call_at(self, when, callback):
        heapq.heappush(self.timers, (when, next(self.order), timer := Timer(when, callback)))
        return timer

    def step(self, until=float("inf")):
        """Call what is due next. False if nothing is."""
        while self.timers and self.timers[0][0] <= until:
            when, _, timer = heapq.heappop(self.timers)
            if timer.callback:
                self.now = max(self.now, when)
                timer.callback()
                return True
        return False

    def wait(self, seconds=0.0):
        end = self.now + seconds
        while self.step(end):
            pass
        self.now = end


def secret_of(name):
    return name.encode().hex().ljust(32, "0")[:32]


def new_table(game="holdem", seats=3, bots=(), rules=None, **terms):
    """The bots take the last seats."""
    rules = rules or (DrawRules() if game == "draw" else RoomRules())
    opponents = {
        seat: Player(*CAST[seat], "man", skill, "normal")
        for seat, skill in enumerate(bots, seats - len(bots))
    }
    chosen, people = Terms(game, **terms), range(seats - len(bots))
    return SavedTable(TableRecord(chosen), new_game(chosen, rules, opponents, people))


class Evening:
    """Guests go by their names. `sent` has all that each has been sent."""

    def __init__(self, store, saved, programs={}, on_disk=True):  # noqa: B006
        self.store, self.loop, self.path = store, Loop(), table_path(store, "test")
        save = partial(save_table, store, self.path) if on_disk else lambda _: None
        self.table = HostedTable(saved, self.loop, save, partial(Journal, store), None, programs)
        self.streams, self.open, self.sent = Streams(self.table), {}, {}

    @property
    def state(self):
        return self.table.state

    @property
    def room(self):
        return self.table.room()

    @property
    def to_act(self):
        guest = self.table.guests.at(self.state.to_act)
        return guest and guest.name

    def resumed(self, store):
        """As after a kill: from the file alone."""
        return Evening(store, load_table(store, self.path))

    def guest(self, name):
        return self.table.guests.with_secret(secret_of(name))

    def join(self, *names, language=None, **how):
        for name in names:
            self.table.join(Join(secret_of(name), name, **how))
            self.connect(name, language)
        return self

    def connect(self, name, language=None):
        sent = self.sent.setdefault((name, language) if language else name, [])
        self.open[name, language] = Stream(self.guest(name), language, sent.append, lambda: None)
        self.streams.add(self.open[name, language])
        self.loop.wait()

    def disconnect(self, name, language=None):
        self.streams.remove(self.open.pop((name, language)))
        self.loop.wait()

    def start(self):
        self.table.start()
        self.loop.wait(1)
        return self

    def send(self, name, message):
        self.table.take(self.guest(name), message)
        self.loop.wait()

    def act(self, action=None):
        """For whoever is to act; by default as a caller."""
        action = action or opponent("caller").choose(self.state.hand.view(), None)
        self.send(self.to_act, Act(self.table.session.turn, str(action)))

    def play_hand(self):
        hands = self.state.hands
        while self.state.in_hand and self.state.hands == hands:
            self.act()

    def next_hand(self):
        hands = self.state.hands
        while self.state.hands == hands:
            assert self.loop.step(), "no hand is dealt"
        self.loop.wait()

    def last(self, key):
        return msgspec.json.decode(self.sent[key][-1], type=Update)

    def events(self, name):
        updates = (msgspec.json.decode(each, type=Update) for each in self.sent[name])
        return [event for update in updates for event in decode_events(update.events)]

    def frames(self, name, language="en"):
        return [
            f for each in self.sent[name, language] for f in msgspec.json.decode(each)["events"]
        ]

    def won(self):
        return {each.name: each.won for each in self.table.guests.standings(self.state)}
