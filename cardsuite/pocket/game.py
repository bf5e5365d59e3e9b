"""Pocket Poker's declaration, and its page of rules."""

from cardsuite.core.folders import RESOURCES
from cardsuite.core.games import Game, Standing
from cardsuite.core.language import tr, trn
from cardsuite.core.storage import Store

_RULES = {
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
            "Ask names the best digit to replace now, those likely to follow, and what best "
            "play wins on average. A new digit can change the plan, so the advice keeps "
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


class PocketPoker(Game):
    """The game as the picker lists it, with the player's total."""

    def standing(self, store: Store) -> Standing:
        if not store.has(path := store.folders.save_of(self.id)):
            return Standing()
        from cardsuite.pocket.saves import load_run
        from cardsuite.pocket.texts import dollars

        run = load_run(store)
        if run and run.in_hand:
            text = tr("In a hand · total {total}", total=dollars(run.total))
            return Standing(text, 0, played_at=store.saved_at(path))
        if not run or not (hands := run.wins + run.losses):
            return Standing()
        total = dollars(run.total)
        text = trn(
            "{count} hand · total {total}", "{count:,} hands · total {total}", hands, total=total
        )
        return Standing(text)


POCKET = PocketPoker(
    id="pocket",
    name=tr("Pocket Poker"),
    kind="casino",
    opens="cardsuite.pocket.ui.view:PocketView",
    summary=tr("Five red digits on a pocket calculator. Bet, replace, and count the pairs."),
    other_names=[tr("Pocket calculator")],
    felt="#5a3820",
    rules=_RULES,
    cover=RESOURCES / "pocket" / "cover.svg",
    manual="pocket-poker",
)
