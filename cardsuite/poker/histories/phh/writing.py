"""Writing a finished hand as PHH. Its players count from the dealer's left."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from itertools import groupby

import tomli_w

from cardsuite.core.cards import Card
from cardsuite.poker.histories.phh.notation import label
from cardsuite.poker.histories.phh.variants import fields_of
from cardsuite.poker.rules import events
from cardsuite.poker.rules.hand import Hand

_VERBS = {"fold": "f", "check": "cc", "call": "cc", "bring-in": "pb"}


def history_of(
    hand: Hand,
    names: Mapping[int, str],
    table: Sequence[int] = (),
    *,
    seen_by: int | None = None,
    player: int | None = None,
    played: datetime | None = None,
    in_tournament: bool = False,
    prizes: Sequence[int] = (),
    pictures: Mapping[int, str] | None = None,
) -> str:
    """`table` lists the seats that the table has, where those are fewer than the engine counts.

    With `seen_by`, the cards that this seat never saw are `??`. `player` is the seat whose
    history it is.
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
        # A name from the command line may hold bytes that are no text.
        "players": [names.get(seat, "").encode(errors="replace").decode() for seat in seats],
        "finishing_stacks": [hand.stacks[seat] for seat in seats],
    }
    if played:
        fields |= {"year": played.year, "month": played.month, "day": played.day}
        fields["time"] = played.time().replace(microsecond=0)
    if player in seats:
        fields["_player"] = seats.index(player) + 1
    if in_tournament:
        fields["_tournament"] = True
    if prizes:
        fields["_prizes"] = list(prizes)
    if pictures:
        fields["_pictures"] = [pictures.get(seat, "") for seat in seats]
    if dealer != seats[-1]:
        fields["_dealer"] = table.index(dealer) + 1
    # A list on one line is easier to read, except that of the actions.
    return "".join(
        f"{key} = {value}\n"
        if isinstance(value, list) and isinstance(value[0], int)
        else tomli_w.dumps({key: value})
        for key, value in fields.items()
    )


class _ActionWriter:
    """Turns a hand's events into the entries of `actions`."""

    def __init__(self, hand: Hand, seen_by: int | None) -> None:
        self._hand, self._seen_by = hand, seen_by
        self._labels = {seat: label(player) for player, seat in enumerate(hand.cards)}
        self._wagered: Counter[tuple[int, int]] = Counter()
        """By seat and street."""
        self._face_up: set[int] = set()
        self._seen = {seat: set(hand.up[seat]) for seat in hand.cards}
        for event in hand.events:
            if isinstance(event, events.Shown | events.Tabled):
                self._seen[event.seat].update(event.cards)

    def actions(self) -> Iterator[str]:
        runs = [list(run) for _, run in groupby(self._hand.events, type)]
        first_deal = next(run for run in runs if isinstance(run[0], events.Dealt))
        for run in runs:
            if run is first_deal:  # This has a line for each player, and later deals for each card.
                dealt = [each for each in run if isinstance(each, events.Dealt)]
                for seat in self._labels:
                    yield self._deal(seat, [each.card for each in dealt if each.seat == seat])
                continue
            yield from filter(None, map(self._action, run))
            for event in run:  # All discard before any is dealt new cards.
                if isinstance(event, events.Drew) and event.taken:
                    yield self._deal(event.seat, event.taken)

    def _deal(self, seat: int, cards: Iterable[Card]) -> str:
        return f"d dh {self._labels[seat]} {self._spelt(cards, seat)}"

    def _action(self, event: events.Event) -> str | None:
        match event:
            case events.Dealt(seat, card, up):
                if not up:
                    self._face_up.discard(seat)
                return self._deal(seat, [card])
            case events.Drew(seat, thrown):
                return f"{self._labels[seat]} sd {self._spelt(thrown, seat)}".strip()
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
