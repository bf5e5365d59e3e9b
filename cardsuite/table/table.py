"""The table: felt with cards on it, which glide to wherever they are told that they belong."""

import time
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any

from PySide6.QtCore import QRect, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from cardsuite.core.cards import PACK, Card
from cardsuite.core.errors import BadInputError
from cardsuite.core.language import tr
from cardsuite.decks.deck import Deck
from cardsuite.decks.pictures import CardPictures
from cardsuite.decks.readers.source import DeckSource
from cardsuite.table.accessibility import Part, expose
from cardsuite.table.edged_deck import EdgedDeck
from cardsuite.table.felt import FELT, FeltSettings, PictureFelt, felt, paint_shade
from cardsuite.table.host import SUITE, Host
from cardsuite.table.sprite import Placement, Pose, Sprite, TableCard, in_painting_order
from cardsuite.workers.jobs import Job

FRAME = 16
"""Milliseconds from one frame of an animation to the next."""


class Table(QWidget):
    """Its timer runs only while something moves."""

    settled = Signal()
    """The last moving card has come to rest."""
    felt_drawn = Signal()

    def __init__(self, host: Host, colour: str, cards: Iterable[TableCard] = PACK) -> None:
        super().__init__()
        self.host = host
        self.sprites = {card: Sprite(card) for card in cards}
        self.pictures = CardPictures(host.decks.drawing_worker, self._picture_drawn)
        self.tempo = 1.0
        """How long a glide takes, against the usual."""
        self._small_pictures = CardPictures(host.decks.drawing_worker, self._picture_drawn)
        self._deck = EdgedDeck(host.decks.deck.back, host.decks.deck.faces)
        self._own_source: DeckSource | None = None
        self._own_back = ""
        self.inverted: Collection[Card] = ()
        self.shaded: Collection[Card] = ()
        """These look darker while they lie still."""
        self.felt_picture: PictureFelt | None = None
        """The player's picture, once it has been read."""
        self._colour = colour
        self._felt_drawn: tuple[str, FeltSettings] | None = None
        self._picture_wanted: tuple[FeltSettings, QSize] | None = None
        self._reading_picture = Job()
        self._felt = QPixmap()
        self._card_width = self._small_width = 0.0
        self._later: list[tuple[float, Callable[[], None]]] = []
        self._frames = QTimer(self, interval=FRAME, timerType=Qt.TimerType.PreciseTimer)
        self._frames.timeout.connect(self.advance)
        # These wait for a pause, so that resizing stretches the old pictures meanwhile.
        self._redraw_felt = QTimer(self, singleShot=True, interval=120)
        self._redraw_felt.timeout.connect(self._draw_felt)
        self._preload = QTimer(self, singleShot=True, interval=150)
        self._preload.timeout.connect(self._preload_pack)
        host.decks.changed.connect(self._take_deck)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        expose(self, self.parts)

    @property
    def animates(self) -> bool:
        return self.host.settings.get(SUITE).animate

    @property
    def deck(self) -> Deck:
        """The one on the table, whose back may be the game's own."""
        return self._deck

    @property
    def moving(self) -> bool:
        return self._frames.isActive()

    def shut_down(self) -> None:
        """Stop everything, for good."""
        for timer in (self._frames, self._redraw_felt, self._preload):
            timer.stop()
        self.host.decks.changed.disconnect(self._take_deck)
        self._reading_picture.cancel()
        self.pictures.close()
        self._small_pictures.close()
        self._own_back = ""

    def use_back(self, back: str) -> None:
        """Use one of the library's backs on this table alone, or the suite's if that is empty."""

        def take(source: DeckSource | None) -> None:
            if back == self._own_back:
                self._own_source = source
                self._take_deck()

        self._own_back = back
        if back:
            self.host.decks.load_back(back, take)
        else:
            take(None)

    def size_cards(self, width: float, small_width: float = 0) -> None:
        """A table may have cards of two sizes, each drawn sharp."""
        if (width, small_width) != (self._card_width, self._small_width):
            self._card_width, self._small_width = width, small_width
            self._fit_pictures()

    def place(self, placements: Sequence[Placement]) -> None:
        """Put the cards down at once, from the bottom card up."""
        self._later.clear()
        for depth, placement in enumerate(placements):
            self.sprites[placement.card].place(placement, depth)
        self._size_cards(placements)
        self.update()

    def glide(
        self, placements: Sequence[Placement], delays: Mapping[Any, float] | None = None
    ) -> None:
        """Let the cards travel, some after a delay in seconds. This forgets what was to follow."""
        if not self.animates:
            self.place(placements)
            return
        self._later.clear()
        now = time.monotonic()
        for depth, placement in enumerate(placements):
            delay = delays.get(placement.card, 0) if delays else 0
            self.sprites[placement.card].send(placement, depth, now + delay, self.tempo)
        self._size_cards(placements)
        self._frames.start()
        self.update()

    def follow(self, seconds: float, sequel: Callable[[], None]) -> None:
        """Go on with an animation after so long, unless the cards are sent elsewhere first."""
        self._later.append((time.monotonic() + seconds, sequel))
        self._frames.start()

    def hold(self, card: TableCard, pose: Pose) -> None:
        """Show a card above the others, in any pose, until the cards are next placed or sent."""
        self.hold_all({card: pose})

    def hold_all(self, poses: Mapping[Any, Pose]) -> None:
        """Hold cards that lie close together, which are repainted as one rectangle."""
        changed = QRect()
        for card, pose in poses.items():
            sprite = self.sprites[card]
            changed |= sprite.bounds()
            sprite.held, sprite.moving, sprite.pose = True, False, pose
            changed |= sprite.bounds()
        self.update(changed)

    def prepare(self, seconds: float) -> None:
        """Wait at most so long for the cards on show to be drawn, to spare a blank first frame."""
        end = time.monotonic() + seconds
        # The player's deck may arrive in the first wait, and is then drawn in the second.
        for first in (True, False):
            for sprite in self.shown():
                self._pictures_of(sprite).order([sprite.card.face if sprite.pose.face else None])
            if first:
                self._draw_felt()
            self.host.decks.drawing_worker.wait(end - time.monotonic())

    def shown(self) -> list[Sprite]:
        """The cards in the order of painting, less those that lie exactly under another."""
        return in_painting_order(self.sprites.values())

    def shown_in(self, area: QRect) -> list[Sprite]:
        """Those of `shown` that touch an area."""
        return [sprite for sprite in self.shown() if sprite.bounds().intersects(area)]

    def cloth(self, colour: str) -> QPixmap:
        """What lies under everything, at the table's size."""
        return felt(colour, self.size(), self.devicePixelRatioF())

    def bare_felt(self) -> QPixmap:
        """The cloth as it was last drawn."""
        return self._felt

    def parts(self) -> Sequence[Part]:
        """What is painted on the table, as a screen reader should find it now."""
        return ()

    def advance_more(self, now: float) -> bool:
        """Move whatever else a table animates, and say whether any of it is still moving."""
        return False

    def paint_under(self, painter: QPainter, area: QRect) -> None:
        """Paint what is printed on the felt."""

    def paint_over(self, painter: QPainter, area: QRect) -> None:
        """Paint what lies on the cards at rest, under those in the air."""

    def paintEvent(self, event: QPaintEvent) -> None:
        area, ratio = event.rect(), self.devicePixelRatioF()
        if self._felt.isNull():
            self._draw_felt()
        self._fit_pictures(repaint=False)
        steady = self._felt.size() == self.size() * ratio and self._felt.devicePixelRatio() == ratio
        with QPainter(self) as painter:
            if steady:
                painter.drawPixmap(0, 0, self._felt)
            else:
                painter.drawPixmap(QRectF(self.rect()), self._felt, QRectF(self._felt.rect()))
                self._redraw_felt.start()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            # Stretching every card smoothly would make resizing lag.
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, steady)
            self.paint_under(painter, area)
            touched = self.shown_in(area)
            for in_air in (False, True):
                for sprite in touched:
                    if (sprite.held or sprite.in_flight) == in_air:
                        inverted = sprite.card in self.inverted
                        sprite.paint(painter, self._pictures_of(sprite), inverted)
                        if sprite.card in self.shaded and sprite.pose == sprite.rest:
                            paint_shade(painter, sprite.pose.rect)
                if not in_air:
                    self.paint_over(painter, area)

    def _draw_felt(self) -> None:
        self._felt_drawn = colour, chosen = self._chosen_felt()
        size = (self.size() * self.devicePixelRatioF()).expandedTo(QSize(1, 1))
        if not chosen.shows_on(colour):
            self._reading_picture.cancel()
            self.felt_picture = self._picture_wanted = None
        elif (chosen, size) != self._picture_wanted:
            self._read_picture(chosen, size)
        self._felt = self.cloth(self.felt_picture or colour)
        self.felt_drawn.emit()
        self.update()

    def _chosen_felt(self) -> tuple[str, FeltSettings]:
        return self.host.decks.felt or self._colour, self.host.settings.get(FELT)

    def _read_picture(self, chosen: FeltSettings, size: QSize) -> None:
        """One that cannot be read leaves its colour on the table, and is reported once."""
        from cardsuite.table.felt_picture import read_picture

        def take(picture: PictureFelt) -> None:
            self.felt_picture = picture
            self._draw_felt()

        def fail(error: Exception) -> None:
            if not isinstance(error, BadInputError):
                raise error
            self.host.settings.apply(FELT, FeltSettings())
            self._draw_felt()
            text = tr("The table’s picture cannot be shown: {cause}. View > Felt chooses another.")
            self.host.notify(text.format(cause=error))

        self._picture_wanted, folders = (chosen, size), self.host.store.folders
        self._reading_picture.cancel()
        self._reading_picture = self.host.decks.drawing_worker.run_with_progress(
            lambda _: read_picture(chosen, folders, size), take, fail
        )

    def _size_cards(self, placements: Sequence[Placement]) -> None:
        if not self._small_width:
            self.size_cards(placements[0].pose.width)

    def _pictures_of(self, sprite: Sprite) -> CardPictures:
        small = 0 < sprite.rest.width <= self._small_width
        return self._small_pictures if small else self.pictures

    def _take_deck(self) -> None:
        deck = self.host.decks.deck
        self._deck = EdgedDeck(self._own_source or deck.back, deck.faces)
        self._fit_pictures()
        if self._felt_drawn not in (None, self._chosen_felt()):
            self._draw_felt()

    def _fit_pictures(self, repaint: bool = True) -> None:
        deck, ratio = self._deck, self.devicePixelRatioF()
        self.pictures.fit(deck, self._card_width, ratio)
        self._small_pictures.fit(deck, self._small_width, ratio)
        if repaint:
            self._preload.start()
            self.update()

    def _preload_pack(self) -> None:
        self.pictures.order((None, *PACK))
        self._small_pictures.order((None, *PACK) if self._small_width else ())

    def _picture_drawn(self, card: Card | None) -> None:
        if card is None:
            self.update()
            return
        for sprite in self.sprites.values():
            if sprite.card.face is card and sprite.pose.face:
                self.update(sprite.bounds())

    def advance(self) -> None:
        """Move everything on to where it should be by now."""
        now = time.monotonic()
        for sprite in self.sprites.values():
            if sprite.moving:
                self.update(sprite.bounds())
                sprite.advance(now)
                self.update(sprite.bounds())
        while self._later and self._later[0][0] <= now:
            self._later.pop(0)[1]()
        more = self.advance_more(now) or self._later
        if not more and not any(sprite.moving for sprite in self.sprites.values()):
            self._frames.stop()
            self.settled.emit()
