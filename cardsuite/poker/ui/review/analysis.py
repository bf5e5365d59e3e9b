"""Review's long work, which runs in child processes: listing the hands, and judging them."""

import sys
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

from msgspec import Struct

from cardsuite.core.language import figure
from cardsuite.poker.advice.records import Judgement
from cardsuite.poker.equity.chances import has_odds
from cardsuite.poker.histories.history import Amount, History
from cardsuite.poker.names import game_name
from cardsuite.poker.rules.actions import Action
from cardsuite.poker.rules.events import Shared
from cardsuite.poker.rules.seat_view import NO_HABITS, Habits, SeatView
from cardsuite.poker.rules.variant import Variant
from cardsuite.poker.statistics.records import Statistics
from cardsuite.poker.statistics.tally import tally_of
from cardsuite.poker.ui.review.acquaintance import habits_before
from cardsuite.poker.ui.review.sources import HandSource, SourceHand
from cardsuite.workers.jobs import Progress

MOST_LISTED = 500_000
_SECONDS_A_BATCH = 0.1

Judgements = dict[int, Judgement]
"""By the place of the action among the hand's."""


@dataclass(frozen=True)
class Money:
    """Writes chips as what they stand for."""

    unit: Amount = 1
    currency: str = ""

    def __call__(self, chips: float) -> str:
        amount = Decimal(str(abs(chips))) * self.unit
        places = max(len(f"{amount % 1:f}".rstrip("0")) - 2, 2) if amount % 1 else 0
        return f"{'-' * (chips < 0)}{self.currency}{figure(float(amount), f',.{places}f')}"


class Stakes(NamedTuple):
    """What many rows have in common."""

    game: str = ""
    """With its blinds or bets."""
    money: Money = Money()
    big_blind: int = 1
    advised: bool = False


class Row(Struct, frozen=True, gc=False, array_like=True):
    """A hand in the list, for the seat that is reviewed. Amounts are in chips."""

    key: Any
    number: str
    file: str
    fault: str = ""
    """Why it cannot be read."""
    played: datetime | None = None
    stakes: Stakes = Stakes()
    player: str = ""
    """Their name, if the hand does not say whose history it is."""
    cards: bytes = b""
    """By their places in `PACK`."""
    board: bytes = b""
    pot: int | None = None
    result: int | None = None
    has_choices: bool = False
    repeated: bool = False
    """Whether it is already in the list, from another file. It counts only once."""


class Listed(NamedTuple):
    """Some more rows."""

    rows: list[Row]
    share: float
    statistics: Statistics
    """Of all the hands so far that say who the player is."""


def list_hands(source: HandSource, with_statistics: bool) -> Iterator[Listed]:
    progress, statistics, due = Progress(), Statistics(), 0.0
    rows: list[Row] = []
    counted: set[int] = set()
    for found in islice(source.each(progress), MOST_LISTED):
        history = found.outcome if isinstance(found.outcome, History) else None
        repeated = bool(history and _is_repeated(history, counted))
        rows.append(_row(found, own=not with_statistics, repeated=repeated))
        if with_statistics and history and not repeated:
            statistics = _with_hand(statistics, history)
        if (now := time.monotonic()) >= due:
            yield Listed(rows, progress.share or 0, statistics)
            rows, due = [], now + _SECONDS_A_BATCH
    yield Listed(rows, 1, statistics)


def judge_hand(
    source: HandSource, key: Any, earlier: Sequence[Any], seat: int | None
) -> Iterator[Judgements]:
    """The choices of a seat, or of the one that is reviewed by default, by what was known then.

    `earlier` is as for `habits_before`.
    """
    from cardsuite.poker.advice.coach import judge

    history = (opened := source.open(key)).history
    seat, unknown = reviewed_seat(history) if seat is None else seat, history.unknown
    money, choices = Money(history.unit, history.currency), []
    if has_odds(history.hand.variant):
        choices = choices_in(history, habits_before(source, earlier, opened))
    yield {
        place: judge(view, action, money)
        for place, (view, action) in enumerate(choices)
        if view.seat == seat and unknown.isdisjoint(view.cards + view.board)
    }


def reviewed_seat(history: History) -> int:
    """The player's, or else the first whose cards are known."""
    cards, unknown = history.hand.cards, history.unknown
    if history.player is not None and history.player in cards:
        return history.player
    return min(cards, key=lambda seat: not unknown.isdisjoint(cards[seat]))


def choices_in(history: History, habits: Habits = NO_HABITS) -> list[tuple[SeatView, Action]]:
    """For each action, what its player saw."""
    replayed, choices = history.hand.again(), []
    for action in history.hand.actions:
        choices.append((replayed.view(dict(habits), history.prizes), action))
        replayed.act(action)
    return choices


def _is_repeated(history: History, counted: set[int]) -> bool:
    if not (history.id and history.played and history.player in history.names):
        return False
    before = len(counted)
    counted.add(hash((history.id, history.played, history.names[history.player], history.finished)))
    return len(counted) == before


def _with_hand(statistics: Statistics, history: History) -> Statistics:
    hand, seat = history.hand, history.player
    if seat is None or seat not in hand.cards or not history.finished:
        return statistics
    return statistics.plus(hand.variant.id, tally_of(hand, seat), tournament=history.in_tournament)


def _row(found: SourceHand, own: bool, repeated: bool) -> Row:
    key, number, history, file = found
    if not isinstance(history, History):
        return Row(key, number, sys.intern(file), fault=str(history))
    hand, seat, unknown = history.hand, reviewed_seat(history), history.unknown
    stakes = _stakes(hand.variant, Money(history.unit, history.currency))
    board = [card for each in history.events if isinstance(each, Shared) for card in each.cards]
    sat_out = own and history.player is None
    cards = bytes(card.index for card in hand.cards[seat] if card not in unknown and not sat_out)
    won = (hand.stacks[seat] or 0) - (hand.began.stacks[seat] or 0)
    return Row(
        key,
        number,
        sys.intern(file),
        played=history.played,
        stakes=stakes,
        player="" if own or seat == history.player else sys.intern(history.names[seat]),
        cards=cards,
        board=bytes(card.index for card in board if card not in unknown),
        pot=sum(hand.put_in) + hand.began.carried,
        result=won if history.finished and not sat_out else None,
        has_choices=bool(cards and stakes.advised),
        repeated=repeated,
    )


@lru_cache(maxsize=256)
def _stakes(variant: Variant, money: Money) -> Stakes:
    small, large = variant.small_bet, variant.big_bet
    if not variant.is_limit:
        small, large = min([each for each in variant.blinds if each > 0], default=small), small
    amounts = "/".join(map(money, dict.fromkeys((small, large))))
    game = f"{game_name(variant.id)} {amounts}"
    return Stakes(game, money, variant.small_bet, advised=has_odds(variant))
