import pytest

from cardsuite.poker.ui import director


@pytest.fixture
def hurry(monkeypatch):
    monkeypatch.setattr(director, "_PAUSES", {})
    monkeypatch.setattr(director, "_THINKING", 0)
    monkeypatch.setattr(director, "_BETWEEN_WATCHED_HANDS", 0)
