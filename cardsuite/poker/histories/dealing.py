"""Which cards a history deals to whom, with a stand-in for each that it never names."""

from collections import defaultdict
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from cardsuite.core.cards import PACK, Card
from cardsuite.core.errors import BadInputError
from cardsuite.core.language import tr
from cardsuite.poker.histories.entries import DEALS, Entry, EntryError
from cardsuite.poker.rules.ranking import Cards

_BURNT = 4
"""A dealer may have so many cards out of play when the pack runs out."""
_MOST_DEALT = 4 * len(PACK)


class Dealing(NamedTuple):
    """All the cards of a history."""

    cards: dict[int | None, list[Card]]
    """Each seat's, and under None the board's, in order."""
    thrown: dict[int, Cards]
    """The discards, by the number of the entry."""
    reruns: tuple[Cards, ...]
    unnamed: frozenset[Card]
    unseen: tuple[int, ...]
    """The seats that have a stand-in. After a reshuffle it may be a card that is named too."""
    undealt: list[Card]


@dataclass(eq=False, slots=True)
class _DealtCard:
    """One card dealt, and the entries between which the engine has it in play."""

    card: Card | None
    entry: Entry
    """The one that names it."""
    dealt: int
    since: int
    """A card that is drawn is in play from the discard, although it may be dealt later."""
    until: float = inf

    def overlaps(self, other: "_DealtCard") -> bool:
        return self.since <= other.until and other.since <= self.until


def dealing_of(entries: Sequence[Entry], pack: Cards, labels: Mapping[int, str]) -> Dealing:
    """`labels` are what the history calls the seats."""
    slots: dict[int | None, list[_DealtCard]] = defaultdict(list)
    every: list[_DealtCard] = []
    thrown: dict[int, list[_DealtCard]] = {}
    reruns: list[list[_DealtCard]] = []
    drew_at: dict[int | None, int] = {}
    left_at: dict[int | None, int] = {}
    for entry in entries:
        number, _, verb, seat, cards, _ = entry
        if verb in DEALS or verb == "rerun":
            since = drew_at.get(seat, number)
            every += (dealt := [_DealtCard(card, entry, number, since) for card in cards])
            if len(every) > _MOST_DEALT:
                raise EntryError(entry, tr("more cards are dealt than the pack holds"))
            if verb == "rerun":
                reruns.append(dealt)
            else:
                slots[seat] += dealt
        elif verb in ("f", "muck"):
            left_at.setdefault(seat, number)
        elif seat is not None and verb in ("sm", "sd"):
            picked = _pick([slot for slot in slots[seat] if slot.until == inf], entry, labels[seat])
            if verb == "sd":
                thrown[number], drew_at[seat] = picked, number
                for slot in picked:
                    slot.until = number
    unseen = [s for s, own in slots.items() if s is not None and not all(c.card for c in own)]
    if reshuffled := len(every) > len(pack) - _BURNT:
        for seat, number in left_at.items():
            for slot in slots[seat]:
                slot.until = max(slot.since, min(slot.until, number))
    holders = _holders(every, pack, reshuffled)
    spare = [card for card in pack if card not in holders]
    unnamed = frozenset(spare)
    blanks = [slot for slot in every if not slot.card]
    if reshuffled:
        for slot in sorted(blanks, key=lambda slot: (-slot.until, slot.since)):
            slot.card = _stand_in(slot, pack, holders, unnamed)
        spare = [card for card in spare if not holders[card]]
    else:
        for slot in blanks:
            slot.card = spare.pop()
    return Dealing(
        {seat: _cards(own) for seat, own in slots.items()},
        {number: tuple(_cards(each)) for number, each in thrown.items()},
        tuple([tuple(_cards(each)) for each in reruns]),
        unnamed,
        tuple(unseen),
        spare,
    )


def _cards(slots: Sequence[_DealtCard]) -> list[Card]:
    return [slot.card for slot in slots if slot.card]


def _pick(held: list[_DealtCard], entry: Entry, who: str) -> list[_DealtCard]:
    """The cards that a player shows or throws, which may be named here for the first time."""
    if len(entry.cards) > len(held):
        raise EntryError(entry, tr("{player} does not hold so many cards", player=who))
    picked: list[_DealtCard] = []
    for card in entry.cards:
        if not card and entry.verb == "sm":
            continue
        free = [slot for slot in held if slot not in picked]
        fitting = [slot for slot in free if slot.card is card]
        fitting += [slot for slot in free if not slot.card]
        if not fitting:
            fault = tr("{player} does not hold {card}", player=who, card=card or "??")
            raise EntryError(entry, fault)
        if not (slot := fitting[0]).card and card:
            slot.card, slot.entry = card, entry
        picked.append(slot)
    return picked


def _holders(
    slots: Sequence[_DealtCard], pack: Cards, reshuffled: bool
) -> dict[Card, list[_DealtCard]]:
    """A card may come again only once it was thrown in and the pack has run out."""
    holders: dict[Card, list[_DealtCard]] = defaultdict(list)
    for slot in slots:
        if card := slot.card:
            if pack is not PACK and card not in pack:
                raise EntryError(slot.entry, tr("{card} is not in the short deck", card=card))
            for earlier in holders[card]:
                if not reshuffled or slot.dealt <= earlier.until:
                    later = max(earlier.entry, slot.entry, key=lambda entry: entry.number)
                    raise EntryError(later, tr("{card} has been dealt already", card=card))
            holders[card].append(slot)
    return holders


def _stand_in(
    slot: _DealtCard, pack: Cards, holders: dict[Card, list[_DealtCard]], unnamed: Set[Card]
) -> Card:
    """An unused card if there is one, or else one that nobody holds meanwhile."""
    free = [card for card in pack if not any(map(slot.overlaps, holders[card]))]
    if not free:
        raise BadInputError(tr("more cards are dealt than the pack holds"))
    card = min(free, key=lambda card: (card not in unnamed, len(holders[card])))
    holders[card].append(slot)
    return card
