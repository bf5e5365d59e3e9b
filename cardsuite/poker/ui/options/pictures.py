"""Choosing a seat's picture: one that is supplied, or an image file of the player's."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QComboBox, QWidget
from shiboken6 import isValid

from cardsuite.core.errors import BadInputError
from cardsuite.core.language import tr
from cardsuite.poker.session.players import is_own_picture, picture_names
from cardsuite.poker.ui.table.portraits import copy_picture, portrait_icon
from cardsuite.table.dialog import ask_for_file
from cardsuite.table.host import Host

_FACE_SIZE = 28
_CHOOSE_FILE = "file"


def ask_for_picture(
    parent: QWidget, host: Host, then: Callable[[str], object], refuse: Callable[[str], object]
) -> None:
    """`then` takes the name of the copy and `refuse` a sentence, unless `parent` has gone."""

    def read(path: Path) -> None:
        def refused(error: BadInputError) -> None:
            if isValid(parent):
                refuse(tr("{file} cannot be opened: {cause}.", file=path.name, cause=error))

        host.long_jobs.run(
            tr("Reading the picture…"),
            lambda _: copy_picture(path, host.store.folders),
            lambda picture: isValid(parent) and then(picture),
            refused,
        )

    kinds = tr("Pictures") + " (*.jpg *.jpeg *.jfif *.png *.webp *.gif *.bmp);;" + tr("All files")
    ask_for_file(parent, tr("Choose a Picture"), read, f"{kinds} (*)")


class PicturePicker(QComboBox):
    """`currentData()` is the picture, and empty for a random one. One entry asks for a file."""

    def __init__(
        self, host: Host, chosen: str, refuse: Callable[[str], object], *, or_random: bool
    ) -> None:
        super().__init__()
        self._host, self._refuse, self._chosen = host, refuse, chosen
        self.setAccessibleName(tr("Picture"))
        self.setIconSize(QSize(_FACE_SIZE, _FACE_SIZE))
        self.setFixedHeight(_FACE_SIZE + 6)
        if or_random:
            self.addItem(tr("Random face"), "")
        for picture, name in picture_names().items():
            self.addItem(self._icon(picture), name, picture)
        self.insertItem(0, tr("From a file…"), _CHOOSE_FILE)
        self.choose(chosen)
        self.activated.connect(self._take_choice)

    def choose(self, picture: str) -> None:
        if is_own_picture(picture) and self.findData(picture) < 0:
            self.insertItem(1, self._icon(picture), tr("Your own"), picture)
        self._chosen = picture
        self.setCurrentIndex(self.findData(picture))

    def _take_choice(self) -> None:
        if self.currentData() == _CHOOSE_FILE:
            self.choose(self._chosen)
            ask_for_picture(self, self._host, self.choose, self._refuse)
        else:
            self._chosen = self.currentData()

    def _icon(self, picture: str) -> QIcon:
        ratio = self.devicePixelRatioF()
        return portrait_icon(picture, _FACE_SIZE, ratio, self._host.store.folders)
