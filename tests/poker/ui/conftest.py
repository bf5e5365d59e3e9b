import pytest

from cardsuite.poker.ui.play import playback


@pytest.fixture
def hurry(monkeypatch):
    monkeypatch.setattr(playback, "_PAUSES", {})
    monkeypatch.setattr(playback, "_BETWEEN_WATCHED_HANDS", 0)
