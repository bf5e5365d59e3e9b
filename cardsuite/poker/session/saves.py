"""Games and hands as stored documents. Reading one replays its hand, and checks the money."""

import time
from collections.abc import Collection
from functools import cache
from typing import Annotated, Any, NamedTuple, TypeVar

from msgspec import Meta, Struct, defstruct
from msgspec.structs import astuple

from cardsuite.core.cards import spell
from cardsuite.core.deals import parse_deal
from cardsuite.core.documents import Count, Document, Format, check_range, decode_record
from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.language import tr
from cardsuite.poker.rules.actions import parse_action
from cardsuite.poker.rules.draw_rules import DrawRules
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.rules.ranking import HIGH_ACE, Kind, ranks_of
from cardsuite.poker.session.formats import SCALES, TABLES, CashGame, DrawGame, RoomRules
from cardsuite.poker.session.knockout import Knockout, without_small_blind
from cardsuite.poker.session.players import CHOICES, LONGEST_NAME, PICTURES, Player, is_own_picture
from cardsuite.poker.session.schedule import SPEEDS
from cardsuite.poker.session.state import GameState, SeatStats
from cardsuite.poker.statistics.game import GameStatistics

FORMAT = Format("cardsuite.poker-save", 3, "saved game")
"""Version 1 held only draw poker, and lacks `record`, `brought`, `habits` and `variant`.
Version 2 lacks `statistics`, `tournament` and `dead_small_blind`."""
_MOST_CASH = 10**15

SoloGame = DrawGame | CashGame | Knockout
Fields = TypeVar("Fields", bound=NamedTuple)
_Cash = Annotated[int, Meta(ge=0, le=_MOST_CASH)]


class StoredHand(Struct):
    """A hand as its pack and its actions."""

    stacks: list[int | None]
    dealer: Count
    carried: Count
    pack: str
    actions: list[str]
    variant: str | None = None
    dead_small_blind: bool = False


class _StoredSeat(Struct):
    seat: Count
    opponent: Document | None
    cash: int
    tally: Document
    brought: Annotated[int, Meta(ge=-_MOST_CASH, le=_MOST_CASH)] | None = None


class StoredPlay(Struct, kw_only=True):
    """What `play_document` writes. A kind of game extends it with its rules."""

    seed: Count
    seats: list[_StoredSeat]
    carried: _Cash
    hands: Count
    graph: list[str]
    hand: StoredHand | None
    habits: dict[str, dict[str, Annotated[float, Meta(ge=0, le=_MOST_CASH)]]] = {}
    statistics: Any = None

    def opponents(self, pictures: Collection[str] = PICTURES) -> dict[int, Player]:
        """Those of a solo game. They may have `pictures`, or one of the player's own."""
        found = {
            each.seat: decode_tuple(each.opponent, Player)
            for each in self.seats
            if each.opponent is not None
        }
        if not found or len(self.seats) != len(found) + 1:
            raise BadInputError(tr("it lacks the player's seat or an opponent's"))
        for player in found.values():
            for key, allowed in (CHOICES | {"picture": pictures}).items():
                value = getattr(player, key)
                if value not in allowed and not (key == "picture" and is_own_picture(value)):
                    fault = tr("an opponent cannot have {value} as {key}")
                    raise BadInputError(fault.format(value=quoted(value), key=quoted(key)))
        return found


class _StoredTournament(Struct):
    speed: str
    places: dict[str, int]
    big_blind: int | None

    def __post_init__(self) -> None:
        if self.speed not in SPEEDS:
            fault = tr("{key} cannot be {value}")
            raise BadInputError(fault.format(key=quoted("speed"), value=quoted(self.speed)))


class StoredGame(StoredPlay, kw_only=True):
    """The file of a solo game."""

    game: str
    saved: Annotated[int, Meta(ge=0, le=2**35)]
    rules: Document
    record: Count | None = None
    tournament: _StoredTournament | None = None
    finished: bool = False
    """For a saved game: whether it was later played to its end."""
    file: str | None = None
    """For the game under way: where it was saved."""
    kept: bool = False
    """For the game under way: whether that file is up to date."""


def game_document(state: SoloGame) -> Document:
    head = {"game": state.game, "saved": int(time.time()), "rules": state.rules._asdict()}
    if isinstance(state, Knockout):
        head["tournament"] = {
            "speed": state.schedule.speed,
            "places": {str(seat): place for seat, place in sorted(state.places.items())},
            "big_blind": state.big_blind,
        }
    return head | {"record": state.journal_id} | play_document(state)


def play_document(state: GameState) -> Document:
    """All but the rules, which each kind of game stores in its own way."""
    return {
        "seed": state.seed,
        "seats": [
            {
                "seat": seat,
                "opponent": None if seat in state.people else state.opponents[seat]._asdict(),
                "cash": cash,
                "brought": state.bought_in[seat],
                "tally": state.stats[seat]._asdict(),
            }
            for seat, cash in state.cash.items()
        ],
        "carried": state.carried,
        "hands": state.hands,
        "graph": [spell(row) for row in state.graph],
        "habits": {str(seat): dict(counts) for seat, counts in state.habits.items()},
        "statistics": state.statistics.document(),
        "hand": state.hand and hand_document(state.hand),
    }


def hand_document(hand: Hand) -> Document:
    dead = {"dead_small_blind": True} if len(hand.variant.blinds) == 1 else {}
    return dead | {
        "variant": hand.variant.id,
        "stacks": list(hand.began.stacks),
        "dealer": hand.began.dealer,
        "carried": hand.began.carried,
        "pack": spell(hand.pack),
        "actions": list(map(str, hand.actions)),
    }


def restore_game(stored: StoredGame) -> SoloGame:
    if stored.game != DrawGame.game and stored.game not in TABLES:
        raise BadInputError(tr("it is a game of {other}, not of poker", other=quoted(stored.game)))
    opponents = {
        seat: player._replace(name=" ".join(player.name.split())[:LONGEST_NAME])
        for seat, player in stored.opponents().items()
    }
    people = [each.seat for each in stored.seats if each.opponent is None]
    rules = restore_rules(stored.game, stored.rules)
    if isinstance(rules, DrawRules):
        state: SoloGame = DrawGame(rules, opponents, stored.seed, people)
    elif stored.tournament:
        speed = stored.tournament.speed
        state = Knockout(stored.game, rules, speed, opponents, stored.seed, people)
    else:
        state = CashGame(stored.game, rules, opponents, stored.seed, people)
    restore_progress(state, stored)
    return state


def restore_rules(game: str, stored: Document) -> DrawRules | RoomRules:
    if game == DrawGame.game:
        draw_rules = decode_tuple(stored, DrawRules)
        if fault := draw_rules.fault():
            raise BadInputError(fault[1][0].lower() + fault[1][1:])
        return draw_rules
    rules = decode_tuple(stored, RoomRules)
    check_range("scale", rules.scale, SCALES[0], SCALES[-1])
    return rules


def restore_progress(state: SoloGame, stored: StoredGame) -> None:
    """As `restore_play`, with the game's record of hands and a tournament's places."""
    state.journal_id = stored.seed if stored.record is None else stored.record
    restore_play(state, stored)
    if stored.tournament:
        if not isinstance(state, Knockout):
            raise BadInputError(tr("{game} has no tournaments", game=quoted(state.game)))
        restore_knockout(state, stored.tournament.places, stored.tournament.big_blind)


def restore_knockout(state: Knockout, places: dict[str, int], big_blind: int | None) -> None:
    """After `restore_play`."""
    if set(state.bought_in.values()) != {state.stack} or (state.carried and not state.hand):
        raise BadInputError(tr("the money in it does not add up"))
    hand, seated = state.hand, set(state.seated)
    state.places = {s: places[str(s)] for s in state.cash if str(s) in places}
    if len(state.places) != len(places) or not _places_fit(state):
        raise BadInputError(tr("the places in it do not fit the chips"))
    if hand and not seated <= hand.cards.keys():
        raise BadInputError(tr("a hand in it was dealt to the wrong seats"))
    if big_blind not in (hand.cards if hand and state.has_blinds else [None]):
        raise BadInputError(tr("its big blind is at the wrong seat"))
    state.big_blind = big_blind


def _places_fit(state: Knockout) -> bool:
    """The broke have the lowest places, and whoever has all the chips the first."""
    seated, places = state.seated, state.places
    broke = sorted(places.get(seat, 0) for seat in state.cash if seat not in seated)
    in_order = all(place == len(seated) + 1 + broke.index(place) for place in broke)
    winners = {places.get(seat) for seat in seated}
    return in_order and winners == {1 if len(seated) == 1 else None}


def restore_play(state: GameState, stored: StoredPlay) -> None:
    """Bring a new game, with the stored opponents and seed, to where the document left off."""
    if sorted(each.seat for each in stored.seats) != list(state.cash):
        raise BadInputError(tr("it has the wrong seats"))
    least = 0 if state.latest_variant.table_stakes else -_MOST_CASH
    for each in stored.seats:
        seat = check_range("seat", each.seat, 0, state.seat_count - 1)
        state.cash[seat] = check_range("cash", each.cash, least, _MOST_CASH)
        state.stats[seat] = _seat_stats(each.tally)
        if each.brought is not None:
            state.bought_in[seat] = each.brought
    state.carried, state.hands = stored.carried, stored.hands
    state.statistics = GameStatistics.restored(stored.statistics, state.hands)
    if sum(state.cash.values()) + state.carried != sum(state.bought_in.values()):
        raise BadInputError(tr("the money in it does not add up"))
    state.habits = {s: stored.habits[str(s)] for s in state.cash if str(s) in stored.habits}
    if stored.graph:
        state.graph.clear()
        state.graph.extend(_graph_row(row, len(state.cash)) for row in stored.graph)
    if not state.hands:
        return
    if not stored.hand:
        raise BadInputError(tr("{key} is missing", key=quoted("hand")))
    state.hand = hand = restore_hand(state, stored.hand, state.hands)
    stacks, pot = (hand.stacks, hand.pot) if hand.over else (hand.began.stacks, hand.began.carried)
    if pot != state.carried or any(stacks[seat] != state.cash[seat] for seat in hand.cards):
        raise BadInputError(tr("the money in its last hand does not add up"))


def restore_hand(state: GameState, stored: StoredHand, number: int) -> Hand:
    """A hand of this game."""
    variant = state.variants[0] if stored.variant is None else stored.variant
    if variant not in state.variants:
        raise BadInputError(tr("{game} is not played at its table", game=quoted(variant)))
    playing = {seat: stack for seat, stack in enumerate(stored.stacks) if stack is not None}
    able = all(state.least_cash <= stack <= _MOST_CASH for stack in playing.values())
    known = len(stored.stacks) <= state.seat_count and playing.keys() <= state.cash.keys()
    enough = len(playing) > (2 if stored.dead_small_blind else 1)
    if not (able and known and enough and stored.dealer in playing):
        raise BadInputError(tr("a hand in it was dealt to the wrong seats"))
    rules = state.variant(variant, number)
    hand = Hand(
        without_small_blind(rules) if stored.dead_small_blind else rules,
        stacks=stored.stacks,
        dealer=stored.dealer,
        pack=parse_deal(stored.pack),
        carried=stored.carried,
        number=number,
    )
    for action in stored.actions:
        hand.act(parse_action(action))
    return hand


def decode_tuple(stored: Document, kind: type[Fields]) -> Fields:
    """A named tuple that is stored as an object, with all its fields."""
    return kind._make(astuple(decode_record(stored, _struct_like(kind))))


@cache
def _struct_like(kind: Any) -> type[Struct]:
    return defstruct(kind.__name__, list(kind.__annotations__.items()))


def _seat_stats(stored: Document) -> SeatStats:
    stats = decode_tuple(stored, SeatStats)
    if stats.best_hand >> 20 > max(Kind) or max(ranks_of(stats.best_hand)) > HIGH_ACE:
        raise BadInputError(tr("{value} is not the value of a hand", value=stats.best_hand))
    return stats


def _graph_row(text: str, seats: int) -> tuple[int, ...]:
    figures = text.split()
    whole = all(each.removeprefix("-").isdecimal() and len(each) < 18 for each in figures)
    if len(figures) != seats or not whole:
        raise BadInputError(
            tr("{text} is not the cash of {seats} players", text=quoted(text), seats=seats)
        )
    return tuple(map(int, figures))
