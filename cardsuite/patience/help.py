"""The page that F1 shows for a patience game."""

from cardsuite.core.games import RulesPage
from cardsuite.core.language import tr
from cardsuite.patience.declaration import Patience
from cardsuite.patience.rules.position import Pile
from cardsuite.patience.rules.rules_page import AIM, COLUMNS, STOCK, rules_in_words

SOLVER = tr("With the solver")
_PLAYING = {
    tr("With the mouse"): [
        tr(
            "Drag a card or a run to its place. A double-click sends a card home, "
            "and a right-click shows where a card can go."
        )
    ],
    SOLVER: [
        tr(
            "New Game offers deals that can be won, in three grades, and a deal of the day. Hint "
            "uses only the cards that you have seen; Winning Move and Can This Be Won? ask the "
            "solver."
        ),
        tr(
            "Rewind goes back to the last position that could be won, Review marks the move that "
            "lost the game, and Show Me plays it out. The solver sees the face-down cards, so a "
            "win with its help is counted as aided."
        ),
    ],
    tr("With the keyboard"): [
        tr(
            "The arrow keys move the gold frame. Space picks cards up and puts them down, "
            "Enter sends them to their best place, and Esc lets go."
        ),
        tr(
            "1 to 9 pick up from that column or put down on it, and W picks up from the waste. "
            "F sends a card home, D turns the stock and H gives a hint."
        ),
    ],
}


def help_page(game: Patience) -> RulesPage:
    page = rules_in_words(game.rules())
    if game.house_rules:
        labels = "; ".join(rule.label for rule in game.house_rules.values())
        page[tr("House rules")] = [
            tr("Off unless you choose them in the options: {rules}.", rules=labels)
        ]
    return page | _PLAYING


def topic_of(pile: Pile) -> str:
    return {"foundation": AIM, "column": COLUMNS}.get(pile.kind, STOCK)
