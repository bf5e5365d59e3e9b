"""The games of the poker room, each a declaration, and their stakes."""

from collections.abc import Callable
from typing import NamedTuple

from cardsuite.core.errors import BadInputError, quoted
from cardsuite.poker.rules.ranking import Kind, least_value
from cardsuite.poker.rules.showdown import HighHand, SpadeDown
from cardsuite.poker.rules.variant import FirstToBet, FixedLimit, Street, Variant

SEATS = range(2, 9)
_DRAW_SEATS = range(2, 7)
_JACK = 11
_HIGH_STAKES = "holdem-100-200"


class Stakes(NamedTuple):
    """What a table of the poker room plays for."""

    small_bet: int = 10
    big_bet: int = 20
    small_blind: int = 5
    big_blind: int = 10
    ante: int = 2
    bring_in: int = 3
    stack: int = 1000

    def times(self, scale: int) -> "Stakes":
        return Stakes(*(amount * scale for amount in self))


def _limit_game(stakes: Stakes, small: tuple[Street, ...], big: tuple[Street, ...]) -> Variant:
    """Table stakes and four bets to a round, with the streets of the small bet and of the big."""
    streets = [street._replace(bets=(stakes.small_bet,)) for street in small]
    streets += [street._replace(bets=(stakes.big_bet,)) for street in big]
    return Variant(
        id="",
        structure=FixedLimit(raises=3),
        streets=tuple(streets),
        rankings=(HighHand(),),
        table_stakes=True,
    )


def five_draw(stakes: Stakes) -> Variant:
    game = _limit_game(stakes, (Street((), down=5),), (Street((), discards=5),))
    return game._replace(ante=stakes.ante)


def jacks_or_better(stakes: Stakes) -> Variant:
    return five_draw(stakes)._replace(openers=least_value(Kind.PAIR, _JACK), redeal_unopened=True)


_UP = Street((), up=1, first=FirstToBet.BEST_SHOWING)


def _stud(stakes: Stakes, down: int, later: tuple[Street, ...]) -> Variant:
    door = Street((), down=down, up=1, first=FirstToBet.LOWEST_SHOWING)
    game = _limit_game(stakes, (door, _UP), later)
    return game._replace(ante=stakes.ante, bring_in=stakes.bring_in)


def five_stud(stakes: Stakes) -> Variant:
    return _stud(stakes, 1, (_UP, _UP))


def seven_stud(stakes: Stakes) -> Variant:
    return _stud(stakes, 2, (_UP, _UP, _UP._replace(up=0, down=1)))


def chicago_high(stakes: Stakes) -> Variant:
    return seven_stud(stakes)._replace(rankings=(HighHand(), SpadeDown(high=True)))


def chicago_low(stakes: Stakes) -> Variant:
    return seven_stud(stakes)._replace(rankings=(HighHand(), SpadeDown(high=False)))


def holdem(stakes: Stakes, down: int = 2) -> Variant:
    hole = Street((), down=down, first=FirstToBet.AFTER_THE_BLINDS)
    flop, one_more = Street((), shared=3), Street((), shared=1)
    game = _limit_game(stakes, (hole, flop), (one_more, one_more))
    return game._replace(blinds=(stakes.small_blind, stakes.big_blind))


def omaha(stakes: Stakes) -> Variant:
    return holdem(stakes, down=4)._replace(own_cards=2)


_DECLARED: dict[str, Callable[[Stakes], Variant]] = {
    "five-draw": five_draw,
    "jacks-or-better": jacks_or_better,
    "five-stud": five_stud,
    "seven-stud": seven_stud,
    "chicago-high": chicago_high,
    "chicago-low": chicago_low,
    "holdem": holdem,
    "omaha": omaha,
    _HIGH_STAKES: holdem,
}
GAMES = tuple(_DECLARED)
VARIANTS = tuple(game for game in GAMES if game != _HIGH_STAKES)
"""Those that differ in their rules, from which a dealer chooses."""


def usual_stakes(game: str) -> Stakes:
    return Stakes().times(10 if game == _HIGH_STAKES else 1)


def variant_of(game: str, stakes: Stakes | None = None) -> Variant:
    if game not in _DECLARED:
        raise BadInputError(f"{quoted(game)} is not a poker game: choose from {', '.join(GAMES)}")
    return _DECLARED[game](stakes or usual_stakes(game))._replace(id=game)


def seats_for(variant: Variant) -> range:
    """How many may play."""
    return SEATS if variant.id in GAMES else _DRAW_SEATS
