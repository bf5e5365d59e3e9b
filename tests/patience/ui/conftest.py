import pytest

from cardsuite.patience.options import OPTIONS
from tests.patience.ui.hands import Hands


@pytest.fixture
def open_game(launch):
    """Opens a game in the window, with cards going home only when the test says so."""

    def open_game(id="klondike", deal=1, *, animate=False, size=(900, 640), **options):
        sections = [(OPTIONS, {"send_home": False} | options)]
        return Hands(launch(id, deal, animate=animate, size=size, sections=sections))

    return open_game
