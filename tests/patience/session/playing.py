"""Winning a game, and making up a log of games, without a window."""

from msgspec import to_builtins

from cardsuite.patience.session.entries import FORMAT, Entry
from cardsuite.patience.session.saves import Deal
from tests.patience.support import WINS


def win(session, **deal):
    number, moves = WINS[session.game.id]
    session.start(Deal(number, **deal))
    session.play(moves)


def entry(deal, won=False, house_rules=(), **more):
    usual = {"seconds": 60, "moves": 100, "in_streak": won and not more.get("aided")}
    return Entry("", deal, house_rules, won, **usual | more)


def write_log(store, id, entries):
    attempts = [to_builtins(each) | {"id": str(n)} for n, each in enumerate(entries)]
    store.save(store.folders.data / "statistics" / f"{id}.json", FORMAT, {"attempts": attempts})
    store.flush()
