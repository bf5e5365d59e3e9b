"""Draw poker, as the picker knows it."""

from pathlib import Path

from cardsuite.core.games import Game, Pictured, RulesPage, Standing
from cardsuite.core.storage import Store

_SEATS = ((0, 0.45), (2.75, 0), (5.5, 0.45))
_PICTURE = [Pictured("back", x + n * 0.25, y) for x, y in _SEATS for n in range(5)] + [
    Pictured(card, 1.05 + n * 1.1, 2.5) for n, card in enumerate(("Ks", "Kh", "Kc", "Qd", "Qs"))
]


class DrawPoker(Game):
    def rules_page(self) -> RulesPage:
        from cardsuite.poker.help import PAGE

        return PAGE

    def check_file(self, path: Path) -> None:
        from cardsuite.poker.old_games import read_game

        read_game(path)

    def standing(self, store: Store) -> Standing:
        from cardsuite.poker.players import HUMAN
        from cardsuite.poker.sitting import game_under_way

        if not (found := game_under_way(store)):
            return Standing(picture=_PICTURE)
        evening = found[0]
        cash, all_cash = evening.cash[HUMAN], evening.rules.cash * len(evening.cash)
        return Standing(f"Hand {evening.hands} · cash {cash:,}", min(cash / all_cash, 1), _PICTURE)


DRAW = DrawPoker(
    id="draw",
    name="Draw Poker",
    kind="poker",
    opens="cardsuite.poker.ui.view:PokerView",
    summary="Five cards, one draw and five opponents. Last player seated wins.",
    felt="#17593f",
)
