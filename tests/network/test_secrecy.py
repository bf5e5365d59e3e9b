"""What a guest is sent does not depend on the cards that they cannot see."""

import re
from collections import Counter
from random import Random
from types import SimpleNamespace

import pytest

from cardsuite.core.cards import PACK
from cardsuite.network.host import terms
from cardsuite.network.host.hands import hands_seen
from cardsuite.network.messages import Choose, Leave, Say, SitOut
from cardsuite.poker.opponents.roster import opponent
from cardsuite.poker.rules import events
from cardsuite.poker.rules.actions import FOLD, IllegalActionError
from cardsuite.poker.rules.hand import Hand
from tests.network.evening import Evening, new_table

HANDS = 5


class Replay:
    """One evening for a seed. Given `hands`, it has their packs and their actions."""

    def __init__(self, store, monkeypatch, game, seed, hands=None):
        self.given, self.hands, self.cards, chance = hands, {}, Random(seed), Random(-seed)
        monkeypatch.setattr(terms, "secure_pack", self.pack)
        monkeypatch.setattr(terms, "secrets", SimpleNamespace(randbits=Random(seed).getrandbits))
        saved = new_table(game, 5, ["random"], knockout=seed % 3 == 0, hands=HANDS)
        self.evening = evening = Evening(store, saved, {4: self}, on_disk=False)
        evening.table.on_commit.append(self.note_hand)
        self.seats = {}
        for name in ("Ann", "Bob", "Cy", "Di", "Late", "Eve"):
            evening.join(name, watch=name == "Eve").connect(name, "en")
        evening.table.start()
        while not evening.table.record.ended:
            self.step(chance)

    def pack(self):
        number = self.evening.state.hands
        return self.given[number].pack if self.given else self.cards.sample(PACK, len(PACK))

    def choose(self, view, _=None):
        if self.given:
            return self.given[view.number].actions[len(self.evening.state.hand.actions)]
        folds = view.allowed.can_fold and self.cards.random() < 0.2
        return FOLD if folds else opponent("random").choose(view, self.cards)

    def note_hand(self):
        if hand := self.evening.state.hand:
            self.hands[hand.number] = hand
            for guest in self.evening.table.guests:
                if guest.seated_from <= hand.number:
                    self.seats[guest.name, hand.number] = guest.seat

    def step(self, chance):
        evening, roll = self.evening, chance.random()
        guest, clock = chance.choice(list(evening.table.guests)), evening.room.clock
        if roll < 0.06:
            evening.connect(guest.name, chance.choice([None, "en"]))
        elif roll < 0.09:
            evening.send(guest.name, Say(chance.randrange(10**9), "hello"))
        elif roll < 0.13 and guest.name != "Eve":
            evening.send(guest.name, SitOut(guest.wants_to_play and chance.random() < 0.4))
        elif roll < 0.25 and guest.name == "Di" and evening.state.hands:
            evening.send("Di", Leave())
        elif roll > 0.97 or not clock:
            evening.loop.step()
        elif clock.games:
            dealer = evening.table.guests.at(clock.seat).name
            evening.send(dealer, Choose(evening.state.hands + 1, chance.choice(clock.games)))
        else:
            evening.act(self.choose(evening.state.hand.view()))
        evening.loop.wait()

    def sent_to(self, name):
        table = self.evening.table
        file = hands_seen(table.journal.reader(), table.finished_hands, self.evening.guest(name))
        timeless = re.sub(rb"(?m)^(time|day|month|year) = .*", b"", file)
        return self.evening.sent[name], self.evening.sent[name, "en"], timeless


def visible(hand, seat):
    """By the rules of poker, and not by the code that is being tested."""
    cards = {*hand.board, *(card for up in hand.up for card in up)}
    if (
        len(hand.live) > 1
        and not hand.pot
        and any(isinstance(e, events.Shown) for e in hand.events)
    ):
        cards |= {card for each in hand.live for card in hand.cards[each]}
    for event in hand.events:
        if isinstance(event, events.Dealt | events.Drew) and event.seat == seat:
            cards |= {event.card} if isinstance(event, events.Dealt) else {*event.taken}
    return cards


def reshuffled(hand, kept, chance):
    """The same actions with other cards, if they can be legal: it takes Jacks to open, say."""
    hidden = [card for card in PACK if card not in kept]
    restocked = any(isinstance(each, events.Drew) and each.reshuffled for each in hand.events)
    for _ in range(0 if restocked else 300):
        swap = dict(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))
        (dealer, stacks, carried), pack = hand.began, [swap.get(each, each) for each in hand.pack]
        other = Hand(hand.variant, stacks, dealer, pack, carried, number=hand.number)
        try:
            for action in hand.actions:
                other.act(action._replace(cards=tuple(swap.get(c, c) for c in action.cards)))
        except IllegalActionError:
            continue
        return other
    return hand


@pytest.mark.parametrize("seed", [1, 2, 3])
@pytest.mark.parametrize("game", terms.GAMES)
def test_the_bytes_stay_the_same_when_hidden_cards_are_reshuffled(game, seed, store, monkeypatch):
    seed += 3 * terms.GAMES.index(game)
    first, chance, counts = Replay(store, monkeypatch, game, seed), Random(seed), Counter()
    sent = {name: first.sent_to(name) for name in ("Ann", "Bob", "Late", "Eve")}
    for name in ("Ann", "Late", "Eve"):
        hands = {
            number: reshuffled(hand, visible(hand, first.seats.get((name, number))), chance)
            for number, hand in first.hands.items()
        }
        second = Replay(store, monkeypatch, game, seed, hands)
        assert second.sent_to(name) == sent[name]
        counts["reshuffled"] += sum(hands[n].pack != first.hands[n].pack for n in hands)
        counts["noticed"] += second.sent_to("Bob") != sent["Bob"]
    # The control: a seat whose own cards have changed is sent something else.
    assert counts["reshuffled"] >= len(first.hands)
    assert counts["noticed"]
