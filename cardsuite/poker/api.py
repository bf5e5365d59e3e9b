"""What another game may use of poker, apart from the window, which is in `ui.api`. No Qt."""

from typing import NamedTuple

from cardsuite.poker.help import page_of, room_help
from cardsuite.poker.names import game_name, place_name, stakes_in_words, trait_name
from cardsuite.poker.rules.actions import AGGRESSIVE
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.rules.ranking import Kind, kind_of, showing_value
from cardsuite.poker.rules.room import LIMIT_VARIANTS, Stakes, variant_of
from cardsuite.poker.rules.showdown import best_hand
from cardsuite.poker.rules.variant import Variant
from cardsuite.poker.session.formats import DEALERS_CHOICE, CashGame, RoomRules, TournamentGame
from cardsuite.poker.session.journal import erase_journals
from cardsuite.poker.session.knockout import Knockout
from cardsuite.poker.session.players import PICTURES, Face, Player, seat_opponents
from cardsuite.poker.session.saves import StoredPlay, play_document, restore_knockout, restore_play
from cardsuite.poker.session.schedule import HANDS_TO_A_LEVEL
from cardsuite.poker.session.store import SessionStore
from cardsuite.poker.statistics.all_time import erase_statistics

__all__ = [
    "DEALERS_CHOICE",
    "HANDS_TO_A_LEVEL",
    "LIMIT_VARIANTS",
    "PICTURES",
    "CashGame",
    "Face",
    "Knockout",
    "Player",
    "RoomRules",
    "SeatResult",
    "SessionStore",
    "Stakes",
    "StoredPlay",
    "TournamentGame",
    "Variant",
    "erase_journals",
    "erase_statistics",
    "game_name",
    "page_of",
    "place_name",
    "play_document",
    "restore_knockout",
    "restore_play",
    "room_help",
    "seat_opponents",
    "seat_results",
    "stakes_in_words",
    "trait_name",
    "variant_of",
]


class SeatResult(NamedTuple):
    """How a finished hand went for one seat."""

    gain: int
    folded: bool
    bluffed: bool
    """Whether it made the last bet or raise with nothing, and stayed in."""
    strong: bool
    """Whether it held three of a kind or better."""


def seat_results(hand: Hand) -> dict[int, SeatResult]:
    """Empty if nobody opened. It looks at cards that were not shown, so the hand must be over."""
    outcome = hand.outcome()
    bettors = [each.seat for each in outcome.history if each.action.verb in AGGRESSIVE]
    return {
        seat: SeatResult(
            gain=outcome.won[seat],
            folded=seat not in hand.live,
            bluffed=seat in bettors[-1:] and seat in hand.live and _holds_nothing(hand, seat),
            strong=seat in hand.live and _kind(hand, seat) >= Kind.THREE_OF_A_KIND,
        )
        for seat in hand.cards
        if not hand.pot
    }


def _kind(hand: Hand, seat: int) -> Kind:
    cards = hand.cards[seat]
    if len(cards + hand.board) < 5:
        return kind_of(showing_value(cards))
    return kind_of(best_hand(hand.variant, cards, hand.board).value)


def _holds_nothing(hand: Hand, seat: int) -> bool:
    """No better than the board, late enough in the hand for that to be a bluff."""
    if len(hand.cards[seat] + hand.board) < 5 or len(hand.variant.rankings) > 1:
        return False
    shared = kind_of(showing_value(hand.board)) if hand.board else Kind.RUNT
    return _kind(hand, seat) <= shared
