"""The Poker Palace, as the picker knows it."""

from typing import NamedTuple

from cardsuite.core.folders import RESOURCES
from cardsuite.core.games import Game, RulesPage, Standing
from cardsuite.core.language import tr
from cardsuite.core.settings import Section
from cardsuite.core.storage import Store


class PokerPalace(Game):
    """It imports the rest of the Palace only when that is needed."""

    def rules_page(self) -> RulesPage:
        from cardsuite.palace.texts import help_page

        return help_page()

    def standing(self, store: Store) -> Standing:
        if not store.has(store.folders.data / "palace" / "player.json"):
            return Standing()
        from cardsuite.palace.career.floors import FINAL_REPUTATION
        from cardsuite.palace.career.register import Register

        if not (account := Register(store).current):
            return Standing()
        career = account.career
        name, money, floor = career.face.name, career.bankroll, career.floor.number
        if career.table:
            text = tr("{name} · at a table on floor {floor}", name=name, floor=floor)
        elif career.titles:
            text = tr("{name} · champion · ${money:,}", name=name, money=money)
        else:
            text = tr("{name} · floor {floor} · ${money:,}", name=name, floor=floor, money=money)
        return Standing(
            text, min(career.reputation / FINAL_REPUTATION, 1), (), store.saved_at(account.path)
        )


PALACE = PokerPalace(
    id="palace",
    name=tr("Poker Palace"),
    kind="casino",
    opens="cardsuite.palace.ui.view:PalaceView",
    summary=tr("Work your way up three floors, and play the World’s Best for $2,500,000."),
    other_names=[tr("Slots, slot machines"), tr("Career")],
    felt="#1a1446",
    cover=RESOURCES / "palace" / "cover.svg",
    manual="palace",
)


class Options(NamedTuple):
    """What the Palace remembers for all its players."""

    talk: bool = True
    machine: str = ""
    """The slot machine that was played last."""


OPTIONS = Section("palace", Options())
