"""The final's screens: before the match, and after it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF

from cardsuite.core.language import figure, tr, trn
from cardsuite.palace.career import floors
from cardsuite.palace.cast.characters import CHAMPION
from cardsuite.palace.texts import dollars, room_names
from cardsuite.palace.ui.rooms.room import Room, Visit
from cardsuite.palace.ui.widgets import painting
from cardsuite.palace.ui.widgets.effects import Confetti
from cardsuite.palace.ui.widgets.overlay import Button, Painted
from cardsuite.palace.ui.widgets.painting import IVORY, MUTED, WARNING
from cardsuite.palace.ui.widgets.speech import Speech

_VELVET = "#3b1150"


class FinalStage(Room):
    """The stage that these screens share."""

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit, "stage", room_names()["final"])

    def announcement(self) -> str:
        return self.overlay.spoken_text()

    def add_name_plate(self, left: float, name: str) -> None:
        self.overlay.panel(QRectF(left - 30, 488, 300, 84), _VELVET)
        self.overlay.heading(QRectF(left - 6, 506, 252, 48), name, 30)

    def add_champion(self) -> Speech:
        face = self.add_face(QRectF(1160, 260, 240, 240), CHAMPION)
        face.actor.look(-0.7, 0)
        self.add_name_plate(1160, CHAMPION.name)
        bubble, tip = QRectF(1090, 104, 370, 160), QPointF(1280, 258)
        return Speech(self.overlay, bubble, tip, face, self.visit.voices)


class FinalDoor(FinalStage):
    """Shows what the final requires, and lets the player enter."""

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        overlay, career = self.overlay, visit.career
        overlay.portrait(QRectF(200, 260, 240, 240), career.face.picture)
        self.add_name_plate(200, career.face.name)
        speech = self.add_champion()
        overlay.panel(QRectF(486, 200, 628, 612), _VELVET)
        overlay.heading(QRectF(520, 228, 560, 50), room_names()["final"], 38)
        overlay.heading(QRectF(520, 276, 560, 90), dollars(floors.FINAL_PURSE), 72)
        terms = tr("Texas Hold’em against the World’s Best. The stakes rise. Winner takes all.")
        overlay.label(QRectF(530, 366, 540, 74), terms, 25, IVORY)
        played = floors.FINAL_WAIT - career.wait
        requirements: list[tuple[str, int, int, Callable[[int], str]]] = [
            (tr("Reputation"), career.reputation, floors.FINAL_REPUTATION, figure),
            (tr("Bankroll"), career.bankroll, floors.FINAL_BANKROLL, dollars),
        ]
        if career.finals:
            requirements.append((tr("Tournaments played"), played, floors.FINAL_WAIT, figure))
        step = 204 / len(requirements)
        for n, (name, has, needs, formatted) in enumerate(requirements):
            top = 452 + n * step + (step - 68) / 2
            short = tr("{has} of {needs}", has=formatted(has), needs=formatted(needs))
            status = short if has < needs else tr("Enough")
            overlay.entry(QRectF(536, top, 528, 38), name, status, 26)
            meter = partial(painting.paint_meter, share=has / needs)
            Painted(overlay, QRectF(536, top + 40, 528, 18), meter)
        self.refusal = overlay.label(QRectF(526, 654, 548, 58), "", 24, WARNING)
        ready = not career.final_refusal()
        way_in = QRectF(590, 710, 420, 76)
        self.first = Button(overlay, way_in, tr("Take Your Seat"), self._enter, gold=ready)
        self.add_footer()
        if ready:
            speech.say("greeting", "sly")

    def _enter(self) -> None:
        if self.attempt(self.visit.career.enter_final):
            self.visit.go("final")


class Defeat(FinalStage):
    """Shown after the final is lost."""

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        overlay = self.overlay
        speech = self.add_champion()
        overlay.panel(QRectF(486, 500, 628, 312), _VELVET)
        overlay.heading(QRectF(520, 530, 560, 64), tr("The Sphinx takes it all"), 42)
        again = trn(
            "Play {count} more tournament on the third floor, and she will meet you again.",
            "Play {count} more tournaments on the third floor, and she will meet you again.",
            visit.career.wait,
        )
        overlay.label(QRectF(524, 596, 552, 104), again, 27, IVORY)
        self.add_exit(QRectF(630, 706, 340, 76), tr("Continue"), "hall")
        speech.say("win", "glad")


class Triumph(FinalStage):
    """Shown after the final is won."""

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        overlay, career = self.overlay, visit.career
        total, cup = career.total(), partial(painting.paint_prize, prize="cup")
        Painted(overlay, QRectF(520, 240, 560, 560), painting.paint_glow)
        overlay.portrait(QRectF(690, 446, 220, 220), career.face.picture)
        Painted(overlay, QRectF(110, 200, 420, 420), painting.paint_glow)
        Painted(overlay, QRectF(160, 250, 320, 320), cup)
        overlay.panel(QRectF(500, 106, 600, 220), _VELVET)
        overlay.heading(QRectF(534, 132, 532, 56), tr("The World’s Best"), 40)
        overlay.heading(QRectF(534, 188, 532, 110), career.face.name, 76)
        speech = self.add_champion()
        overlay.panel(QRectF(400, 664, 800, 230), _VELVET)
        takings = tr("You win ${amount:,}!", amount=floors.FINAL_PURSE)
        overlay.heading(QRectF(434, 684, 732, 72), takings, 56)
        story = tr(
            "Hands played: {hands:,} · Tournaments won: {won:,}",
            hands=total.hands,
            won=total.victories,
        )
        overlay.label(QRectF(440, 754, 720, 38), story, 25, MUTED)
        self.add_exit(QRectF(630, 794, 340, 76), tr("Play On"), "hall")
        self.setAccessibleName(takings)
        speech.say("loss", "shocked")
        if visit.animates:
            Confetti(overlay, 900, 16)
