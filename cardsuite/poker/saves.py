"""A game of draw poker as a document. Reading one replays its hand, and checks the money."""

import time
from typing import NamedTuple, TypeVar

from cardsuite.core.cards import spell
from cardsuite.core.deals import parse_deal
from cardsuite.core.documents import Document, Format, count_field, field, list_field
from cardsuite.core.errors import BadInputError, quoted
from cardsuite.poker.evening import Evening
from cardsuite.poker.players import CHOICES, HUMAN, LONGEST_NAME, SEATS, Player
from cardsuite.poker.rules.actions import parse_action
from cardsuite.poker.rules.draw_rules import DrawRules
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.rules.ranking import TOP, Kind, powers_of
from cardsuite.poker.tally import Tally

FORMAT = Format("cardsuite.poker-save", 1, "saved game")
_MOST_CASH = 10**9
_LATEST_DATE = 2**35

Record = TypeVar("Record", bound=NamedTuple)


def document(evening: Evening) -> Document:
    hand = evening.hand
    return {
        "game": "draw",
        "saved": int(time.time()),
        "seed": evening.seed,
        "rules": evening.rules._asdict(),
        "seats": [
            {
                "seat": seat,
                "opponent": None if seat == HUMAN else evening.opponents[seat]._asdict(),
                "cash": cash,
                "tally": evening.tallies[seat]._asdict(),
            }
            for seat, cash in evening.cash.items()
        ],
        "carried": evening.carried,
        "hands": evening.hands,
        "graph": [spell(row) for row in evening.graph],
        "hand": hand
        and {
            "stacks": list(hand.began.stacks),
            "dealer": hand.began.dealer,
            "carried": hand.began.carried,
            "pack": spell(hand.pack),
            "actions": list(map(str, hand.actions)),
        },
    }


def saved_at(stored: Document) -> int:
    return count_field(stored, "saved", _LATEST_DATE)


def parse(stored: Document) -> Evening:
    if field(stored, "game", str) != "draw":
        raise BadInputError(f"it is a game of {quoted(stored['game'])}, not of draw poker")
    saved_at(stored)
    rules = _record(DrawRules(), field(stored, "rules", dict))
    if fault := rules.fault():
        raise BadInputError(fault[1][0].lower() + fault[1][1:])
    seats = {count_field(s, "seat", SEATS - 1): s for s in list_field(stored, "seats", dict)}
    if HUMAN not in seats or len(seats) < 2:
        raise BadInputError("it lacks the player's seat or an opponent's")
    opponents = {seat: _player(each) for seat, each in seats.items() if seat != HUMAN}
    evening = Evening(rules, opponents, count_field(stored, "seed"))
    for seat in evening.cash:
        evening.cash[seat] = count_field(seats[seat], "cash", _MOST_CASH, -_MOST_CASH)
        evening.tallies[seat] = _tally(field(seats[seat], "tally", dict))
    evening.carried = count_field(stored, "carried", _MOST_CASH)
    if sum(evening.cash.values()) + evening.carried != rules.cash * len(seats):
        raise BadInputError("the money in it does not add up")
    evening.hands = count_field(stored, "hands")
    if rows := [_graph_row(row, len(seats)) for row in list_field(stored, "graph", str)]:
        evening.graph.clear()
        evening.graph.extend(rows)
    if evening.hands:
        evening.hand = _hand(evening, field(stored, "hand", dict))
    return evening


def _record(like: Record, stored: Document) -> Record:
    return like._make(field(stored, key, type(each)) for key, each in like._asdict().items())


def _player(seat: Document) -> Player:
    player = _record(Player(), field(seat, "opponent", dict))
    for key, choices in CHOICES.items():
        if getattr(player, key) not in choices:
            raise BadInputError(f"there is no {key} {quoted(getattr(player, key))}")
    return player._replace(name=" ".join(player.name.split())[:LONGEST_NAME])


def _tally(stored: Document) -> Tally:
    tally = Tally(*(count_field(stored, key) for key in Tally._fields))
    if tally.best_hand >> 20 > max(Kind) or max(powers_of(tally.best_hand)) > TOP:
        raise BadInputError(f"{tally.best_hand} is not the value of a hand")
    return tally


def _graph_row(text: str, seats: int) -> tuple[int, ...]:
    figures = text.split()
    if len(figures) != seats or not all(
        f.removeprefix("-").isdecimal() and len(f) < 12 for f in figures
    ):
        raise BadInputError(f"{quoted(text)} is not the cash of {seats} players")
    return tuple(map(int, figures))


def _hand(evening: Evening, stored: Document) -> Hand:
    stacks, dealer = field(stored, "stacks", list), count_field(stored, "dealer")
    playing = {seat: stack for seat, stack in enumerate(stacks) if stack is not None}
    able = all(type(stack) is int and stack >= evening.rules.ante for stack in playing.values())
    known = len(stacks) == SEATS and playing.keys() <= evening.cash.keys()
    if not (able and known and len(playing) > 1 and dealer in playing):
        raise BadInputError("its last hand was dealt to the wrong seats")
    pack, carried = parse_deal(field(stored, "pack", str)), count_field(stored, "carried")
    hand = Hand(evening.rules.variant(), stacks, dealer, pack, carried)
    for action in list_field(stored, "actions", str):
        hand.act(parse_action(action))
    settled, pot = (hand.stacks, hand.pot) if hand.over else (stacks, carried)
    if pot != evening.carried or any(settled[seat] != evening.cash[seat] for seat in playing):
        raise BadInputError("the money in its last hand does not add up")
    return hand
