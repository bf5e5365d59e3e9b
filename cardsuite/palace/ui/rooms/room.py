"""What all rooms share."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from cardsuite.core.errors import BadInputError, sentence
from cardsuite.core.language import tr
from cardsuite.palace.career.career import Career
from cardsuite.palace.career.register import Account, Register
from cardsuite.palace.ui.overlay import Overlay
from cardsuite.palace.ui.scenery import Scenery
from cardsuite.palace.ui.strip import Strip
from cardsuite.palace.ui.voices import Voices
from cardsuite.table.drawn import SceneLabel
from cardsuite.table.host import SUITE, Host


class Visit(NamedTuple):
    """What the Palace lends to a room."""

    host: Host
    register: Register
    voices: Voices
    choices: dict[str, int]
    """What was last chosen in each room, to be offered again."""
    go: Callable[[str], None]
    """Saves the career and walks to a room, or to the table if the player has a seat."""
    seed: int | None
    """For a player who registers, if the command line gave one."""

    @property
    def account(self) -> Account:
        assert self.register.current
        return self.register.current

    @property
    def career(self) -> Career:
        return self.account.career

    @property
    def animates(self) -> bool:
        return self.host.settings.get(SUITE).animate


class Room(Scenery):
    first: QWidget
    """What has the focus on entering."""

    def __init__(self, visit: Visit, scene: str, name: str) -> None:
        super().__init__(scene)
        self.visit = visit
        self.overlay = Overlay(self)
        self.setAccessibleName(name)

    def news(self) -> str:
        """What a screen reader says on entering."""
        return self.accessibleName()

    def add_strip(self) -> Strip:
        """Last, so that the way back is the last stop of Tab."""
        return Strip(self.overlay, self.visit.career, tr("Back"), lambda: self.visit.go("hall"))

    def attempt(self, step: Callable[[], object], refusal: SceneLabel) -> bool:
        """Take a step in the career, or say why it is refused."""
        try:
            step()
        except BadInputError as error:
            refusal.announce(sentence(str(error)))
            return False
        return True
