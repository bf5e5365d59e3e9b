"""The games of hand histories: those of the poker room, and others that are only replayed."""

from typing import NamedTuple

from cardsuite.core.cards import ACE, PACK
from cardsuite.core.memos import memo
from cardsuite.poker.rules.lowball import Badugi, DeuceToSeven
from cardsuite.poker.rules.ranking import Cards, Kind, described, fives, kind_of, value
from cardsuite.poker.rules.room import GAMES, Stakes, hi_lo, variant_of, with_structure
from cardsuite.poker.rules.variant import NO_HAND, Claim, NoLimit, PotLimit, Street, Variant

_SIX = 5
SHORT_DECK = tuple(card for card in PACK if card.rank == ACE or card.rank >= _SIX)
_LOWEST_STRAIGHT = 0xE9876, 0x98765
"""The ranks in the value of A-9-8-7-6, with the Ace high and with it low."""
_PLACES = {Kind.FULL_HOUSE: Kind.FLUSH, Kind.FLUSH: Kind.FULL_HOUSE}


class ShortDeckHigh(NamedTuple):
    """The highest five cards, where a flush beats a full house and A-6-7-8-9 is a straight."""

    name: str = "short deck"

    def claim(self, variant: Variant, own: Cards, up: Cards, board: Cards) -> Claim:
        claims = map(self._claim, fives(own, board))
        return max(claims, key=lambda claim: claim.strength, default=NO_HAND)

    def described(self, value: int) -> str:
        return described(value)

    def _claim(self, five: Cards) -> Claim:
        worth, (ace_high, ace_low) = value(five), _LOWEST_STRAIGHT
        if worth & 0xFFFFF == ace_high:
            kind = Kind.STRAIGHT_FLUSH if kind_of(worth) is Kind.FLUSH else Kind.STRAIGHT
            worth = kind << 20 | ace_low
        kind = kind_of(worth)
        return Claim((_PLACES.get(kind, kind), worth), five, worth)


def _not_dealt(stakes: Stakes) -> dict[str, Variant]:
    holdem, omaha = variant_of("holdem", stakes), variant_of("omaha", stakes)
    hole, *board = holdem.streets

    def draws(size: int, *bets: int) -> tuple[Street, ...]:
        return hole._replace(down=size), *(Street((bet,), discards=size) for bet in bets)

    three = stakes.small_bet, stakes.big_bet, stakes.big_bet
    lowball = holdem._replace(rankings=(DeuceToSeven(),))
    short_deck = holdem._replace(rankings=(ShortDeckHigh(),), short_deck=True)
    single_draw = lowball._replace(streets=draws(5, stakes.big_bet))
    five_card_omaha = omaha._replace(streets=(hole._replace(down=5), *board))
    return {
        "short-deck": with_structure(short_deck, NoLimit(), stakes),
        "single-draw": with_structure(single_draw, NoLimit(), stakes),
        "triple-draw": lowball._replace(streets=draws(5, *three)),
        "badugi": holdem._replace(streets=draws(4, *three), rankings=(Badugi(),)),
        "five-card-omaha": five_card_omaha,
        "five-card-omaha-hi-lo": hi_lo(five_card_omaha),
    }


@memo(64)
def recorded_variant(id: str, small_bet: int, big_bet: int) -> Variant:
    """A game as a history has it, but for its forced bets.

    The id of a limit game may have `no-limit-` or `pot-limit-` before it.
    """
    stakes = Stakes(small_bet, big_bet, big_blind=small_bet)
    limit, _, game = id.rpartition("-limit-")
    variant = variant_of(game, stakes) if game in GAMES else _not_dealt(stakes)[game]
    if limit:
        variant = with_structure(variant, NoLimit() if limit == "no" else PotLimit(), stakes)
    return variant._replace(id=id, recorded=True)
