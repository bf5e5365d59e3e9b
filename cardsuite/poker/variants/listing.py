"""A poker game as the picker knows it."""

from pathlib import Path

from cardsuite.core.games import Game, Pictured, RulesPage, Standing
from cardsuite.core.language import tr
from cardsuite.core.storage import Store
from cardsuite.poker.names import save_path


def row(cards: str, y: float, middle: float = 3.75, step: float = 1.1) -> list[Pictured]:
    """Cards side by side in a picture. Those that start with `^` are raised."""
    words = cards.split()
    left = middle - (step * (len(words) - 1) + 1) / 2
    return [
        Pictured(word.removeprefix("^"), left + place * step, y - 0.3 * word.startswith("^"))
        for place, word in enumerate(words)
    ]


class PokerGame(Game):
    """It imports the rest of poker only when that is needed."""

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
        from cardsuite.poker.session.solo import game_under_way

        if not (found := game_under_way(store, self.id)):
            return standing
        state = found.state
        cash, all_cash = state.cash[state.player_seat], sum(state.bought_in.values())
        text = tr("Hand {number:,} · cash {cash:,}", number=state.hands, cash=cash)
        return standing._replace(text=text, progress=min(cash / all_cash, 1))
