"""What `cardsuite poker rank` and `odds` print."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from cardsuite.core.cards import parse_cards, spell
from cardsuite.core.errors import BadInputError, quoted
from cardsuite.poker.equity.chances import by_kind, outcomes
from cardsuite.poker.rules.draw_rules import DrawRules
from cardsuite.poker.rules.draws import discard_fault, name_before_draw
from cardsuite.poker.rules.ranking import Cards, Kind, arranged, kind_of
from cardsuite.poker.rules.room import GAMES, usual_stakes, variant_of
from cardsuite.poker.rules.showdown import best_claims, claims_of, spade_ranking, value_so_far
from cardsuite.poker.rules.variant import Variant
from cardsuite.poker.rules.wording import full_name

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
    for text, hand in zip(texts, hands, strict=True):
        _check_size(text, hand, size, variant.id)
    parse_cards(spell(map(spell, [*hands, board])))  # Refuses a card that is in two places.
    down, claims = variant.down_places, {}
    for place, hand in enumerate(hands):
        up = tuple(card for dealt, card in enumerate(hand) if dealt not in down)
        claims[place] = claims_of(variant, hand, up, board)
    best = [high for high, *_ in claims.values() if high]
    lines = [f"{spell(arranged(each.cards))}  {full_name(variant, each.value)}" for each in best]
    winners = list(best_claims(claims, 0))
    if len(hands) > 1:
        for place in winners:
            lines[place] += "  (wins)" if len(winners) == 1 else "  (ties)"
    kinds = [kind_of(each.value).label for each in best]
    data: dict[str, object] = {"hands": kinds, "winners": winners}
    if spade_ranking(variant):
        data["spade"] = None
        for place, spade in best_claims(claims, -1).items():
            data["spade"] = {"hand": place, "card": spell(spade.cards)}
            lines[place] += f"  ({spell(spade.cards)} takes half)"
    return Report(data, lines)


def odds(text: str, discard: str, variant_id: str = "draw", board_text: str = "") -> Report:
    cards, thrown, board = parse_cards(text), parse_cards(discard), parse_cards(board_text)
    variant, _ = table_for(variant_id)
    if variant.discards:
        _check_size(text, cards, _hand_size(variant, board), variant.id)
        if fault := discard_fault(cards, thrown, variant.discards, variant.four_to_an_ace):
            raise BadInputError(fault)
        name, counts = name_before_draw(cards).label, by_kind(outcomes(cards, thrown))
    elif thrown:
        raise BadInputError(f"{variant.id} has no draw, so it takes no --discard")
    else:
        name, counts = _to_come(variant, cards, board)
    total = sum(counts.values())
    ways = f"discarding {spell(thrown)}: {total:,} draws" if thrown else "standing pat"
    lines = [
        f"{name}, {ways}" if variant.discards else f"{name}: {total:,} ways to end",
        f"{'':16}{'Draws':>10}{'Chance':>10}{'Exactly':>16}{'At least':>16}",
    ]
    for (kind, count), or_better in zip(counts.items(), accumulate(counts.values()), strict=True):
        lines.append(
            f"{kind.label:16}{count:10,}{count / total:10.3%}"
            f"{_against(count, total):>16}{_against(or_better, total):>16}"
        )
    named = {kind.label: count for kind, count in counts.items()}
    return Report({"name": name, "total": total, "counts": named}, lines)


def _to_come(variant: Variant, cards: Cards, board: Cards) -> tuple[str, dict[Kind, int]]:
    """What a hand is now, and the ways for it to end as each kind."""
    from cardsuite.poker.equity.prospects import prospects

    dealt = [(street.down + street.up, street.shared) for street in variant.streets]
    stages = list(accumulate(dealt, lambda a, b: (a[0] + b[0], a[1] + b[1])))
    if (len(cards), len(board)) not in stages:
        held = f"{len(cards)} cards and a board of {len(board)}"
        raise BadInputError(f"in {variant.id}, nobody holds {held}")
    parse_cards(spell(cards + board))  # Refuses a card that is in two places.
    rows = prospects(variant, cards, board, [()], ()).rows
    name = kind_of(value_so_far(variant, cards, board)).label
    return name, {row.kind: row.exactly for row in rows}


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
