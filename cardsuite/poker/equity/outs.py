"""A hand's draws, and the cards that complete them. Plain Python, and quick."""

from collections.abc import Iterable, Iterator, Set
from math import comb
from typing import NamedTuple

from cardsuite.core.cards import PACK, RANKS, SUITS, card_of
from cardsuite.core.language import spoken, tr, trn
from cardsuite.core.memos import memo
from cardsuite.poker.rules.lowball import AceToFive, low_value
from cardsuite.poker.rules.ranking import Cards, Kind, high_rank, kind_of, rank_symbol
from cardsuite.poker.rules.showdown import HighHand, value_so_far
from cardsuite.poker.rules.variant import Variant
from cardsuite.poker.rules.wording import SUIT_SYMBOLS

_STRAIGHTS = [{(lowest + step) % len(RANKS) for step in range(5)} for lowest in range(10)]
"""The ranks of each, upwards."""
_EIGHT, _NINE = 7, 8


class HandDraw(NamedTuple):
    """Something better that the cards to come may make of a hand."""

    name: str
    outs: Cards = ()
    """The unseen cards that complete it; none if it needs more than one."""
    low: bool = False
    of_a_suit: bool = False

    @property
    def wanted(self) -> list[str]:
        """The suit or the ranks of the outs, as symbols."""
        if self.of_a_suit:
            return [SUIT_SYMBOLS[self.outs[0].suit]]
        ranks = sorted(_ranks(self.outs), key=lambda rank: rank if self.low else rank or len(RANKS))
        return list(map(rank_symbol, ranks))


def draws_of(variant: Variant, own: Cards, board: Cards, seen: Cards = ()) -> list[HandDraw]:
    """For a game that `has_odds`; in a draw game, as before the draw. `seen` are no outs."""
    return _named_draws(variant, own, board, seen, spoken())


@memo(64)
def _named_draws(
    variant: Variant, own: Cards, board: Cards, seen: Cards, _language: str
) -> list[HandDraw]:
    to_come = cards_to_come(variant, own, board)
    if not to_come or (variant.board_size and not board):
        return []
    unseen = tuple(card for card in PACK if card not in own + board + seen)
    draws: list[HandDraw] = []
    for ranking in variant.rankings:
        if isinstance(ranking, HighHand):
            draws += _high_draws(variant, own, board, unseen)
        elif isinstance(ranking, AceToFive) and variant.board_size:
            draws += _low_draw_with_a_board(variant, ranking, own, board, unseen)
        elif isinstance(ranking, AceToFive):
            draws += _stud_low_draw(ranking, own, unseen, to_come)
    return draws


def cards_to_come(variant: Variant, own: Cards, board: Cards) -> int:
    """In a draw game, the one that a draw to a straight or a flush takes."""
    return 1 if variant.discards else variant.hand_size + variant.board_size - len(own + board)


def chance_of_an_out(outs: int, unseen: int, cards: int) -> float:
    """That at least one is among so many cards."""
    return 1 - comb(unseen - outs, cards) / comb(unseen, cards)


def count_outs(draws: Iterable[HandDraw]) -> int:
    """A card that completes two of them counts once."""
    return len({card for draw in draws for card in draw.outs})


def with_outs(draws: list[HandDraw]) -> str:
    names, outs = ", ".join(draw.name for draw in draws), count_outs(draws)
    if not outs:
        return names
    return trn("{draws} ({count} out)", "{draws} ({count} outs)", outs, draws=names)


def _high_draws(variant: Variant, own: Cards, board: Cards, unseen: Cards) -> Iterator[HandDraw]:
    kind, ranks = kind_of(value_so_far(variant, own, board)), _ranks(own)
    if len(own) == 3 and variant.hand_size == 7:
        if len({card.suit for card in own}) == 1:
            yield HandDraw(tr("three to a flush"))
        if any(ranks == {rank, rank + 1, (rank + 2) % len(RANKS)} for rank in range(1, 12)):
            yield HandDraw(tr("three to a straight"))
        return
    if kind < Kind.FLUSH:
        yield from _flush_draws(variant, own, board, unseen)
    if kind < Kind.STRAIGHT:
        wanted = [
            rank
            for rank in range(len(RANKS))
            if _makes_own_straight(variant, ranks, _ranks(board), rank)
        ]
        if outs := tuple(card for card in unseen if card.rank in wanted):
            yield HandDraw(tr("straight draw") if len(wanted) > 1 else tr("gutshot"), outs)


def _flush_draws(variant: Variant, own: Cards, board: Cards, unseen: Cards) -> Iterator[HandDraw]:
    for suit in range(len(SUITS)):
        mine, shared, outs = (
            tuple(card for card in cards if card.suit == suit) for cards in (own, board, unseen)
        )
        used = variant.own_cards or len(mine)
        if outs and 0 < used <= len(mine) and used + len(shared) == 4:
            nut = board and max(mine + outs, key=high_rank) in mine
            yield HandDraw(tr("nut flush draw") if nut else tr("flush draw"), outs, of_a_suit=True)


def _makes_own_straight(variant: Variant, own: Set[int], board: Set[int], rank: int) -> bool:
    """Whether one more card makes a straight, and a higher one than everyone then has."""
    shared = board | {rank}
    for straight in reversed(_STRAIGHTS):
        needed = straight - shared
        if not variant.own_cards:
            if needed <= own:
                return bool(needed)
        elif needed <= own and len(needed) <= variant.own_cards <= len(straight & own):
            return True
    return False


def _low_draw_with_a_board(
    variant: Variant, ranking: AceToFive, own: Cards, board: Cards, unseen: Cards
) -> Iterator[HandDraw]:
    if ranking.claim(variant, own, (), board):
        return
    fours = {}
    for rank in range(len(RANKS)):
        if low := ranking.claim(variant, own, (), (*board, card_of(rank, 0))):
            fours[rank] = [card for card in low.cards if card.rank != rank]
    if outs := tuple(card for card in unseen if card.rank in fours):
        yield _low_draw(_ranks(tuple(max(fours.values(), key=low_value))), outs)


def _stud_low_draw(
    ranking: AceToFive, own: Cards, unseen: Cards, to_come: int
) -> Iterator[HandDraw]:
    """In Razz, high cards are named only if the low cannot do without them."""
    held, fewest = sorted(_ranks(own)), max(3, 5 - to_come)
    good = [rank for rank in held if rank < (ranking.qualifier or _NINE + 1)]
    if ranking.qualifier and not fewest <= len(good) < 5:
        return
    kept = held[: min(max(len(good), fewest), 4)]
    if len(kept) < 4:
        if len(kept) + to_come >= 5:
            yield _low_draw(set(kept), ())
        return
    worst = max(kept[-1], _EIGHT)
    to_beat = held[4] if len(held) > 4 else len(RANKS)
    wanted = [rank for rank in range(min(worst + 1, to_beat)) if rank not in held]
    if outs := tuple(card for card in unseen if card.rank in wanted):
        yield _low_draw(set(kept), outs)


def _low_draw(ranks: Set[int], outs: Cards) -> HandDraw:
    downwards = "-".join(map(rank_symbol, sorted(ranks, reverse=True)))
    return HandDraw(tr("{ranks} low draw", ranks=downwards), outs, low=True)


def _ranks(cards: Cards) -> set[int]:
    return {card.rank for card in cards}
