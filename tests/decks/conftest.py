import pytest

from tests.decks.support import back_colour


@pytest.fixture
def decks(home):
    return home / "decks"


@pytest.fixture
def shows(qtbot):
    """Waits until the table's back, or whatever else is looked at, has a colour."""
    return lambda window, colour, at=back_colour: qtbot.waitUntil(lambda: at(window) == colour)
