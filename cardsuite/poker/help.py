"""The pages that F1 shows for the poker games. Each button and window names one of the headings."""

from collections.abc import Sequence

from cardsuite.core.games import RulesPage
from cardsuite.core.language import tr
from cardsuite.poker.names import game_name

_STUD = tr(
    "Everyone antes. The lowest card showing must bring it in with a small forced bet, or bet in "
    "full; later rounds start with the best hand showing. Your cards that the others cannot see "
    "are marked “down”."
)
_SEVEN = tr(
    "You get two cards down and one up, three more up, and a last one down, with five rounds of "
    "betting. The best five of your seven count. If the cards run short, the last one is shared."
)
_BLINDS = tr(
    "The two players to the dealer’s left post the small and the big blind, and the first round "
    "starts after them. Later rounds start at the dealer’s left. With two players, the dealer "
    "posts the small blind."
)
_HOLDEM = tr(
    "You get two cards down. Five shared cards follow: three (the flop), one (the turn) and one "
    "(the river), with four rounds of betting. Any five of the seven count."
)
_DRAW = tr(
    "Everyone antes and gets five cards, and there is a round of betting before and after the draw."
)
_OMAHA = tr(
    "You get four cards down, and five shared cards follow as in Hold’em. Your hand is "
    "exactly two of your own and three of the shared."
)
_HI_LO = tr(
    "Half of each pot goes to the best hand, and half to the best low: five different ranks of "
    "Eight or under. The Ace is low, and straights and flushes do not count. With no low, the "
    "best hand takes it all."
)
_PLAY = {
    "five-draw": [_DRAW, tr("Any hand may open.")],
    "jacks-or-better": [
        _DRAW,
        tr(
            "It takes a pair of Jacks or better to open, though anyone may then call or raise. If "
            "nobody opens, the antes stay in the pot and the next dealer deals."
        ),
    ],
    "five-stud": [
        tr(
            "You get one card down and one up, and then three more up, with four rounds of betting."
        ),
        _STUD,
    ],
    "seven-stud": [_SEVEN, _STUD],
    "chicago-high": [
        tr(
            "Half of each pot goes to the best hand, and half to the highest spade that was dealt "
            "down. With no such spade, the best hand takes it all."
        ),
        _SEVEN,
        _STUD,
    ],
    "chicago-low": [
        tr(
            "Half of each pot goes to the best hand, and half to the lowest spade that was dealt "
            "down, the Ace being lowest. With no such spade, the best hand takes it all."
        ),
        _SEVEN,
        _STUD,
    ],
    "holdem": [_HOLDEM, _BLINDS],
    "holdem-100-200": [_HOLDEM, _BLINDS],
    "omaha": [_OMAHA, _BLINDS],
    "omaha-hi-lo": [_HI_LO, _OMAHA, _BLINDS],
    "stud-hi-lo": [_HI_LO, _SEVEN, _STUD],
    "razz": [
        tr("The lowest hand wins. The Ace is low, and straights and flushes do not count."),
        _SEVEN,
    ],
    "no-limit-holdem": [_HOLDEM, _BLINDS],
    "pot-limit-omaha": [_OMAHA, _BLINDS],
    "dealers-choice": [
        tr(
            "Whoever deals names the game, from the room’s limit games. The corner of the "
            "table shows which is being played. Hands that nobody opens are dealt again in the "
            "same game."
        )
    ],
}
_RANKS = tr(
    "Upwards: Runt, Pair, Two Pair, Three of a Kind, Straight, Flush, Full House, Four of a "
    "Kind, Straight Flush, Royal Flush. A-2-3-4-5 is the lowest straight. All five cards "
    "count, and equal hands split the pot."
)
_DRAWS = tr(
    "Before the draw a weak hand is named by what it may become. A baby flush is four of a "
    "suit, and a baby straight flush has them in a row. An outside straight is four in a "
    "row, open at both ends. An inside straight needs one particular rank. These win nothing."
)
_CALLING = tr(
    "Check passes when nothing is owed. Against a bet, Call pays it and Fold gives up the hand."
)
_DRAW_POKER = {
    tr("The game"): [
        tr(
            "Five-card draw against up to five opponents, until only one player is left. "
            "Whoever cannot pay the next ante leaves. Within a hand you may bet more than you "
            "have."
        )
    ],
    tr("Dealing"): [
        tr(
            "Everyone antes and gets five cards, and the deal moves clockwise. The dealer has "
            "the purple button. If nobody opens, the antes stay in the pot for the next deal."
        )
    ],
    tr("Betting"): [
        tr(
            "There is a round before the draw, from the dealer’s left, and one after it, from "
            "whoever opened. Any hand may open."
        ),
        _CALLING,
        tr(
            "Bet and Raise add one of three amounts: click one, or choose it with the arrows "
            "and Enter. Esc backs out. The first bet is no raise."
        ),
    ],
    tr("The draw"): [
        tr(
            "Click up to three cards, or press 1 to 5, and Discard to replace them. With "
            "nothing better than Ace high you may keep the Ace and draw four."
        )
    ],
    tr("Hands"): [_RANKS, _DRAWS],
    tr("Watching"): [
        tr(
            "Between hands, Watch lets the opponents play on without you, at full speed while "
            "the window is minimised. Stop Watching brings you back after the hand."
        )
    ],
}
_TABLE_HELP = {
    tr("Keys"): [
        tr(
            "Each button answers to its underlined letter, and S switches the sound. Enter "
            "takes the obvious step: Deal, Check, Call, Discard, or Discard None with a "
            "straight or better. After folding, K or Space skips to the end of the hand."
        )
    ],
    tr("Ask and Review"): [
        tr(
            "On your turn, Ask gives the Expert’s advice, from only what you can see: the "
            "action or the discard, your chance of winning, the pot odds, and why."
        ),
        tr(
            "Review steps through a finished hand with the arrow keys, and marks the choices "
            "that were costly. Ctrl and an arrow turns to another hand. Export saves a hand as "
            "a PHH file, and File > Open Hand History opens one."
        ),
    ],
    tr("Odds"): [
        tr(
            "The odds against each final hand, for your cards and marked discards. In the draw "
            "games you can also choose a kind of hand from the list. Wins is about how often "
            "that hand beats all who are still in, if they hold average cards."
        ),
        tr("A call pays if the pot odds are longer than the odds against winning."),
    ],
    tr("Stats"): [
        tr("Each player’s record in this game, and everyone’s cash over the latest 100 hands.")
    ],
}
"""What every poker table offers."""
_SOLO_HELP = {
    tr("Options"): [
        tr("General options apply at once. Rules and opponents apply from the next new game."),
        tr(
            "A Bonehead hardly tells a good hand from a bad one, a Fair player weighs its own "
            "cards, and a Good one also reads the betting and the cards showing. An Expert "
            "learns how you err. Loose players bet and bluff more, and Tight ones less. No "
            "opponent ever sees your cards. A seat can also be played by a program of your "
            "own."
        ),
    ],
    tr("Saved games"): [
        tr(
            "The game under way is saved after every action. Keep This Game gives it a file of "
            "its own, which Old Games lists, so that you can start another and come back to "
            "it."
        )
    ],
}


def instructions() -> list[str]:
    """For a first game of Limit Hold'em 100-200."""
    return [
        _HOLDEM,
        tr(
            "You have 10,000, and the blinds are 50 and 100. Every bet and raise is 100 before "
            "and on the flop, and 200 on the turn and the river, up to four bets in a round."
        ),
        _CALLING,
        tr(
            "A white ring marks whoever is to act. Ask gives you the Expert’s advice, and F1 the "
            "full rules."
        ),
    ]


def page_of(game: str) -> RulesPage:
    """A game's own headings, and then those that all share."""
    if game == "draw":
        return _DRAW_POKER | _TABLE_HELP | _SOLO_HELP
    draws = game in ("five-draw", "jacks-or-better", "dealers-choice")
    return {tr("The game"): _PLAY[game], **_limit_help(draws=draws), **_TABLE_HELP, **_SOLO_HELP}


def room_help(variants: Sequence[str]) -> RulesPage:
    """The rules of some limit games of the poker room, each under its name, and what they share."""
    games = {game_name(game): _PLAY[game] for game in variants}
    return {**games, **_limit_help(draws=True), **_TABLE_HELP}


def _limit_help(*, draws: bool) -> RulesPage:
    """What the games of the poker room have in common."""
    draw = tr("Click any of your cards, or press 1 to 5, and Discard to replace them.")
    return {
        tr("Dealing"): [
            tr(
                "The deal moves clockwise, and the dealer has the purple button. You may leave at "
                "any time, and buy in again when you are broke. An opponent who is broke is "
                "replaced."
            )
        ],
        tr("Betting"): [
            _CALLING,
            tr(
                "Bets and raises are fixed: the small bet in the first two rounds, and the big bet "
                "later or after a draw. A round has at most four bets, the big blind being the "
                "first."
            ),
            tr(
                "A player who is short goes all in, and can win from each of the others only as "
                "much as they put in themselves. The rest forms a side pot. An all-in for less "
                "than a full raise does not let those who have acted raise again."
            ),
        ],
        **({tr("The draw"): [draw]} if draws else {}),
        tr("Hands"): [_RANKS, _DRAWS] if draws else [_RANKS],
    }
