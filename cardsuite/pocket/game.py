"""Pocket Poker, as the picker knows it."""

from cardsuite.core.folders import RESOURCES
from cardsuite.core.games import Game, RulesPage, Standing
from cardsuite.core.language import tr, trn
from cardsuite.core.storage import Store


class PocketPoker(Game):
    def rules_page(self) -> RulesPage:
        from cardsuite.pocket.help import PAGE

        return PAGE

    def standing(self, store: Store) -> Standing:
        from cardsuite.pocket.saves import load_run
        from cardsuite.pocket.words import dollars

        run = load_run(store)
        if run and run.in_hand:
            return Standing(tr("In a hand · total {total}", total=dollars(run.total)))
        if not run or not (hands := run.wins + run.losses):
            return Standing()
        return Standing(
            trn(
                "{count} hand · total {total}",
                "{count:,} hands · total {total}",
                hands,
                total=dollars(run.total),
            )
        )


POCKET = PocketPoker(
    id="pocket",
    name=tr("Pocket Poker"),
    kind="casino",
    opens="cardsuite.pocket.view:PocketView",
    summary=tr("Five red digits on a pocket calculator. Bet, replace, and count the pairs."),
    felt="#5a3820",
    cover=RESOURCES / "pocket" / "cover.svg",
    manual="pocket-poker",
)
