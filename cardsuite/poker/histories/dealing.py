"""Which cards a history deals to whom, with a stand-in for each that it never names."""

from collections import defaultdict
from collections.abc import Sequence, Set
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from cardsuite.core.cards import PACK, Card
from cardsuite.core.errors import BadInputError
from cardsuite.core.language import tr
from cardsuite.poker.histories.entries import DEALS, Entry, label

_DEALT_BEFORE_RESHUFFLE = 48
"""A dealer who burns four cards has this many to deal before any are reshuffled."""
_MOST_DEALT = 2 * len(PACK)


class Dealing(NamedTuple):
    """All the cards of a history."""

    cards: dict[int | None, list[Card]]
    """Each player's, and under None the board's, in order."""
    thrown: dict[int, tuple[Card, ...]]
    """The discards, by the number of the action."""
    unnamed: frozenset[Card]
    unseen: list[int]
    """The players who have a stand-in. After a reshuffle it may be a card that is named too."""


@dataclass(eq=False)
class _DealtCard:
    """One card dealt, and the actions between which it was held."""

    card: Card | None
    entry: Entry
    since: int
    until: float = inf

    def overlaps(self, other: "_DealtCard") -> bool:
        return self.since <= other.until and other.since <= self.until


def dealing_of(entries: Sequence[Entry]) -> Dealing:
    slots: dict[int | None, list[_DealtCard]] = defaultdict(list)
    thrown: dict[int, list[_DealtCard]] = {}
    drew_at: dict[int | None, int] = {}
    for entry in entries:
        own = slots[entry.player]
        held = [slot for slot in own if slot.until == inf]
        if entry.verb in DEALS:
            since = drew_at.get(entry.player, entry.number)
            own += [_DealtCard(card, entry, since) for card in entry.cards]
            if sum(map(len, slots.values())) > _MOST_DEALT:
                raise entry.illegal(tr("more cards are dealt than the pack holds"))
        elif entry.verb == "sm":
            _pick(held, entry)
        elif entry.verb == "sd":
            thrown[entry.number] = _pick(held, entry)
            drew_at[entry.player] = entry.number
            for slot in thrown[entry.number]:
                slot.until = entry.number
    every = sorted((slot for own in slots.values() for slot in own), key=lambda slot: slot.since)
    for entry in entries:
        if entry.verb in ("f", "muck"):
            for slot in slots[entry.player]:
                slot.until = max(slot.since, min(slot.until, entry.number))
    holders = _holders(every)
    unnamed = frozenset(card for card in PACK if not holders[card])
    cards = {slot: slot.card for slot in every if slot.card}
    for slot in sorted(every, key=lambda slot: -slot.until):
        if not slot.card:
            cards[slot] = _stand_in(slot, holders, unnamed)
    return Dealing(
        {to: [cards[slot] for slot in own] for to, own in slots.items()},
        {number: tuple(cards[slot] for slot in each) for number, each in thrown.items()},
        unnamed,
        [to for to, own in slots.items() if to is not None and not all(s.card for s in own)],
    )


def _pick(held: list[_DealtCard], entry: Entry) -> list[_DealtCard]:
    """The cards that a player shows or throws, which may be named here for the first time."""
    assert entry.player is not None
    who = label(entry.player)
    if len(entry.cards) > len(held):
        raise entry.illegal(tr("{player} does not hold so many cards", player=who))
    picked: list[_DealtCard] = []
    for card in entry.cards:
        if not card and entry.verb == "sm":
            continue
        free = [slot for slot in held if slot not in picked]
        fitting = [slot for slot in free if slot.card is card]
        fitting += [slot for slot in free if not slot.card]
        if not fitting:
            raise entry.illegal(tr("{player} does not hold {card}", player=who, card=card or "??"))
        if not (slot := fitting[0]).card and card:
            slot.card, slot.entry = card, entry
        picked.append(slot)
    return picked


def _holders(slots: Sequence[_DealtCard]) -> dict[Card, list[_DealtCard]]:
    """A card may come again only once it was thrown in and the pack has run out."""
    holders: dict[Card, list[_DealtCard]] = {card: [] for card in PACK}
    reshuffled = len(slots) > _DEALT_BEFORE_RESHUFFLE
    for slot in sorted(slots, key=lambda slot: slot.entry.number):
        if slot.card:
            earlier = holders[slot.card]
            if any(not reshuffled or slot.overlaps(each) for each in earlier):
                raise slot.entry.illegal(tr("{card} has been dealt already", card=slot.card))
            earlier.append(slot)
    return holders


def _stand_in(slot: _DealtCard, holders: dict[Card, list[_DealtCard]], unnamed: Set[Card]) -> Card:
    """An unused card if there is one; after a reshuffle, one that nobody holds meanwhile."""
    free = [card for card in PACK if not any(map(slot.overlaps, holders[card]))]
    if not free:
        raise BadInputError(tr("more cards are dealt than the pack holds"))
    card = min(free, key=lambda card: (card not in unnamed, len(holders[card])))
    holders[card].append(slot)
    return card
