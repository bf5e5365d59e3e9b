"""A poker game as the picker knows it."""

from pathlib import Path

from cardsuite.core.games import Game, Pictured, RulesPage, Standing
from cardsuite.core.language import tr
from cardsuite.core.storage import Store

HISTORY_SUFFIXES = (".phh", ".phhs")


def row(cards: str, y: float, middle: float = 3.75, step: float = 1.1) -> list[Pictured]:
    """Cards side by side in a picture. Those that start with `^` are raised."""
    words = cards.split()
    left = middle - (step * (len(words) - 1) + 1) / 2
    return [
        Pictured(word.removeprefix("^"), left + place * step, y - 0.3 * word.startswith("^"))
        for place, word in enumerate(words)
    ]


class PokerGame(Game):
    def rules_page(self) -> RulesPage:
        from cardsuite.poker.help import page_of

        return page_of(self.id)

    def check_file(self, path: Path) -> None:
        from cardsuite.poker.histories.files import check_histories
        from cardsuite.poker.session.old_games import read_game

        (check_histories if path.suffix.lower() in self.suffixes else read_game)(path)

    def standing(self, store: Store) -> Standing:
        standing = super().standing(store)
        if not store.has(save_path(store, self.id)):
            return standing
        from cardsuite.poker.players import HUMAN
        from cardsuite.poker.sitting import game_under_way

        if not (found := game_under_way(store, self.id)):
            return standing
        evening = found[0]
        cash, all_cash = evening.cash[HUMAN], sum(evening.brought.values())
        text = tr("Hand {number:,} · cash {cash:,}", number=evening.hands, cash=cash)
        return standing._replace(text=text, progress=min(cash / all_cash, 1))


def save_path(store: Store, game: str) -> Path:
    """Where the game under way is."""
    return store.folders.data / "saves" / f"{game}.json"
