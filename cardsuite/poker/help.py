"""The pages that F1 shows for the poker games. Each button and window names one of the headings."""

from collections.abc import Sequence

from cardsuite.core.cards import parse_cards
from cardsuite.core.games import RulesPage
from cardsuite.core.language import tr
from cardsuite.poker.names import game_name
from cardsuite.poker.rules.ranking import kind_of, value
from cardsuite.poker.rules.wording import in_symbols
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
        tr("Your low and your high hand may use different cards."),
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
            "Whoever deals chooses one of the limit games, and its name shows on the table. If "
            "nobody opens, the same game is dealt again."
        )
    ],
}
_EXAMPLE_HANDS = (
    "As Ks Qs Js Ts",
    "9h 8h 7h 6h 5h",
    "Qs Qh Qd Qc 4s",
    "Ks Kh Kd 6c 6s",
    "Ad Jd 8d 5d 2d",
    "Tc 9d 8s 7h 6c",
    "7s 7h 7d Kc 2s",
    "Js Jd 4h 4c As",
    "Th Tc Kd 8s 3h",
    "Ah Qc 9s 6d 3c",
)
_OUTS = tr(
    "Your hand is named below the table, with any draw: a straight or flush that lacks a card. "
    "Your outs are the unseen cards that would complete it. A gutshot needs one particular rank, "
    "and a nut flush draw would make the best flush. A draw by itself wins nothing."
)
_RAZZ_OUTS = tr(
    "Your low is named below the table, with the low that it may become. Your outs are the unseen "
    "cards that would complete it: those up to an Eight, or up to its highest card if that is "
    "higher."
)
_DRAWS = tr(
    "Before the draw a weak hand is named by what it may become. A baby flush is four of a "
    "suit, and a baby straight flush has them in a row. An outside straight is four in a "
    "row, open at both ends. An inside straight needs one particular rank. These win nothing."
)
_CALLING = tr(
    "If nobody has bet, you may Check and stay in for free. Against a bet, Call matches it, Raise "
    "adds to it and Fold gives up the hand."
)


def _ranks(lowest: str) -> list[str]:
    """Each kind of hand with an example. `lowest` is the game's name for one with no pair."""
    hands = [tuple(parse_cards(each)) for each in _EXAMPLE_HANDS]
    names = [*(kind_of(value(hand)).in_words for hand in hands[:-1]), lowest]
    return [
        tr("From the best down:"),
        *(f"{name}: {in_symbols(hand)}" for name, hand in zip(names, hands, strict=True)),
        tr(
            "A-2-3-4-5 is the lowest straight. All five cards count, and equal hands split the pot."
        ),
    ]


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
            "Bet and Raise add one of three amounts: click one, or choose it with the arrows and "
            "Enter. Esc backs out. The first bet does not count as a raise."
        ),
    ],
    tr("The draw"): [
        tr(
            "Click up to three cards, or press 1 to 5, and Discard to replace them. With "
            "nothing better than Ace high you may keep the Ace and draw four."
        )
    ],
    tr("Hands"): [*_ranks(tr("Runt")), _DRAWS],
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
            "The white seat is to act. The chips in front of a seat are all that it has bet in "
            "this round."
        ),
        tr("Ask, Odds and Stats open beside the table, and stay until you close them."),
    ],
    tr("Keys"): [
        tr(
            "A button’s underlined letter presses it, and Enter presses the gold one. After "
            "folding, Space skips to the end of the hand. S switches the sound."
        ),
        tr(
            "Before your turn you can tick Check/Fold, Check or Call. A new bet clears Check and "
            "Call, and Esc clears any of them. Plus and minus change the pace."
        ),
    ],
    tr("Ask and Review"): [
        tr(
            "On your turn, Ask tells you the best play and why, from only what you can see. It "
            "lists the chips that each action gains on average, compared with folding, and what "
            "each skill of opponent would do."
        ),
        tr("“Their hands” shows what each opponent is likely to hold."),
        tr(
            "Review lists your hands and marks your mistakes, judged by what you knew then. Up and "
            "Down choose a hand, Left and Right step through it, and M goes to the next mistake. "
            "Habits shows the three kinds of mistake that cost you most."
        ),
        tr(
            "File > Export Hands saves your hands in a file. File > Open Hand History reviews such "
            "a file, or one from PokerStars."
        ),
    ],
    tr("Odds"): [
        tr(
            "Odds shows your outs, and your chance of ending with each hand. In the draw games it "
            "follows the cards that you mark."
        ),
        tr(
            "“To win” is how often that hand would then beat everyone still in, with a tie as a "
            "share. It assumes that they hold random cards, and a player who bets mostly holds "
            "better."
        ),
        tr("A call pays if you win more often than the pot odds require."),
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
            "cards, and a Good one also reads the betting and the cards showing. An Expert learns "
            "your weaknesses. Loose players bet and bluff more, and Tight ones less. No opponent "
            "ever sees your cards."
        ),
        tr("Right-click a seat to give it a picture of your own."),
    ],
    tr("Saved games"): [
        tr(
            "You can leave at any moment and go on later. To start another game without losing "
            "this one, choose Save Game; it then waits under Saved Games."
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
        "If two go out in one hand, the one who began it with more chips finishes higher. Once you "
        "are out, you can watch the rest or skip to the result. If you start a new game without "
        "saving, you come last of those still playing."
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
    "Choose your total for the round by typing it, or with the slider, the small buttons, the "
    "wheel or the arrows. Nothing is bet until you press Bet, Raise or Enter. Esc clears the "
    "amount."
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
                "A player with too few chips goes all in, and can win from each of the others only "
                "as much as they put in themselves. The rest forms a side pot. An all-in for less "
                "than a full raise does not let those who have acted raise again."
            ),
        ],
        **({tr("The draw"): [draw]} if draws else {}),
        tr("Hands"): [*_ranks(tr("High Card")), _OUTS],
    }
