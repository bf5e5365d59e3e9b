"""A variant as the fields of a history, and back. Fields that PHH lacks begin with `_`."""

from collections.abc import Sequence

import msgspec

from cardsuite.core.documents import Count, Document, decode_record
from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.language import tr
from cardsuite.poker.histories.history import Amount, chips
from cardsuite.poker.histories.phh.notation import checked, is_unknown
from cardsuite.poker.rules.draw_rules import DrawRules
from cardsuite.poker.rules.recorded_games import recorded_variant
from cardsuite.poker.rules.room import GAMES
from cardsuite.poker.rules.variant import FirstToBet, Variant

_DRAW = DrawRules().variant().id
_STANDARD = {
    "FT": "holdem",
    "NT": "no-limit-holdem",
    "NS": "short-deck",
    "PO": "pot-limit-omaha",
    "FO/8": "omaha-hi-lo",
    "F7S": "seven-stud",
    "F7S/8": "stud-hi-lo",
    "FR": "razz",
    "N2L1D": "single-draw",
    "F2L3D": "triple-draw",
    "FB": "badugi",
}
_WITH_MIN_BET = [game for code, game in _STANDARD.items() if not code.startswith("F")]
_CODES = {game: code for code, game in _STANDARD.items()} | {"holdem-100-200": "FT"}
_CODES |= {game: f"cardsuite:{game}" for game in (_DRAW, *GAMES) if game not in _CODES}
_GAMES = {code: game for game, code in _CODES.items()} | _STANDARD
_MONEY = (
    *("antes", "blinds_or_straddles", "bring_in", "small_bet", "big_bet", "min_bet"),
    *("starting_stacks", "_carried_pot"),
)


class _DrawFields(msgspec.Struct, rename=lambda name: f"_{name}"):
    """Draw Poker's house rules."""

    check_raise: bool
    redeal: bool
    four_to_an_ace: bool
    last_raiser_starts: bool
    raises: Count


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
    if variant.is_limit:
        fields |= {"small_bet": variant.small_bet, "big_bet": variant.big_bet}
    else:
        fields["min_bet"] = variant.small_bet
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
    if code not in _GAMES:
        raise BadInputError(tr("its variant, {code}, is not played here", code=quoted(code)))
    game = fields.get("_game")
    return game if isinstance(game, str) and _CODES.get(game) == code else _GAMES[code]


def money_in(fields: Document) -> list[Amount]:
    """Every known amount in the fields that a replay reads."""
    lists = {key: _listed(fields[key]) for key in _MONEY if key in fields}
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
        amounts = [chips(checked(key, each, signed), unit) if each else 0 for each in values]
        return tuple(_padded(amounts, players))

    game = game_of(fields)
    bets = ("min_bet", "min_bet") if game in _WITH_MIN_BET else ("small_bet", "big_bet")
    small, big = map(amount, bets)
    if not (small and big):
        raise BadInputError(tr("{key} must be more than 0", key=bets[bool(small)]))
    if game == _DRAW:
        rules = DrawRules(**msgspec.structs.asdict(decode_record(fields, _DrawFields)))
        rules = rules._replace(small_bet=small, medium_bet=amount("_medium_bet"), large_bet=big)
        variant = rules.variant()
    else:
        variant = recorded_variant(game, small, big)
    blinds = list(each("blinds_or_straddles", signed=True)) if variant.blinds else []
    while len(blinds) > 1 and not blinds[-1]:
        blinds.pop()
    if (bring_in := variant.bring_in and amount("bring_in")) >= small:
        raise BadInputError(tr("bring_in must be less than small_bet"))
    antes = each("antes")
    return variant._replace(
        blinds=tuple(blinds),
        bring_in=bring_in,
        ante=min(antes),
        antes=antes if len(set(antes)) > 1 else (),
        dead_antes=not _flag(fields, "ante_trimming_status"),
        suits_break_ties=_flag(fields, "_suits_break_ties"),
    )


def _padded(amounts: Sequence[int], players: int) -> list[int]:
    return [*amounts[:players], *[0] * (players - len(amounts))]


def _listed(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]


def _required(fields: Document, key: str) -> object:
    if key not in fields:
        raise BadInputError(tr("{key} is missing", key=quoted(key)))
    return fields[key]


def _flag(fields: Document, key: str) -> bool:
    return decode_record(fields.get(key, False), bool, key)
