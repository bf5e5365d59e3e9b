"""What `cardsuite poker rank`, `odds` and `match` print."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from cardsuite.cli.progress import with_progress
from cardsuite.core.cards import parse_cards, spell
from cardsuite.core.errors import BadInputError, quoted
from cardsuite.poker.match import SEATS, play_hands, results, winnings
from cardsuite.poker.opponents.character import Opponent
from cardsuite.poker.opponents.roster import BASELINES, opponent
from cardsuite.poker.rules.discards import discard_fault
from cardsuite.poker.rules.draw_rules import DrawRules
from cardsuite.poker.rules.draws import name_before_draw
from cardsuite.poker.rules.odds import by_kind, outcomes
from cardsuite.poker.rules.ranking import Cards, arranged, described, kind_of, value
from cardsuite.poker.rules.variant import Variant

_RULES = DrawRules()


class Report(NamedTuple):
    data: dict[str, object]
    """For `--json`."""
    lines: list[str]
    """For people."""


def rank(texts: Sequence[str], variant_id: str, board: str | None) -> Report:
    variant = _variant(variant_id)
    if board is not None:
        raise BadInputError(f"{variant.id} has no shared cards, so it takes no --board")
    hands = [_hand(text) for text in texts]
    parse_cards(spell(map(spell, hands)))  # Refuses a card that is in two hands.
    values = [value(hand) for hand in hands]
    winners = [place for place, worth in enumerate(values) if worth == max(values)]
    verdict = "" if len(hands) == 1 else "  (wins)" if len(winners) == 1 else "  (ties)"
    return Report(
        {"hands": [kind_of(worth).label for worth in values], "winners": winners},
        [
            f"{spell(arranged(hand))}  {described(worth)}{verdict * (worth == max(values))}"
            for hand, worth in zip(hands, values, strict=True)
        ],
    )


def odds(text: str, discard: str) -> Report:
    cards, thrown, variant = _hand(text), parse_cards(discard), _RULES.variant()
    if fault := discard_fault(cards, thrown, variant.streets[-1].discards, variant.four_to_an_ace):
        raise BadInputError(fault)
    name, counts = name_before_draw(cards).label, by_kind(outcomes(cards, thrown))
    total = sum(counts.values())
    lines = [
        f"{name}, discarding {spell(thrown)}: {total:,} draws"
        if thrown
        else f"{name}, standing pat",
        f"{'':16}{'Draws':>8}{'Chance':>10}{'Exactly':>16}{'At least':>16}",
    ]
    for (kind, count), or_better in zip(counts.items(), accumulate(counts.values()), strict=True):
        lines.append(
            f"{kind.label:16}{count:8,}{count / total:10.3%}"
            f"{_against(count, total):>16}{_against(or_better, total):>16}"
        )
    named = {kind.label: count for kind, count in counts.items()}
    return Report({"name": name, "total": total, "counts": named}, lines)


def match(variant_id: str, names: Sequence[str], hands: int, seed: int | None) -> Report:
    variant, players = _variant(variant_id), [_player(name) for name in names]
    if len(players) not in SEATS:
        raise BadInputError(f"a match takes {SEATS[0]} to {SEATS[-1]} seats, not {len(players)}")
    if hands < 1:
        raise BadInputError(f"--hands must be at least 1, not {hands}")
    played = with_progress(play_hands(variant, _RULES.cash, players, hands, seed), hands, "hands")
    seats = list(zip(names, results(map(winnings, played), len(players), hands), strict=True))
    lines = [
        f"Small bets won per hand, with standard errors, over {hands:,} hand{'s' * (hands > 1)}"
    ]
    for name, (mean, error) in seats:
        spread = "" if error is None else f" +/- {error:.3f}"
        lines.append(f"{name:{max(map(len, names))}}  {mean:+8.3f}{spread}")
    listed = [{"name": name, **result._asdict()} for name, result in seats]
    return Report({"hands": hands, "seats": listed}, lines)


def _variant(id: str) -> Variant:
    variant = _RULES.variant()
    if id != variant.id:
        raise BadInputError(f"{quoted(id)} is not a poker variant: the only one is {variant.id}")
    return variant


def _hand(text: str) -> Cards:
    cards = parse_cards(text)
    if len(cards) != 5:
        raise BadInputError(f"a hand is five cards, and {quoted(text)} has {len(cards)}")
    return cards


def _player(name: str) -> Opponent:
    skill, styled, style = name.lower().partition("/")
    if styled and skill in BASELINES:
        raise BadInputError(f"{quoted(name)} is not a seat: {skill} takes no style")
    return opponent(skill, style) if styled else opponent(skill)


def _against(count: int, total: int) -> str:
    if count == total:
        return "certain"
    ratio = (total - count) / count
    return f"{ratio:,.1f} to 1" if ratio >= 1 else f"1 to {1 / ratio:,.1f}"
