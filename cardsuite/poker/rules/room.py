"""The games of the poker room, and their stakes."""

from typing import NamedTuple

from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.memos import memo
from cardsuite.poker.rules.lowball import AceToFive
from cardsuite.poker.rules.ranking import Kind, least_value
from cardsuite.poker.rules.showdown import HighHand, SpadeDown
from cardsuite.poker.rules.variant import FirstToBet, FixedLimit, NoLimit, PotLimit, Street, Variant

MOST_SEATS = 10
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


def with_structure(game: Variant, structure: NoLimit | PotLimit, stakes: Stakes) -> Variant:
    """A limit game as no-limit or pot-limit, in which the least bet is always the big blind."""
    streets = tuple(street._replace(bets=(stakes.big_blind,)) for street in game.streets)
    return game._replace(structure=structure, streets=streets)


def hi_lo(game: Variant) -> Variant:
    """A high game with half of each pot for a low of Eight or better."""
    return game._replace(rankings=(*game.rankings, AceToFive(qualifier=8)), pots_apart=True)


@memo(16)
def _games(stakes: Stakes) -> dict[str, Variant]:
    """Every game by its id. All have table stakes, and those at limit four bets to a round."""
    small, big, high = (stakes.small_bet,), (stakes.big_bet,), HighHand()
    limit = Variant("", FixedLimit(raises=3), streets=(), rankings=(high,), table_stakes=True)

    streets = Street(small, down=5), Street(big, discards=5)
    draw = limit._replace(streets=streets, ante=stakes.ante)
    jacks = least_value(Kind.PAIR, _JACK)

    door = Street(small, down=1, up=1, first=FirstToBet.LOWEST_SHOWING)
    small_up = Street(small, up=1, first=FirstToBet.BEST_SHOWING)
    big_up = Street(big, up=1, first=FirstToBet.BEST_SHOWING)
    big_down = Street(big, down=1, first=FirstToBet.BEST_SHOWING)
    stud = limit._replace(ante=stakes.ante, bring_in=stakes.bring_in)
    seven_stud = stud._replace(streets=(door._replace(down=2), small_up, big_up, big_up, big_down))

    hole = Street(small, down=2, first=FirstToBet.AFTER_THE_BLINDS)
    board = Street(small, shared=3), Street(big, shared=1), Street(big, shared=1)
    holdem = limit._replace(streets=(hole, *board), blinds=(stakes.small_blind, stakes.big_blind))
    omaha = holdem._replace(streets=(hole._replace(down=4), *board), own_cards=2)

    later = [each._replace(first=FirstToBet.BEST_LOW_SHOWING) for each in seven_stud.streets[1:]]
    razz_streets = door._replace(down=2, first=FirstToBet.HIGHEST_SHOWING), *later

    return {
        "five-draw": draw,
        "jacks-or-better": draw._replace(openers=jacks, redeal_unopened=True),
        "five-stud": stud._replace(streets=(door, small_up, big_up, big_up)),
        "seven-stud": seven_stud,
        "chicago-high": seven_stud._replace(rankings=(high, SpadeDown(high=True))),
        "chicago-low": seven_stud._replace(rankings=(high, SpadeDown(high=False))),
        "holdem": holdem,
        "omaha": omaha,
        "omaha-hi-lo": hi_lo(omaha),
        "stud-hi-lo": hi_lo(seven_stud),
        "razz": seven_stud._replace(streets=razz_streets, rankings=(AceToFive(),)),
        "no-limit-holdem": with_structure(holdem, NoLimit(), stakes),
        "pot-limit-omaha": with_structure(omaha, PotLimit(), stakes),
        _HIGH_STAKES: holdem,
    }


GAMES = tuple(_games(Stakes()))
VARIANTS = tuple(game for game in GAMES if game != _HIGH_STAKES)
"""Those that differ in their rules."""
LIMIT_VARIANTS = tuple(game for game in VARIANTS if _games(Stakes())[game].is_limit)
"""Those from which a dealer chooses."""


def usual_stakes(game: str) -> Stakes:
    return Stakes().times(10 if game == _HIGH_STAKES else 1)


def variant_of(game: str, stakes: Stakes | None = None) -> Variant:
    if game not in GAMES:
        raise BadInputError(f"{quoted(game)} is not a poker game: choose from {', '.join(GAMES)}")
    return _games(stakes or usual_stakes(game))[game]._replace(id=game)


def seats_for(variant: Variant) -> range:
    """How many may play."""
    most = MOST_SEATS if variant.board_size else 8 if variant.table_stakes else 6
    return range(2, most + 1)
