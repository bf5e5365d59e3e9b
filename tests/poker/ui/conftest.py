import pytest

from cardsuite.poker.session.options import DRAW_RULES, GENERAL, SEEN, seats_of
from cardsuite.poker.ui.scene import pauses
from tests.poker.ui.seat import Seat


@pytest.fixture
def hurry(monkeypatch):
    monkeypatch.setattr(pauses, "_PAUSES", {})
    monkeypatch.setattr(pauses, "BETWEEN_WATCHED_HANDS", 0)


@pytest.fixture
def sit_draw(launch, qtbot):
    def sit_draw(seed=None, opponents=5, animate=False, general=None, **rules):
        absent = [(seats_of("draw")[n].opponent, {"plays": False}) for n in range(opponents + 1, 6)]
        sections = [(DRAW_RULES, rules), (GENERAL, general or {}), *absent]
        return Seat(launch("draw", seed, animate=animate, sections=sections), qtbot)

    return sit_draw


@pytest.fixture
def sit(launch, qtbot):
    def sit(game, seed=None, opponents=1, skill="fair", seen=True, command="", **general):
        """At a table of the room, which deals only when told unless `auto_deal` is given."""
        sections = [(SEEN, {"instructions": seen}), (GENERAL, {"auto_deal": False} | general)]
        for number, seat in seats_of(game).items():
            sections.append((seat.opponent, {"plays": number <= opponents, "skill": skill}))
            sections.append((seat.program, {"command": command}))
        return Seat(launch(game, seed, sections=sections), qtbot)

    return sit
