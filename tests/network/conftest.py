import pytest

from cardsuite.network.host import pace
from cardsuite.network.server import hosting
from cardsuite.poker.ui.scene import pauses
from tests.network.evening import Evening, new_table
from tests.network.windows import Player


@pytest.fixture
def host(store):
    return lambda *table, **terms: Evening(store, new_table(*table, **terms))


@pytest.fixture
def player(qtbot, tmp_path, monkeypatch):
    """Starts the program for someone, stopping any that they had. The tables make no pauses."""
    monkeypatch.setattr(pauses, "_PAUSES", {})
    monkeypatch.setattr(pace.Pace, "reading_time", 0.5)
    monkeypatch.setattr(hosting, "USUAL_PORTS", [0])  # Tests run side by side.
    players = {}

    def start(who, request=None):
        if who in players:
            players.pop(who).stop()
        players[who] = Player(qtbot, tmp_path / who, request)
        return players[who]

    yield start
    for each in reversed(players.values()):
        each.stop()
