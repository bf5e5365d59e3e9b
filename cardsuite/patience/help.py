"""The page that F1 shows for a patience game."""

from cardsuite.core.games import RulesPage
from cardsuite.patience.declaration import Patience
from cardsuite.patience.rules.rules_page import rules_in_words

_PLAYING = {
    "With the mouse": [
        "Drag a card or a run to its place. A double-click sends a card home, "
        "and a right-click shows where a card can go."
    ],
    "With the solver": [
        "New Game offers deals that can be won, in three grades, and a deal of the day. Hints "
        "lead to a win if there is one, unless you choose fair hints in the options.",
        "Rewind goes back to the last position that could be won, Review marks the move that "
        "lost the game, and Show Me plays it out. The solver sees the face-down cards, so a win "
        "with its help is counted as aided.",
    ],
    "With the keyboard": [
        "The arrow keys move the gold frame. Space picks cards up and puts them down, "
        "Enter sends them to their best place, and Esc lets go.",
        "1 to 9 pick up from that column or put down on it, and W picks up from the waste. "
        "F sends a card home, D turns the stock and H gives a hint.",
    ],
}


def help_page(game: Patience) -> RulesPage:
    page = rules_in_words(game.rules())
    if game.house_rules:
        labels = "; ".join(rule.label for rule in game.house_rules.values())
        page["House rules"] = [f"Off unless you choose them in the options: {labels}."]
    return page | _PLAYING
