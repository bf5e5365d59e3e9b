"""The pages that F1 shows for the poker games. Each button and window names one of the headings."""

from collections.abc import Sequence

from cardsuite.core.games import RulesPage
from cardsuite.core.language import tr
from cardsuite.poker.names import game_name
from cardsuite.poker.statistics.wording import definitions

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
_SCOOPING = tr(
    "Lows compare from their highest card down, so 7-6-4-3-2 beats 8-4-3-2-A, and 5-4-3-2-A is "
    "the best. One hand may scoop both halves. The odd chip goes to the high half."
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
    "omaha-hi-lo": [
        _HI_LO,
        _SCOOPING,
        _OMAHA,
        tr("Your low may use two other cards than your high hand does."),
        _BLINDS,
    ],
    "stud-hi-lo": [_HI_LO, _SCOOPING, _SEVEN, _STUD],
    "razz": [
        tr(
            "The lowest hand takes the whole pot. The Ace is low, and straights and flushes do "
            "not count. Lows compare from their highest card down: 5-4-3-2-A is the best, and "
            "any five different ranks beat a pair."
        ),
        _SEVEN,
        tr(
            "Everyone antes. The highest card showing must bring it in with a small forced bet, "
            "or bet in full; later rounds start with the lowest hand showing. Your cards that "
            "the others cannot see are marked “down”."
        ),
    ],
    "no-limit-holdem": [_HOLDEM, _BLINDS],
    "pot-limit-omaha": [_OMAHA, _BLINDS],
    "dealers-choice": [
        tr(
            "Whoever deals names the game, from the room’s limit games, and the table shows its "
            "name all through the hand. Hands that nobody opens are dealt again in the same game."
        )
    ],
}
_RANKS = tr(
    "Upwards: {lowest}, Pair, Two Pair, Three of a Kind, Straight, Flush, Full House, Four of a "
    "Kind, Straight Flush, Royal Flush. A-2-3-4-5 is the lowest straight. All five cards "
    "count, and equal hands split the pot."
)
_OUTS = tr(
    "Under the table your hand is named with its draws, and with its outs: the unseen cards that "
    "complete them. A gutshot is a straight draw that needs one particular rank, and a nut flush "
    "draw is to the best flush. A draw wins nothing, and an out need not win."
)
_RAZZ_OUTS = tr(
    "Under the table your low is named with the one that you are drawing to. Its outs are the "
    "unseen cards that complete it without raising it above an Eight, or above its highest card."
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
            "the D button. If nobody opens, the antes stay in the pot for the next deal."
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
    tr("Hands"): [_RANKS.format(lowest=tr("Runt")), _DRAWS],
    tr("Watching"): [
        tr(
            "Between hands, Watch lets the opponents play on without you, at full speed while "
            "the window is minimised. Stop Watching brings you back after the hand."
        )
    ],
}
_TABLE_HELP = {
    tr("The table"): [
        tr(
            "The seat that is to act is lit in white. Each bet lies in front of its seat, as the "
            "total for the round, until it is swept into the pot; side pots lie apart. At the "
            "showdown the table says who won each pot, and with what."
        ),
        tr("Advice, Odds and Stats are panels beside the table, and stay open until closed."),
    ],
    tr("Keys"): [
        tr(
            "Each button answers to its underlined letter, and S switches the sound. Enter "
            "takes the obvious step: Deal, Check, Call, Discard, or Discard None with a "
            "straight or better. After folding, K or Space skips to the end of the hand."
        ),
        tr(
            "Before your turn, F ticks Check/Fold, and C ticks Check or Call. A new amount clears "
            "Check and Call, and Esc clears any. Plus and minus set the pace, as does the slider "
            "under the table."
        ),
    ],
    tr("Ask and Review"): [
        tr(
            "On your turn, Ask names the best action by what you can see, and why. It lists what "
            "each action is worth: the chips that it gains on average from here on, where a fold "
            "is 0. It also says what each skill would do. Ask again on a later turn, or tick At "
            "every turn."
        ),
        tr("Ranges, in Ask and in Review, shows the hands that the Expert puts each opponent on."),
        tr(
            "Review lists your hands, and marks the choices that were costly by what you knew "
            "then. Up and Down choose a hand, Left and Right step through it, and M goes to the "
            "next mistake. Sort puts the biggest pots, losses or mistakes first. Habits sums up "
            "the three kinds of choice that cost you the most."
        ),
        tr(
            "Export writes hands in the PHH format. File > Open Hand History reviews PHH and "
            "PokerStars files."
        ),
    ],
    tr("Odds"): [
        tr(
            "Your outs, and the chance of ending with exactly or at least each hand or low, "
            "counted from the cards that you can see: in per cent, as odds against, or in ways. "
            "In the draw games it follows your marked discards, or a kind of hand from its list."
        ),
        tr(
            "To win is about how often that hand beats all who are still in, if they hold any "
            "cards. One who bets mostly holds better. To scoop is to take both halves of a pot."
        ),
        tr("A call pays if the pot odds are longer than the odds against winning."),
    ],
    tr("Stats"): [
        tr(
            "Your own figures, for this game or for all time; each player’s record in this game; "
            "and everyone’s cash over the latest 100 hands."
        ),
        *(f"{name}: {meaning}" for name, meaning in definitions().items()),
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
        tr("Right-click a seat to give it a picture of your own."),
    ],
    tr("Saved games"): [
        tr(
            "The game under way is stored after every action. Save Game gives it a file of its "
            "own, which Saved Games lists, so that you can start another and come back to it."
        )
    ],
}
_TOURNAMENTS = [
    tr(
        "Choose Tournament at the empty table. Everyone starts with the same chips, and whoever "
        "loses them is out. The stakes rise every 20, 10 or 5 hands, by the speed, and games "
        "with blinds have an ante from level 4. L shows the schedule and the prizes."
    ),
    tr(
        "Of two who go out in one hand, the one who began it with more finishes higher. Once you "
        "are out, W watches the rest and K skips to the result. Starting a new game without "
        "saving takes the last place that is still open."
    ),
]
_FIXED_LIMIT = tr(
    "Bets and raises are fixed: the small bet in the first two rounds, and the big bet "
    "later or after a draw. A round has at most four bets, the big blind being the "
    "first."
)
_LEAST_RAISE = tr(
    "A bet is at least the big blind, and a raise adds at least the round’s last full bet or "
    "raise. There may be any number of raises."
)
_SIZING = tr(
    "Type the amount, which is your total for the round, or use the slider, the wheel or the "
    "arrows. Page Up and Page Down go through half, three quarters and all of the pot. Home is "
    "the least, End the most, and I all in. Nothing is bet until you press Bet or Raise; once you "
    "have chosen an amount Enter does that, and Esc drops it."
)
_BIG_BETS = {
    "no-limit-holdem": [tr("You may bet all your chips at any turn."), _LEAST_RAISE, _SIZING],
    "pot-limit-omaha": [
        tr(
            "The most that you may add is the pot after your call. With blinds of 5 and 10, the "
            "first player may raise to 35."
        ),
        _LEAST_RAISE,
        _SIZING,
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
            "Whoever is to act is lit in white. Ask gives you the Expert’s advice, and F1 the "
            "full rules."
        ),
    ]


def page_of(game: str) -> RulesPage:
    """A game's own headings, and then those that all share."""
    if game == "draw":
        return _DRAW_POKER | _TABLE_HELP | _SOLO_HELP
    draws = game in ("five-draw", "jacks-or-better", "dealers-choice")
    page = {tr("The game"): _PLAY[game], **_room_rules(_BIG_BETS.get(game, [_FIXED_LIMIT]), draws)}
    if game == "razz":
        page[tr("Hands")] = [_RAZZ_OUTS]
    return {**page, tr("Tournaments"): _TOURNAMENTS, **_TABLE_HELP, **_SOLO_HELP}


def room_help(variants: Sequence[str]) -> RulesPage:
    """The rules of some limit games of the poker room, each under its name, and what they share."""
    games = {game_name(game): _PLAY[game] for game in variants}
    return {**games, **_room_rules([_FIXED_LIMIT], draws=True), **_TABLE_HELP}


def _room_rules(limits: list[str], draws: bool) -> dict[str, list[str]]:
    """What the games of the poker room have in common."""
    draw = tr("Click any of your cards, or press 1 to 5, and Discard to replace them.")
    return {
        tr("Dealing"): [
            tr(
                "The deal moves clockwise, and the dealer has the D button. The next hand is dealt "
                "by itself; Enter deals it at once, and Pause (Ctrl+P) holds it back."
            ),
            tr(
                "In a cash game you may leave at any time, and buy in again when you are broke. "
                "An opponent who is broke is replaced."
            ),
        ],
        tr("Betting"): [
            _CALLING,
            *limits,
            tr(
                "A player who is short goes all in, and can win from each of the others only as "
                "much as they put in themselves. The rest forms a side pot. An all-in for less "
                "than a full raise does not let those who have acted raise again."
            ),
        ],
        **({tr("The draw"): [draw]} if draws else {}),
        tr("Hands"): [_RANKS.format(lowest=tr("High Card")), _OUTS],
    }
