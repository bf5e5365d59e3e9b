"""What `cardsuite poker rank` and `odds` print."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from cardsuite.core.cards import Card, parse_cards, spell
from cardsuite.core.errors import BadInputError, quoted
from cardsuite.poker.equity.chances import Chance, chances
from cardsuite.poker.rules.draw_rules import DrawRules
from cardsuite.poker.rules.draws import discard_fault, name_before_draw
from cardsuite.poker.rules.lowball import AceToFive, low_value
from cardsuite.poker.rules.ranking import Cards, arranged, fives, kind_of
from cardsuite.poker.rules.room import GAMES, usual_stakes, variant_of
from cardsuite.poker.rules.showdown import best_claims, claims_of, spade_ranking, value_so_far
from cardsuite.poker.rules.variant import Variant
from cardsuite.poker.rules.wording import full_name, kind_name

_RULES = DrawRules()
_WITH_A_BOARD = {2: "holdem", 4: "omaha"}
"""The game that is meant by hands of this size, if none is named."""
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven")


class Report(NamedTuple):
    """What a command prints."""

    data: dict[str, object]
    """For `--json`."""
    lines: list[str]
    """For people."""


def table_for(id: str) -> tuple[Variant, int]:
    """A variant at its usual stakes, and the stack that goes with them."""
    draw = _RULES.variant()
    if id == draw.id:
        return draw, _RULES.cash
    if id not in GAMES:
        known = ", ".join([draw.id, *GAMES])
        raise BadInputError(f"{quoted(id)} is not a poker variant: choose from {known}")
    return variant_of(id), usual_stakes(id).stack


def rank(texts: Sequence[str], variant_id: str | None, board_text: str | None) -> Report:
    hands, board = [parse_cards(text) for text in texts], parse_cards(board_text or "")
    if variant_id is None:
        variant_id = _WITH_A_BOARD.get(len(hands[0]), "draw") if board else "draw"
    variant, _ = table_for(variant_id)
    size = _hand_size(variant, board)
    low_game = isinstance(variant.rankings[0], AceToFive)
    for text, hand in zip(texts, hands, strict=True):
        if not (low_game and len(hand) == 5):  # A low is usually quoted by its five cards.
            _check_size(text, hand, size, variant.id)
    parse_cards(spell(map(spell, [*hands, board])))  # Refuses a card that is in two places.
    down, claims = variant.down_places, {}
    for place, hand in enumerate(hands):
        up = tuple(card for dealt, card in enumerate(hand) if dealt not in down)
        claims[place] = claims_of(variant, hand, up, board)
    best = [first for first, *_ in claims.values() if first]
    lines = [
        f"{spell(_low_order(each.cards) if low_game else arranged(each.cards))}"
        f"  {full_name(variant, each.value)}"
        for each in best
    ]
    winners = list(best_claims(claims, 0))
    if len(hands) > 1:
        for place in winners:
            lines[place] += "  (wins)" if len(winners) == 1 else "  (ties)"
    names = [
        full_name(variant, each.value) if low_game else kind_of(each.value).label for each in best
    ]
    data: dict[str, object] = {"hands": names, "winners": winners}
    if spade_ranking(variant):
        data["spade"] = None
        for place, spade in best_claims(claims, -1).items():
            data["spade"] = {"hand": place, "card": spell(spade.cards)}
            lines[place] += f"  ({spell(spade.cards)} takes half)"
    elif len(variant.rankings) > 1:
        lows = [low and full_name(variant, low.value, 1) for _, low in claims.values()]
        low_winners = list(best_claims(claims, 1))
        data |= {"lows": lows, "low_winners": low_winners}
        for place, name in enumerate(lows):
            lines[place] += f"  {name or 'no low'}"
            if place in low_winners and len(hands) > 1:
                lines[place] += "  (wins low)" if len(low_winners) == 1 else "  (ties low)"
    return Report(data, lines)


def odds(text: str, discard: str, variant_id: str = "draw", board_text: str = "") -> Report:
    cards, thrown, board = parse_cards(text), parse_cards(discard), parse_cards(board_text)
    variant, _ = table_for(variant_id)
    if not variant.discards:
        if thrown:
            raise BadInputError(f"{variant.id} has no draw, so it takes no --discard")
        return _to_come(variant, cards, board)
    _check_size(text, cards, _hand_size(variant, board), variant.id)
    if fault := discard_fault(cards, thrown, variant.discards, variant.four_to_an_ace):
        raise BadInputError(fault)
    held, rows = name_before_draw(cards), chances(cards, thrown, opponents=0)
    total = rows[0].total
    ways = f"discarding {spell(thrown)}: {total:,} draws" if thrown else "standing pat"
    lines = [f"{kind_name(variant, held)}, {ways}", *_table(variant, rows)]
    return Report({"name": held.label, "total": total, "counts": _counts(rows)}, lines)


def _to_come(variant: Variant, cards: Cards, board: Cards) -> Report:
    """What a hand is now, and the ways for it to end as each kind of hand and of low."""
    from cardsuite.poker.equity.prospects import prospects

    dealt = [(street.down + street.up, street.shared) for street in variant.streets]
    stages = list(accumulate(dealt, lambda a, b: (a[0] + b[0], a[1] + b[1])))
    if (len(cards), len(board)) not in stages:
        held = f"{len(cards)} cards and a board of {len(board)}"
        raise BadInputError(f"in {variant.id}, nobody holds {held}")
    parse_cards(spell(cards + board))  # Refuses a card that is in two places.
    highs, _, lows, _ = prospects(variant, cards, board, [()], ())
    if highs:
        kind = kind_of(value_so_far(variant, cards, board))
        name, in_words = kind.label, kind_name(variant, kind)
    else:
        name = in_words = full_name(variant, max(map(low_value, fives(cards, ()) or [cards])))
    rows = highs or lows
    data = {"name": name, "total": rows[0].total, "counts": _counts(rows)}
    lines = [f"{in_words}: {rows[0].total:,} ways to end", *_table(variant, [*highs, *lows])]
    return Report(data | {"lows": _counts(lows)} if highs and lows else data, lines)


def _counts(rows: Sequence[Chance]) -> dict[str, int]:
    return {row.kind.label: row.exactly for row in rows}


def _table(variant: Variant, rows: Sequence[Chance]) -> list[str]:
    lines = [f"{'':16}{'Draws':>10}{'Chance':>10}{'Exactly':>16}{'At least':>16}"]
    for row in rows:
        lines.append(
            f"{row.name(variant):16}{row.exactly:10,}{row.exactly / row.total:10.3%}"
            f"{_against(row.exactly, row.total):>16}{_against(row.at_least, row.total):>16}"
        )
    return lines


def _low_order(cards: Cards) -> list[Card]:
    return sorted(cards, key=lambda card: card.rank, reverse=True)


def _hand_size(variant: Variant, board: Cards) -> int:
    size = variant.hand_size
    if variant.board_size and not 3 <= len(board) <= variant.board_size:
        raise BadInputError(f"{variant.id} needs a --board of 3 to 5 cards, not {len(board)}")
    if variant.board_size or not board:
        return size
    if size == 7 and len(board) == 1:  # The last card is shared when the pack runs short.
        return 6
    raise BadInputError(f"{variant.id} has no shared cards, so it takes no --board")


def _check_size(text: str, cards: Cards, size: int, game: str) -> None:
    if len(cards) != size:
        raise BadInputError(
            f"in {game}, a hand is {_NUMBERS[size]} cards, and {quoted(text)} has {len(cards)}"
        )


def _against(count: int, total: int) -> str:
    if count == total:
        return "certain"
    ratio = (total - count) / count
    return f"{ratio:,.1f} to 1" if ratio >= 1 else f"1 to {1 / ratio:,.1f}"
