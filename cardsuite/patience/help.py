"""The page that F1 shows for a patience game."""

from cardsuite.core.games import RulesPage
from cardsuite.core.language import tr
from cardsuite.patience.rules.declaration import Declaration
from cardsuite.patience.rules.rules_page import rules_in_words
from cardsuite.patience.solver import can_solve

SOLVER = tr("With the solver")
_KEYBOARD = tr("With the keyboard")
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
    _KEYBOARD: [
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


def help_page(game: Declaration) -> RulesPage:
    page = rules_in_words(game.rules())
    if game.house_rules:
        labels = "; ".join(rule.label for rule in game.house_rules.values())
        page[tr("House rules")] = [
            tr("Off unless you choose them in the options: {rules}.", rules=labels)
        ]
    page |= _PLAYING
    if game.rules().cells:
        page[_KEYBOARD] = [*page[_KEYBOARD], tr("C puts a card in a cell.")]
    if not can_solve(game.rules()):
        del page[SOLVER]
    return page
