"""What all rooms share: their context, their base class and the footer."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from cardsuite.core.errors import BadInputError, sentence
from cardsuite.core.language import figure, tr, trn
from cardsuite.palace.career import floors
from cardsuite.palace.career.career import Career
from cardsuite.palace.career.floors import PRIZES
from cardsuite.palace.career.register import Account, Register
from cardsuite.palace.cast.characters import Character
from cardsuite.palace.texts import dollars
from cardsuite.palace.ui.widgets import painting
from cardsuite.palace.ui.widgets.overlay import Button, Overlay, Painted
from cardsuite.palace.ui.widgets.painting import GOLD, IVORY, METAL, MUTED
from cardsuite.palace.ui.widgets.scenery import SCENE_SIZE, Scenery
from cardsuite.palace.ui.widgets.speech import AnimatedFace, Voices
from cardsuite.table.drawing import LEFT, blend, write
from cardsuite.table.host import SUITE, Host
from cardsuite.table.scaled_scene import Action, SceneLabel

_FOOTER_HEIGHT = 84


class Visit(NamedTuple):
    """The context that every room is given."""

    host: Host
    register: Register
    voices: Voices
    choices: dict[str, int]
    """What was last chosen in each room, to be offered again."""
    go: Callable[[str], None]
    """Saves the career and goes to a room, or to the table if the player has a seat."""
    seed: int | None
    """The seed of a new career, if the command line gave one."""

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
    """A painted scene with an overlay for its widgets."""

    first: QWidget
    """The widget that gets the focus when the room is entered."""
    refusal: SceneLabel
    """Where `attempt` says why a step is refused."""

    def __init__(self, visit: Visit, scene: str, name: str) -> None:
        super().__init__(scene)
        self.visit = visit
        self.overlay = Overlay(self)
        self.setAccessibleName(name)

    def announcement(self) -> str:
        """What a screen reader says on entering."""
        return self.accessibleName()

    def resizeEvent(self, event: QResizeEvent) -> None:
        for overlay in self.findChildren(Overlay):
            overlay.fit()

    def add_face(self, rect: QRectF, who: Character) -> AnimatedFace:
        return AnimatedFace(self.overlay, rect, who, self.visit.animates)

    def add_exit(self, rect: QRectF, text: str, where: str) -> None:
        """Add the room's main button, which leads to another room."""
        self.first = Button(self.overlay, rect, text, lambda: self.visit.go(where), gold=True)

    def add_footer(self) -> "Footer":
        """Add the footer. Call it last, so that its button is the last stop of Tab."""
        return Footer(self.overlay, self.visit.career, tr("Back"), lambda: self.visit.go("hall"))

    def attempt(self, step: Action) -> bool:
        """Take a step in the career, or say why it is refused."""
        try:
            step()
        except BadInputError as error:
            self.refusal.announce(sentence(str(error)))
            return False
        return True


def _next_goal(career: Career) -> tuple[str, float]:
    """The player's next goal as text, and the share of it that is done."""
    if career.broke:
        return tr("Broke: see the cashier on floor 1"), 0
    if above := floors.FLOORS.get(career.highest.number + 1):
        missing = career.missing_for(above)
        text = tr("{count:,} reputation to floor {floor}", count=missing, floor=above.number)
        return text, career.reputation / above.opens_at
    if career.titles:
        won = len(career.prizes)
        text = tr("Champion · {count} of {all} prizes", count=won, all=len(PRIZES))
        return text, won / len(PRIZES)
    if (missing := floors.FINAL_REPUTATION - career.reputation) > 0:
        text = tr("{count:,} reputation to the final", count=missing)
        return text, career.reputation / floors.FINAL_REPUTATION
    if (missing := floors.FINAL_BANKROLL - career.bankroll) > 0:
        text = tr("${amount:,} more for the final", amount=missing)
        return text, career.bankroll / floors.FINAL_BANKROLL
    if career.wait:
        text = trn(
            "{count} tournament to the final", "{count} tournaments to the final", career.wait
        )
        return text, 1 - career.wait / floors.FINAL_WAIT
    return tr("The final awaits"), 1


class Footer:
    """The bar along the foot of a room: a button to go back, the player's figures and goal."""

    def __init__(
        self, overlay: Overlay, career: Career | None, back_text: str, back: Action
    ) -> None:
        self._overlay, self._career = overlay, career
        figures = career and tr(
            "{name}. Bankroll ${bankroll:,}. Reputation {reputation:,}. {goal}.",
            name=career.face.name,
            bankroll=career.bankroll,
            reputation=career.reputation,
            goal=_next_goal(career)[0],
        )
        self._band = Painted(overlay, QRectF(), self._paint, figures or "")
        self.back = Button(overlay, QRectF(), back_text, back)
        overlay.resized.connect(self._fit)

    def _fit(self) -> None:
        scenery = self._overlay.scenery
        visible = min(scenery.height() / scenery.scale, SCENE_SIZE.height())
        top = (SCENE_SIZE.height() + visible) / 2 - _FOOTER_HEIGHT
        self._overlay.place(self._band, QRectF(-4, top, SCENE_SIZE.width() + 8, _FOOTER_HEIGHT + 4))
        self._overlay.place(self.back, QRectF(142, top + 12, 150, 64))

    def _paint(self, painter: QPainter, rect: QRectF) -> None:
        painter.fillRect(rect, blend(rect, QColor(26, 14, 16, 236), QColor(6, 3, 6, 246)))
        edge = QRectF(rect.left(), rect.top(), rect.width(), 4)
        painter.fillRect(edge, blend(edge, *METAL[:3]))
        if not (career := self._career):
            return
        top = rect.top() + 10
        painting.paint_portrait(painter, QRectF(308, top, 68, 68), career.face.picture)
        write(painter, QRectF(386, top, 246, 68), career.face.name, 28, IVORY, LEFT)
        for left, width, name, shown in (
            (648, 200, tr("Bankroll"), dollars(career.bankroll)),
            (862, 160, tr("Reputation"), figure(career.reputation)),
        ):
            write(painter, QRectF(left, top, width, 28), name, 22, MUTED, LEFT, bold=False)
            write(painter, QRectF(left, top + 28, width, 38), shown, 31, GOLD, LEFT)
        goal, share = _next_goal(career)
        write(painter, QRectF(1040, top, 412, 34), goal, 23, IVORY, LEFT, bold=False)
        painting.paint_meter(painter, QRectF(1040, top + 42, 412, 18), share)
