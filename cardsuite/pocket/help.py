"""The page that F1 shows for Pocket Poker."""

from cardsuite.core.games import RulesPage
from cardsuite.core.language import tr

PAGE: RulesPage = {
    tr("The game"): [
        tr(
            "Type a bet in whole dollars, from 1 to 1,000,000,000, and press Deal. You get five "
            "digits, each from 1 to 9. Keys A to E each replace the digit above them, once at "
            "most, and you see the new digit before you choose again. Then press Score."
        )
    ],
    tr("Scoring"): [
        tr(
            "Count the pairs of equal digits: one pair is 1, two pair 2, three of a kind 3, a "
            "full house 4, four of a kind 6 and five of a kind 10. You win the bet times one "
            "more than that count."
        ),
        tr(
            "Five digits in a row, in any order, win 7 times the bet. Anything else loses twice "
            "the bet."
        ),
    ],
    tr("Ask"): [
        tr(
            "Ask names the best digit to replace now, those likely to follow, and the exact "
            "expected gain with best play. A new digit can change the plan, so the advice keeps "
            "up for the rest of the hand."
        )
    ],
    tr("Seed and Reset"): [
        tr(
            "A seed is any number above 0. The same seed deals the same digits, whatever you "
            "bet. Reset clears the wins, losses and total. Both wait until the hand is scored."
        )
    ],
    tr("Keys"): [
        tr(
            "Digits type the bet, Backspace takes one back, and Esc clears it. Enter deals and "
            "scores. A to E replace digits, K asks, N sets the seed and R resets."
        )
    ],
}
