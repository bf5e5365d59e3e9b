"""A variant as the fields of a history, and back. Fields that PHH lacks begin with `_`."""

from collections.abc import Sequence

import msgspec

from cardsuite.core.documents import Count, Document, decode_record
from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.language import tr
from cardsuite.poker.histories.entries import checked, chips, is_unknown
from cardsuite.poker.histories.history import Amount
from cardsuite.poker.rules.draw_rules import DrawRules
from cardsuite.poker.rules.room import GAMES, Stakes, variant_of
from cardsuite.poker.rules.variant import FirstToBet, Variant

_DRAW = DrawRules().variant().id
_STANDARD_CODES = {"seven-stud": "F7S", "holdem": "FT", "holdem-100-200": "FT"}
_CODES = {game: _STANDARD_CODES.get(game, f"cardsuite:{game}") for game in (_DRAW, *GAMES)}
_MONEY = ("antes", "blinds_or_straddles", "bring_in", "small_bet", "big_bet", "starting_stacks")


class _DrawFields(msgspec.Struct, rename=lambda name: f"_{name}"):
    """Draw Poker's house rules."""

    check_raise: bool
    redeal: bool
    four_to_an_ace: bool
    last_raiser_starts: bool
    raises: Count


def _not_played() -> dict[str, str]:
    return {
        "NT": tr("no-limit Texas Hold'em"),
        "NS": tr("no-limit short-deck Hold'em"),
        "PO": tr("pot-limit Omaha"),
        "FO/8": tr("fixed-limit Omaha high-low, eight or better"),
        "F7S/8": tr("fixed-limit seven-card stud high-low, eight or better"),
        "FR": tr("fixed-limit razz"),
        "N2L1D": tr("no-limit deuce-to-seven lowball single draw"),
        "F2L3D": tr("fixed-limit deuce-to-seven lowball triple draw"),
        "FB": tr("fixed-limit badugi"),
    }


def fields_of(variant: Variant, players: int) -> Document:
    code = _CODES[variant.id]
    fields: Document = {
        "variant": code,
        "ante_trimming_status": not variant.dead_antes,
        "antes": _padded(variant.antes or [variant.ante] * players, players),
    }
    if variant.blinds:
        fields["blinds_or_straddles"] = _padded(variant.blinds, players)
    if variant.streets[0].up:
        fields["bring_in"] = variant.bring_in
    fields |= {"small_bet": variant.small_bet, "big_bet": variant.big_bet}
    if game_of({"variant": code}) != variant.id:
        fields["_game"] = variant.id
    if variant.suits_break_ties:
        fields["_suits_break_ties"] = True
    if variant.id == _DRAW:
        fields |= {
            "_medium_bet": variant.streets[0].bets[1],
            "_raises": variant.structure.raises,
            "_check_raise": variant.check_raise,
            "_redeal": variant.redeal_unopened,
            "_four_to_an_ace": variant.four_to_an_ace,
            "_last_raiser_starts": variant.streets[-1].first is FirstToBet.LAST_RAISER,
        }
    return fields


def game_of(fields: Document) -> str:
    code = decode_record(_required(fields, "variant"), str, "variant")
    if games := [game for game in _CODES if _CODES[game] == code]:
        return fields["_game"] if fields.get("_game") in games else games[0]
    if name := _not_played().get(code):
        fault = tr("it is a hand of {name} ({code}), which is not played here")
        raise BadInputError(fault.format(name=name, code=code))
    raise BadInputError(tr("its variant, {code}, is not played here", code=quoted(code)))


def money_in(fields: Document) -> list[Amount]:
    """Every known amount in the fields that a replay reads."""
    lists = {key: _listed(fields[key]) for key in (*_MONEY, "_carried_pot") if key in fields}
    lists["starting_stacks"] = [each for each in lists["starting_stacks"] if not is_unknown(each)]
    return [checked(key, value, signed=True) for key in lists for value in lists[key]]


def variant_in(fields: Document, players: int, unit: Amount) -> Variant:
    """The game with the file's own stakes. Only draw poker records a cap."""

    def amount(key: str) -> int:
        return chips(checked(key, _required(fields, key)), unit)

    def each(key: str, signed: bool = False) -> tuple[int, ...]:
        given = _required(fields, key)
        values = given if isinstance(given, list) else [given] * players
        if any(values[players:]):
            raise BadInputError(tr("{key} has more entries than there are players", key=key))
        return tuple(_padded([chips(checked(key, each, signed), unit) for each in values], players))

    game, small, big = game_of(fields), amount("small_bet"), amount("big_bet")
    if not (small and big):
        raise BadInputError(tr("small_bet and big_bet must be more than 0"))
    if game == _DRAW:
        rules = DrawRules(**msgspec.structs.asdict(decode_record(fields, _DrawFields)))
        rules = rules._replace(small_bet=small, medium_bet=amount("_medium_bet"), large_bet=big)
        variant = rules.variant()
    else:
        variant = variant_of(game, Stakes(small, big, big_blind=small))._replace(recorded=True)
    if variant.blinds:
        blinds = each("blinds_or_straddles", signed=True)
        variant = variant._replace(blinds=blinds if any(blinds[2:]) else blinds[:2])
    if variant.bring_in:
        variant = variant._replace(bring_in=amount("bring_in"))
        if variant.bring_in >= small:
            raise BadInputError(tr("bring_in must be less than small_bet"))
    antes = each("antes")
    return variant._replace(
        ante=min(antes),
        antes=antes if len(set(antes)) > 1 else (),
        dead_antes=not _flag(fields, "ante_trimming_status"),
        suits_break_ties=_flag(fields, "_suits_break_ties"),
    )


def _padded(amounts: Sequence[int], players: int) -> list[int]:
    return [amounts[player] if player < len(amounts) else 0 for player in range(players)]


def _listed(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]


def _required(fields: Document, key: str) -> object:
    if key not in fields:
        raise BadInputError(tr("{key} is missing", key=quoted(key)))
    return fields[key]


def _flag(fields: Document, key: str) -> bool:
    return decode_record(fields.get(key, False), bool, key)
