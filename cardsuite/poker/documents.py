"""Any evening, and any hand, as a document. Reading one replays its hand, and checks the money."""

from typing import NamedTuple, TypeVar

from cardsuite.core.cards import spell
from cardsuite.core.deals import parse_deal
from cardsuite.core.documents import Document, count_field, field, list_field
from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.language import tr
from cardsuite.poker.evening import Evening
from cardsuite.poker.players import HUMAN
from cardsuite.poker.rules.actions import parse_action
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.rules.ranking import TOP, Kind, powers_of
from cardsuite.poker.rules.seat_view import Habits
from cardsuite.poker.tally import Tally

_MOST_CASH = 10**15

Record = TypeVar("Record", bound=NamedTuple)


def play_document(evening: Evening) -> Document:
    """All but the rules, which each kind of game stores in its own way."""
    return {
        "seed": evening.seed,
        "seats": [
            {
                "seat": seat,
                "opponent": None if seat == HUMAN else evening.opponents[seat]._asdict(),
                "cash": cash,
                "brought": evening.brought[seat],
                "tally": evening.tallies[seat]._asdict(),
            }
            for seat, cash in evening.cash.items()
        ],
        "carried": evening.carried,
        "hands": evening.hands,
        "graph": [spell(row) for row in evening.graph],
        "habits": {str(seat): dict(counts) for seat, counts in evening.habits.items()},
        "hand": evening.hand and hand_document(evening.hand),
    }


def stored_seats(stored: Document, ring: int) -> dict[int, Document]:
    seats = {
        count_field(each, "seat", ring - 1): each for each in list_field(stored, "seats", dict)
    }
    if HUMAN not in seats or len(seats) < 2:
        raise BadInputError(tr("it lacks the player's seat or an opponent's"))
    return seats


def restore_play(evening: Evening, stored: Document) -> None:
    """Bring a new evening, with the stored opponents and seed, to where the document left off."""
    seats, debt = stored_seats(stored, evening.ring), not evening.latest_variant.table_stakes
    if seats.keys() != evening.cash.keys():
        raise BadInputError(tr("it has the wrong seats"))
    for number, seat in seats.items():
        evening.cash[number] = count_field(seat, "cash", _MOST_CASH, -_MOST_CASH * debt)
        evening.tallies[number] = parse_tally(field(seat, "tally", dict))
        if "brought" in seat:
            evening.brought[number] = count_field(seat, "brought", _MOST_CASH)
    evening.carried = count_field(stored, "carried", _MOST_CASH)
    if sum(evening.cash.values()) + evening.carried != sum(evening.brought.values()):
        raise BadInputError(tr("the money in it does not add up"))
    evening.hands = count_field(stored, "hands")
    evening.habits = _habits(field(stored, "habits", dict), evening) if "habits" in stored else {}
    if rows := [_graph_row(row, len(seats)) for row in list_field(stored, "graph", str)]:
        evening.graph.clear()
        evening.graph.extend(rows)
    if evening.hands:
        evening.hand = hand = parse_hand(evening, field(stored, "hand", dict), evening.hands)
        _, stacks, pot = (0, hand.stacks, hand.pot) if hand.over else hand.began
        if pot != evening.carried or any(stacks[seat] != evening.cash[seat] for seat in hand.cards):
            raise BadInputError(tr("the money in its last hand does not add up"))


def hand_document(hand: Hand) -> Document:
    return {
        "variant": hand.variant.id,
        "stacks": list(hand.began.stacks),
        "dealer": hand.began.dealer,
        "carried": hand.began.carried,
        "pack": spell(hand.pack),
        "actions": list(map(str, hand.actions)),
    }


def parse_hand(evening: Evening, stored: Document, number: int) -> Hand:
    """A hand of this evening."""
    variant = field(stored, "variant", str) if "variant" in stored else evening.variants[0]
    if variant not in evening.variants:
        raise BadInputError(tr("{game} is not played at its table", game=quoted(variant)))
    stacks, dealer = field(stored, "stacks", list), count_field(stored, "dealer")
    playing = {seat: stack for seat, stack in enumerate(stacks) if stack is not None}
    able = all(
        type(each) is int and evening.least <= each <= _MOST_CASH for each in playing.values()
    )
    known = len(stacks) == evening.ring and playing.keys() <= evening.cash.keys()
    if not (able and known and len(playing) > 1 and dealer in playing):
        raise BadInputError(tr("a hand in it was dealt to the wrong seats"))
    pack, carried = parse_deal(field(stored, "pack", str)), count_field(stored, "carried")
    hand = Hand(evening.variant(variant, number), stacks, dealer, pack, carried, number=number)
    for action in list_field(stored, "actions", str):
        hand.act(parse_action(action))
    return hand


def parse_record(like: Record, stored: Document) -> Record:
    """A named tuple with fields of the same types as `like`."""
    return like._make(field(stored, key, type(each)) for key, each in like._asdict().items())


def parse_tally(stored: Document) -> Tally:
    tally = Tally(*(count_field(stored, key) for key in Tally._fields))
    if tally.best_hand >> 20 > max(Kind) or max(powers_of(tally.best_hand)) > TOP:
        raise BadInputError(tr("{value} is not the value of a hand", value=tally.best_hand))
    return tally


def _habits(stored: Document, evening: Evening) -> Habits:
    habits = {seat: field(stored, str(seat), dict) for seat in evening.cash if str(seat) in stored}
    for counts in habits.values():
        for key, count in counts.items():
            if type(count) not in (int, float) or not 0 <= count < _MOST_CASH:
                raise BadInputError(
                    tr("{key} should be a count, not {value}", key=quoted(key), value=quoted(count))
                )
    return habits


def _graph_row(text: str, seats: int) -> tuple[int, ...]:
    figures = text.split()
    if len(figures) != seats or not all(
        f.removeprefix("-").isdecimal() and len(f) < 18 for f in figures
    ):
        raise BadInputError(
            tr("{text} is not the cash of {seats} players", text=quoted(text), seats=seats)
        )
    return tuple(map(int, figures))
