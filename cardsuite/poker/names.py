"""What the poker games, their stakes and their opponents are called."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING

from cardsuite.core.language import figure, tr, trn

if TYPE_CHECKING:  # The picker names the games without loading their rules.
    from cardsuite.poker.rules.variant import Variant


def game_name(id: str) -> str:
    limit, _, game = id.partition("-limit-")
    names = {
        "draw": tr("Draw Poker"),
        "five-draw": tr("Five-Card Draw"),
        "jacks-or-better": tr("Jacks or Better"),
        "five-stud": tr("Five-Card Stud"),
        "seven-stud": tr("Seven-Card Stud"),
        "chicago-high": tr("Chicago High"),
        "chicago-low": tr("Chicago Low"),
        "holdem": tr("Texas Hold’em"),
        "omaha": tr("Omaha"),
        "omaha-hi-lo": tr("Omaha Hi-Lo"),
        "stud-hi-lo": tr("Stud Hi-Lo"),
        "razz": tr("Razz"),
        "no-limit-holdem": tr("No-Limit Hold’em"),
        "pot-limit-omaha": tr("Pot-Limit Omaha"),
        "holdem-100-200": tr("Limit Hold’em 100-200"),
        "dealers-choice": tr("Dealer’s Choice"),
        # These are only read from hand histories.
        "short-deck": tr("Short-Deck Hold’em"),
        "single-draw": tr("Deuce-to-Seven Single Draw"),
        "triple-draw": tr("Deuce-to-Seven Triple Draw"),
        "badugi": tr("Badugi"),
        "five-card-omaha": tr("Five-Card Omaha"),
        "five-card-omaha-hi-lo": tr("Five-Card Omaha Hi-Lo"),
    }
    if id in names:
        return names[id]
    limited = {"no": tr("No-Limit {game}"), "pot": tr("Pot-Limit {game}")}[limit]
    return limited.format(game=tr("Hold’em") if game == "holdem" else names[game])


def trait_name(trait: str) -> str:
    """An opponent's sex, skill or style."""
    return {
        "man": tr("Man"),
        "woman": tr("Woman"),
        "bonehead": tr("Bonehead"),
        "fair": tr("Fair"),
        "good": tr("Good"),
        "expert": tr("Expert"),
        "program": tr("Program"),
        "loose": tr("Loose"),
        "normal": tr("Normal"),
        "tight": tr("Tight"),
    }[trait]


def listed(amounts: Iterable[int], money: Callable[[int], str] = figure) -> str:
    return " / ".join(money(amount) for amount in amounts if amount > 0)


def stakes_in_words(variant: "Variant", money: Callable[[int], str] = figure) -> list[str]:
    """The forced bets and the limits, one to a line."""
    bets = tuple(dict.fromkeys(bet for street in variant.streets for bet in street.bets))
    ante = max(variant.antes or (variant.ante,))
    lines = (
        (ante, tr("Ante {amount}", amount=money(ante))),
        (variant.bring_in, tr("Bring-in {amount}", amount=money(variant.bring_in))),
        (any(variant.blinds), tr("Blinds {amounts}", amounts=listed(variant.blinds, money))),
        (variant.is_limit, tr("Bets {amounts}", amounts=listed(bets, money))),
    )
    return [line for applies, line in lines if applies]


def rise_in_words(variant: "Variant") -> str:
    """The announcement of a tournament's next level."""
    return tr("Stakes up: {stakes}", stakes=" · ".join(reversed(stakes_in_words(variant))))


def prizes_in_words(prizes: Sequence[int]) -> str:
    return trn("Prize {amounts}", "Prizes {amounts}", len(prizes), amounts=listed(prizes))


def place_name(place: int) -> str:
    names = {1: tr("1st"), 2: tr("2nd"), 3: tr("3rd")}
    return names.get(place) or tr("{place}th", place=place)


def speed_name(speed: str) -> str:
    """A tournament's."""
    return {"slow": tr("Slow"), "normal": tr("Normal"), "fast": tr("Fast")}[speed]
