"""Writing a finished hand as PHH. Its players count from the dealer's left."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby

import tomli_w

from cardsuite.core.cards import Card
from cardsuite.poker.histories.notation import label
from cardsuite.poker.histories.variants import fields_of
from cardsuite.poker.rules import events
from cardsuite.poker.rules.hand import Hand

_VERBS = {"fold": "f", "check": "cc", "call": "cc", "bring-in": "pb"}


def history_of(
    hand: Hand, names: Mapping[int, str], table: Sequence[int] = (), *, seen_by: int | None = None
) -> str:
    """`table` lists the seats that the table has, where those are fewer than the engine counts.

    With `seen_by`, the cards that this seat never saw are `??`.
    """
    assert hand.over
    dealer, stacks, carried = hand.began
    seats, table = list(hand.cards), sorted({dealer, *(table or range(len(stacks)))})
    fields = fields_of(hand.variant, len(seats))
    if carried:
        fields["_carried_pot"] = carried
    fields |= {
        "starting_stacks": [stacks[seat] for seat in seats],
        "actions": list(_ActionWriter(hand, seen_by).actions()),
        "hand": hand.number,
        "seats": [table.index(seat) + 1 for seat in seats],
        "seat_count": len(table),
        "players": [_encodable(names.get(seat, "")) for seat in seats],
        "finishing_stacks": [hand.stacks[seat] for seat in seats],
    }
    if dealer != seats[-1]:
        fields["_dealer"] = table.index(dealer) + 1
    # A list on one line is easier to read, except that of the actions.
    return "".join(
        f"{key} = {value}\n"
        if isinstance(value, list) and isinstance(value[0], int)
        else tomli_w.dumps({key: value})
        for key, value in fields.items()
    )


def _encodable(name: str) -> str:
    """A name from the command line may hold bytes that are no text."""
    return name.encode(errors="replace").decode()


class _ActionWriter:
    """Turns a hand's events into the entries of `actions`."""

    def __init__(self, hand: Hand, seen_by: int | None) -> None:
        self._hand, self._seen_by = hand, seen_by
        self._labels = {seat: label(player) for player, seat in enumerate(hand.cards)}
        self._has_dealt = False
        self._wagered: Counter[tuple[int, int]] = Counter()
        """By seat and street."""
        self._face_up: set[int] = set()
        self._seen = {seat: set(hand.up[seat]) for seat in hand.cards}
        for event in hand.events:
            if isinstance(event, events.Shown | events.Tabled):
                self._seen[event.seat].update(event.cards)

    def actions(self) -> Iterator[str]:
        for kind, run in groupby(self._hand.events, type):
            if kind is events.Dealt:
                yield from self._deals([each for each in run if isinstance(each, events.Dealt)])
            elif kind is events.Drew:
                yield from self._draw([each for each in run if isinstance(each, events.Drew)])
            else:
                yield from filter(None, map(self._action, run))

    def _deals(self, dealt: list[events.Dealt]) -> Iterator[str]:
        """A line for each player and street. Once all are all in, several streets run together."""
        together = 1 if self._has_dealt else len(dealt)
        self._has_dealt = True
        self._face_up -= {each.seat for each in dealt if not each.up}
        for start in range(0, len(dealt), together):
            some = dealt[start : start + together]
            for seat in dict.fromkeys(each.seat for each in some):
                yield self._deal(seat, [each.card for each in some if each.seat == seat])

    def _draw(self, draws: list[events.Drew]) -> Iterator[str]:
        for seat, thrown, *_ in draws:
            yield f"{self._labels[seat]} sd {self._spelt(thrown, seat)}".strip()
        yield from (self._deal(each.seat, each.taken) for each in draws if each.taken)

    def _deal(self, seat: int, cards: Iterable[Card]) -> str:
        return f"d dh {self._labels[seat]} {self._spelt(cards, seat)}"

    def _action(self, event: events.Event) -> str | None:
        match event:
            case events.Shared(cards):
                return f"d db {self._spelt(cards, None)}"
            case events.Posted(seat, amount):
                self._wagered[seat, 0] += amount
            case events.Acted(seat, street, action, paid):
                self._wagered[seat, street] += paid
                verb = _VERBS.get(action.verb) or f"cbr {self._wagered[seat, street]}"
                return f"{self._labels[seat]} {verb}"
            case events.Tabled(seat, cards) | events.Shown(seat, cards):
                if seat not in self._face_up:
                    self._face_up.add(seat)
                    return f"{self._labels[seat]} sm {self._spelt(cards, seat)}"
            case events.Mucked(seat):
                return f"{self._labels[seat]} sm"
        return None

    def _spelt(self, cards: Iterable[Card], seat: int | None) -> str:
        def is_named(card: Card) -> bool:
            seen = seat is None or self._seen_by in (None, seat) or card in self._seen[seat]
            return seen and card not in self._hand.transcript.unknown

        return "".join(str(card) if is_named(card) else "??" for card in cards)
