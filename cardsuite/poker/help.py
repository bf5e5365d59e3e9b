"""The page that F1 shows for draw poker. Each button and window names one of these headings."""

from cardsuite.core.games import RulesPage

PAGE: RulesPage = {
    "The game": [
        "Five-card draw against up to five opponents, until only one player is left. Whoever "
        "cannot pay the next ante leaves. Within a hand you may bet more than you have."
    ],
    "Dealing": [
        "Everyone antes and gets five cards, and the deal moves clockwise. The dealer has the "
        "purple button. If nobody opens, the antes stay in the pot for the next deal."
    ],
    "Betting": [
        "There is a round before the draw, from the dealer’s left, and one after it, from "
        "whoever opened. Any hand may open.",
        "Check passes when nothing is owed. Against a bet, Call pays it and Fold gives up the "
        "hand. Bet and Raise add one of three amounts: click one, or choose it with the arrows "
        "and Enter. Esc backs out. The first bet is no raise.",
    ],
    "The draw": [
        "Click up to three cards, or press 1 to 5, and Discard to replace them. With nothing "
        "better than Ace high you may keep the Ace and draw four."
    ],
    "Hands": [
        "Upwards: Runt, Pair, Two Pair, Three of a Kind, Straight, Flush, Full House, Four of a "
        "Kind, Straight Flush, Royal Flush. A-2-3-4-5 is the lowest straight. All five cards "
        "count, suits never do, and equal hands split the pot.",
        "Before the draw a weak hand is named by what it may become. A baby flush is four of a "
        "suit, and a baby straight flush has them in a row. An outside straight is four in a "
        "row, open at both ends. An inside straight needs one particular rank. These win nothing.",
    ],
    "Keys": [
        "Each button answers to its underlined letter, and S switches the sound. Enter takes "
        "the obvious step: Deal, Check, Call, Discard, or Discard None with a straight or better. "
        "After folding, K or Space skips to the end of the hand."
    ],
    "Watching": [
        "Between hands, Watch lets the opponents play on without you, at full speed while the "
        "window is minimised. Stop Watching brings you back after the hand."
    ],
    "Odds": [
        "The exact odds against each final hand, for your cards and marked discards or for a "
        "kind of hand from the list. Wins is about how often that hand beats as many opponents "
        "as are still in, if they hold average hands after the usual draw.",
        "A call pays if the pot odds are longer than the odds against winning.",
    ],
    "Stats": ["Each player’s record in this game, and everyone’s cash over the latest 100 hands."],
    "Options": [
        "General options apply at once. Rules and opponents apply from the next new game.",
        "A Bonehead hardly tells a good hand from a bad one, a Fair player weighs its own cards, "
        "and a Good one also reads the betting and the draws. Loose players bet and bluff more, "
        "and Tight ones less. No opponent ever sees your cards.",
    ],
    "Saved games": [
        "The game under way is saved after every action. Keep This Game gives it a file of its "
        "own, which Old Games lists, so that you can start another and come back to it."
    ],
}
