import pytest

from cardsuite.core.settings import Settings
from cardsuite.patience.options import OPTIONS, Options
from cardsuite.patience.session.session import Session
from tests.patience.support import GAMES


class Clock:
    seconds = 0

    def monotonic(self):
        return self.seconds


@pytest.fixture
def clock(monkeypatch):
    monkeypatch.setattr("cardsuite.patience.session.session.time", clock := Clock())
    return clock


@pytest.fixture
def open_session(new_store, clock):
    """Opens the game as after a restart of the program."""

    def open_session(id="klondike", number=None, **options):
        settings = Settings(store := new_store())
        settings.apply(OPTIONS, Options(send_home=False, **options))
        return Session(GAMES[id], store, settings, number)

    return open_session
