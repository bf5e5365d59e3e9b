"""Thumbnails of the backs and of the faces, which fill in as the decks are read."""

from collections.abc import Callable, Iterable
from html import escape
from pathlib import Path
from weakref import WeakKeyDictionary

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QFont, QIcon, QImage, QPainter, QPixmap, QResizeEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QTabWidget

from cardsuite.core.language import tr
from cardsuite.decks.deck import blank_card
from cardsuite.decks.library import DeckLibrary
from cardsuite.decks.locations import SUPPLIED_FACES, all_decks, name_of
from cardsuite.decks.scanning import Thumbnail, thumbnail
from cardsuite.workers.jobs import Job, Progress

_WIDTH = 66
_RESCAN_MS = 600
_PATH = Qt.ItemDataRole.UserRole
_SAMPLES: WeakKeyDictionary[DeckLibrary, dict[Path, Thumbnail]] = WeakKeyDictionary()


class ThumbnailList(QListWidget):
    """A grid of thumbnails, each standing for a deck's path."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.items_by_path: dict[Path, QListWidgetItem] = {}
        self.setAccessibleName(name)
        self.setViewMode(self.ViewMode.IconMode)
        self.setResizeMode(self.ResizeMode.Adjust)
        self.setMovement(self.Movement.Static)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setWordWrap(True)
        self.setIconSize(QSize(_WIDTH + 4, 94))
        self._cell = QSize(96, 108 + 2 * self.fontMetrics().lineSpacing())
        self.setGridSize(self._cell + QSize(4, 4))

    @property
    def path(self) -> Path | None:
        item = self.currentItem()
        return Path(item.data(_PATH)) if item else None

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The columns share the spare width. The scroll bar's is kept free, shown or not."""
        room = self.width() - self.verticalScrollBar().sizeHint().width() - 8
        columns = max(room // (self._cell.width() + 4), 1)
        self.setGridSize(QSize(room // columns, self.gridSize().height()))
        super().resizeEvent(event)

    def in_view(self) -> set[Path]:
        pitch = self.gridSize().width()
        across = range(pitch // 2, self.viewport().width(), pitch)
        down = range(0, self.viewport().height(), self._cell.height() // 3)
        items = (self.itemAt(x, y) for y in down for x in across)
        return {Path(item.data(_PATH)) for item in items if item}

    def select(self, path: Path) -> None:
        if item := self.items_by_path.get(path):
            self.setCurrentItem(item)

    def put(self, path: Path, text: str, icon: QIcon) -> None:
        if path not in self.items_by_path:
            self.items_by_path[path] = item = QListWidgetItem(self)
            item.setData(_PATH, str(path))
            item.setSizeHint(self._cell)
        self.items_by_path[path].setText(text)
        self.items_by_path[path].setToolTip(f"<p>{escape(text)}</p>")
        self.items_by_path[path].setIcon(icon)

    def drop(self, path: Path) -> None:
        if item := self.items_by_path.pop(path, None):
            self.takeItem(self.row(item))


class Gallery(QTabWidget):
    """Tabs of backs and faces. It rescans the deck folders for as long as it is open."""

    sampled = Signal(Path)

    def __init__(self, decks: DeckLibrary) -> None:
        super().__init__()
        self.backs, self.faces = ThumbnailList(tr("Backs")), ThumbnailList(tr("Faces"))
        self.addTab(self.backs, tr("&Backs"))
        self.addTab(self.faces, tr("F&aces"))
        self.samples = _SAMPLES.setdefault(decks, {})
        self.filled = False
        self._decks = decks
        self._job = Job()
        self._added = [decks.back, decks.faces]
        self._shown: dict[Path, Thumbnail | None] = {}
        self._width = round(_WIDTH * self.devicePixelRatioF())
        self._placeholder = self._icon(blank_card(self._width))
        self._unusable = self._icon(_crossed_out(self._width))
        self._rescan = QTimer(self, singleShot=True, interval=_RESCAN_MS)
        self._rescan.timeout.connect(self._scan)
        self._list(decks.paths)
        self.faces.put(decks.faces, name_of(decks.faces), self._placeholder)
        self._scan()

    def reveal(self) -> None:
        """Scroll no further than is needed to show what is selected."""
        for thumbnails in (self.backs, self.faces):
            thumbnails.doItemsLayout()
            thumbnails.scrollToTop()
            thumbnails.scrollTo(thumbnails.currentIndex())

    def stop(self) -> None:
        self._job.cancel()
        self._rescan.stop()

    def add(self, path: Path, found: Thumbnail) -> None:
        """Show a deck from any folder."""
        self._added.append(path)
        self._show_sample(path, found)

    def sample_of(self, path: Path, progress: Progress) -> Thumbnail:
        return thumbnail(path, self._width, self.samples.get(path), progress)

    def _scan(self) -> None:
        def draw_all(paths: list[Path]) -> None:
            paths = self._list(paths)
            # Whatever is new or in use comes first.
            paths.sort(key=lambda path: path in self.samples and path not in self._added)
            self._sample_in_turn(paths[::-1])

        self._job = self._decks.file_worker.run(lambda: all_decks(self._decks.folder), draw_all)

    def _sample_in_turn(self, paths: list[Path]) -> None:
        """Check decks one by one. Each job ends at a changed deck, so that others get a turn."""
        paths.sort(key=self._priority())

        def next_change(progress: Progress) -> tuple[Path, Thumbnail] | None:
            while paths and not progress.cancelled:
                found = self.sample_of(path := paths.pop(), progress)
                if found is not self._shown.get(path):
                    return path, found
            return None

        def take(change: tuple[Path, Thumbnail] | None) -> None:
            if change:
                self._show_sample(*change)
                self._sample_in_turn(paths)
            else:
                self.filled = True
                self._rescan.start()

        self._job = self._decks.file_worker.run_with_progress(next_change, take)

    def _priority(self) -> Callable[[Path], tuple[bool, bool]]:
        """Of the decks that are still blank, the selected come first, and then those in view."""
        selected, showing = (self.backs.path, self.faces.path), self.backs.in_view()
        return lambda path: (
            (False, False) if self._shown.get(path) else (path in selected, path in showing)
        )

    def _list(self, found: Iterable[Path]) -> list[Path]:
        listed = dict.fromkeys((*found, *(path for path in self._added if path.exists())))
        for path in self._shown.keys() - listed:
            del self._shown[path]
            self.backs.drop(path)
            self.faces.drop(path)
        for path in listed:
            if path not in self._shown:
                self._shown[path] = None
                likely = self.faces if path.parent == SUPPLIED_FACES else self.backs
                likely.put(path, name_of(path), self._placeholder)
        return list(listed)

    def _show_sample(self, path: Path, found: Thumbnail) -> None:
        self.samples[path] = self._shown[path] = found
        for thumbnails, image in ((self.backs, found.back), (self.faces, found.face)):
            if image:
                thumbnails.put(path, found.name, self._icon(image))
            elif found.problem and (thumbnails is self.backs or path in thumbnails.items_by_path):
                thumbnails.put(path, f"{found.name}: {found.problem}", self._unusable)
            else:
                thumbnails.drop(path)
        self.sampled.emit(path)

    def _icon(self, image: QImage) -> QIcon:
        pixmap = QPixmap.fromImage(image)
        pixmap.setDevicePixelRatio(self.devicePixelRatioF())
        icon = QIcon(pixmap)
        icon.addPixmap(pixmap, QIcon.Mode.Selected)
        return icon


def _crossed_out(width: int) -> QImage:
    image, font = blank_card(width), QFont()
    font.setPixelSize(width * 2 // 3)
    font.setBold(True)
    with QPainter(image) as painter:
        painter.setFont(font)
        painter.setPen(QColor("#b3261e"))
        painter.drawText(image.rect(), Qt.AlignmentFlag.AlignCenter, "!")
    return image
