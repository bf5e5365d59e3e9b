"""The rules of draw poker that a player can set."""

from typing import NamedTuple

from cardsuite.core.language import tr
from cardsuite.poker.rules.showdown import HighHand
from cardsuite.poker.rules.variant import FirstToBet, FixedLimit, Street, Variant

LIMITS = {
    "cash": (tr("The starting cash"), 100, 999_999),
    "ante": (tr("The ante"), 1, 999),
    "raises": (tr("The number of raises"), 1, 10),
    "small_bet": (tr("The small bet"), 1, 9_999),
    "medium_bet": (tr("The medium bet"), 1, 9_999),
    "large_bet": (tr("The large bet"), 1, 9_999),
}


class DrawRules(NamedTuple):
    """The house rules and stakes of Draw Poker."""

    check_raise: bool = True
    redeal: bool = True
    four_to_an_ace: bool = True
    last_raiser_starts: bool = False
    cash: int = 1000
    ante: int = 10
    raises: int = 3
    small_bet: int = 10
    medium_bet: int = 25
    large_bet: int = 50

    def fault(self) -> tuple[str, str] | None:
        """The first field whose value is not allowed, and why."""
        for key, (name, least, most) in LIMITS.items():
            if not least <= getattr(self, key) <= most:
                fault = tr("{name} must be a whole number from {least:,} to {most:,}")
                return key, fault.format(name=name, least=least, most=most)
        if self.cash < self.ante:
            fault = tr("The starting cash must be at least the ante, {ante:,}")
            return "cash", fault.format(ante=self.ante)
        if not self.small_bet < self.medium_bet < self.large_bet:
            return "medium_bet", tr("Each of the three bets must be larger than the one before")
        return None

    def variant(self) -> Variant:
        bets = self.small_bet, self.medium_bet, self.large_bet
        closing = FirstToBet.LAST_RAISER if self.last_raiser_starts else FirstToBet.OPENER
        return Variant(
            id="draw",
            structure=FixedLimit(self.raises),
            streets=(Street(bets, down=5), Street(bets, discards=3, first=closing)),
            rankings=(HighHand(),),
            ante=self.ante,
            check_raise=self.check_raise,
            redeal_unopened=self.redeal,
            four_to_an_ace=self.four_to_an_ace,
        )
