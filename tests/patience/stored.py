"""Playing on from whatever a store holds, for the tests of damaged files."""

from cardsuite.core.catalogue import Catalogue
from cardsuite.core.settings import Settings
from cardsuite.patience.rules.moves import legal_moves
from cardsuite.patience.sitting import Sitting

GAMES = Catalogue()


def play_patience(store):
    GAMES.find("klondike").standing(store)
    sitting = Sitting(GAMES.find("klondike"), store, Settings(store))
    sitting.redo()
    if moves := legal_moves(sitting.position):
        sitting.play(moves[:1])
    sitting.undo()
    sitting.reopen()
    sitting.tally()
