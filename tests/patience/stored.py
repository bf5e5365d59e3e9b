"""Playing on from whatever a store holds, for the tests of damaged files."""

from datetime import date

from cardsuite.core.catalogue import Catalogue
from cardsuite.core.settings import Settings
from cardsuite.patience.rules.moves import legal_moves
from cardsuite.patience.session.session import Session
from cardsuite.patience.session.statistics import runs_of_days

GAMES = Catalogue()


def play_patience(store):
    GAMES.find("klondike").standing(store)
    session = Session(GAMES.find("klondike"), store, Settings(store))
    session.redo()
    if moves := legal_moves(session.position):
        session.play(moves[:1])
    session.undo()
    session.reopen()
    session.totals()
    statistics = session.statistics()
    runs_of_days({day: [entry] for day, entry in statistics.days().items()}, date.today())
    for choice in statistics.choices():
        statistics.totals(choice)
    session.deal()
