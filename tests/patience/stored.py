"""Playing on from whatever a store holds, for the tests of damaged files."""

from datetime import date

from cardsuite.core.catalogue import Catalogue
from cardsuite.core.settings import Settings
from cardsuite.patience.rules.moves import legal_moves
from cardsuite.patience.session.days import longest_streak
from cardsuite.patience.session.session import Session
from cardsuite.patience.session.today import todays_deals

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
    longest_streak([statistics.days()], date.today())
    todays_deals(store, ["klondike"])
    for choice in statistics.choices():
        statistics.totals(choice)
        statistics.read_entries(choice)
    session.deal()
