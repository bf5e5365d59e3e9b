"""The dialogs that come before a table: what to host, or which invitation to follow."""

from collections.abc import Callable
from contextlib import suppress
from random import choice

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QCheckBox, QFormLayout, QGridLayout, QLineEdit, QWidget

from cardsuite.core.errors import BadInputError, sentence
from cardsuite.core.language import figure, tr, trn
from cardsuite.core.settings import Settings
from cardsuite.network.host.terms import GAMES, most_seats
from cardsuite.network.invitation import Invitation, parse_invitation
from cardsuite.network.messages import LONGEST_NAME, Join, checked_name
from cardsuite.network.ui.options import FRIENDS, FriendsOptions
from cardsuite.poker.names import game_name, speed_name, trait_name
from cardsuite.poker.opponents.character import SKILLS
from cardsuite.poker.session.formats import DrawGame
from cardsuite.poker.session.options import GENERAL
from cardsuite.poker.session.players import PICTURES, picture_names
from cardsuite.poker.session.schedule import SPEEDS
from cardsuite.poker.ui.layouts import button, row
from cardsuite.poker.ui.options.fields import named, picker
from cardsuite.poker.ui.table.portraits import portrait_icon
from cardsuite.table.accessibility import announce
from cardsuite.table.dialog import Button, Dialog, ask_for_file
from cardsuite.table.widgets import plain_label, styled_label

_FACE = 30
_TURNS = (10, 15, 20, 30, 45, 60, 120, 300)


def _time_in_words(seconds: int) -> str:
    if seconds % 60:
        return trn("{count} second", "{count} seconds", seconds)
    return trn("{count} minute", "{count} minutes", seconds // 60)


class _Entrance(Dialog):
    """It asks for a name and a face, and stays open until `accept` or a refusal of what it sent."""

    help_topic = "friends.md"

    def __init__(self, parent: QWidget, title: str, go: str, settings: Settings) -> None:
        super().__init__(parent, title, Button.Ok | Button.Cancel)
        self._settings, self.chosen, general = (
            settings,
            settings.get(FRIENDS),
            settings.get(GENERAL),
        )
        own_name = "" if general.name == GENERAL.defaults.name else general.name
        self.name = named(tr("Your name"), QLineEdit(self.chosen.name or own_name))
        self.name.setMaxLength(LONGEST_NAME)
        faces = picture_names()
        own = general.picture if general.picture in PICTURES[1:] else choice(PICTURES[1:])
        self.face = picker(tr("Your face"), faces, self.chosen.picture or own)
        self.face.setIconSize(QSize(_FACE, _FACE))
        for place, (picture, called) in enumerate(faces.items()):
            self.face.setItemText(place, "")  # Beside the field, it would read as the player's.
            self.face.setItemData(place, called, Qt.ItemDataRole.AccessibleTextRole)
            self.face.setItemIcon(place, portrait_icon(picture, _FACE, self.devicePixelRatioF()))
        self.form, self.error = QFormLayout(), styled_label("", "error", wrap=True)
        self.body.addLayout(self.form)
        self.body.addWidget(self.error)
        self.body.addStretch()
        self.error.hide()
        self.go = self.buttons.button(Button.Ok)
        self.go.setText(go)
        self.buttons.accepted.disconnect()
        self.buttons.accepted.connect(self._try)
        self.setMinimumWidth(520)

    def refuse(self, error: BadInputError) -> None:
        self._say(sentence(str(error)), "error")
        self.go.setEnabled(True)
        self.go.setDefault(True)

    def _add_identity(self) -> None:
        title = plain_label(tr("Your name"))
        title.setMinimumHeight(self.face.sizeHint().height())
        self.form.addRow(title, row((self.name, 1), plain_label(tr("Your face")), self.face))

    def _send(self) -> str:
        """Raise BadInputError, or start the work and say what that is."""
        raise NotImplementedError

    def _keep(self, **changes: object) -> None:
        name, picture = checked_name(self.name.text()), self.face.currentData()
        self._settings.change(FRIENDS, name=name, picture=picture, **changes)

    def _try(self) -> None:
        try:
            self._say(self._send(), "muted")
            self.go.setEnabled(False)
        except BadInputError as error:
            self.refuse(error)

    def _say(self, text: str, role: str) -> None:
        self.error.setObjectName(role)
        self.error.style().polish(self.error)
        self.error.setText(text)
        self.error.show()
        self.resize(self.width(), self.heightForWidth(self.width()))
        announce(self, text)


class JoinDialog(_Entrance):
    """An invitation that is on the clipboard is filled in."""

    def __init__(
        self, parent: QWidget, settings: Settings, join: Callable[[Invitation, Join], None]
    ) -> None:
        super().__init__(parent, tr("Join a Table"), tr("Sit Down"), settings)
        self._join = join
        self.link = named(tr("Invitation"), QLineEdit())
        self.link.setPlaceholderText(tr("Paste the link that the host has sent you"))
        self.watch = QCheckBox(tr("Just Watch"))
        self.form.addRow(plain_label(tr("Invitation")), self.link)
        self._add_identity()
        self.form.addRow("", self.watch)
        self.link.setFocus()
        with suppress(BadInputError):
            self.fill(str(parse_invitation(QGuiApplication.clipboard().text())))

    def fill(self, link: str, name: str | None = None) -> None:
        """With a name, that is all, and it joins."""
        self.link.setText(link)
        self.link.setCursorPosition(0)
        self.name.setFocus()
        if name:
            self.name.setText(name)
            self._try()

    def _send(self) -> str:
        invitation = parse_invitation(self.link.text())
        self._keep()
        chosen = self._settings.get(FRIENDS)
        self._join(invitation, Join("", chosen.name, chosen.picture, self.watch.isChecked()))
        return tr("Connecting to {address}…", address=invitation.address)


class HostDialog(_Entrance):
    """The game, the format, who takes each seat, and the time for a turn."""

    def __init__(
        self, parent: QWidget, settings: Settings, host: Callable[[FriendsOptions], None]
    ) -> None:
        super().__init__(parent, tr("Host a Table"), tr("Open the Table"), settings)
        self._host, chosen = host, self.chosen
        games = {id: game_name(id) for id in sorted(GAMES, key=game_name)}
        self.game = picker(tr("Game"), games, chosen.game)
        self.game.setMaxVisibleItems(len(games))
        formats = {"": tr("Cash Game"), "knockout": tr("Tournament")}
        self.format = picker(tr("Format"), formats, "knockout" * chosen.knockout)
        self.speed = picker(tr("Speed"), {each: speed_name(each) for each in SPEEDS}, chosen.speed)
        turns = sorted({*_TURNS, chosen.turn_seconds})
        seconds = {str(each): _time_in_words(each) for each in turns}
        self.turn = picker(tr("Time for a turn"), seconds, str(chosen.turn_seconds))
        self.count = picker(tr("Seats"), {}, "")
        takers = {"": tr("A friend")} | {
            skill: tr("Computer: {skill}", skill=trait_name(skill)) for skill in SKILLS
        }
        wanted = [*chosen.seats, *[""] * 9][: max(map(most_seats, GAMES)) - 1]
        self.seats, grid = [], QGridLayout()
        for place, taker in enumerate(wanted):
            self.seats.append(box := picker(tr("Seat {number}", number=place + 2), takers, taker))
            policy = box.sizePolicy()
            policy.setRetainSizeWhenHidden(True)
            box.setSizePolicy(policy)
            grid.addWidget(box, *divmod(place, 3))
        self._certificate = chosen.certificate
        self.certificate = button("", self._change_certificate)
        self.foot.insertWidget(0, self.certificate)
        self._add_identity()
        self.form.addRow(plain_label(tr("Game")), self.game)
        self.form.addRow(plain_label(tr("Format")), row((self.format, 1), (self.speed, 1)))
        self.form.addRow(plain_label(tr("Time for a turn")), self.turn)
        self.form.addRow(plain_label(tr("Seats")), self.count)
        self.form.addRow(plain_label(tr("Other players")), grid)
        self._offer_counts(len(chosen.seats) + 1)
        self._use_certificate(self._certificate)
        self.game.currentIndexChanged.connect(lambda: self._offer_counts(self._count))
        self.count.activated.connect(self._follow)
        self.format.currentIndexChanged.connect(self._follow)
        self.name.setFocus()

    @property
    def _count(self) -> int:
        return self.count.currentIndex() + 2

    def _offer_counts(self, count: int) -> None:
        most = most_seats(self.game.currentData())
        self.count.clear()
        self.count.addItems([figure(each) for each in range(2, most + 1)])
        self.count.setCurrentIndex(min(max(count, 2), most) - 2)
        self._follow()

    def _follow(self) -> None:
        stakes_rise = self.format.currentData() and self.game.currentData() != DrawGame.game
        self.speed.setVisible(bool(stakes_rise))
        for place, box in enumerate(self.seats, 2):
            box.setVisible(place <= self._count)

    def _change_certificate(self) -> None:
        if self._certificate:
            self._use_certificate("")
        else:
            title = tr("Choose a PEM File with a Certificate and Its Key")
            ask_for_file(self, title, lambda path: self._use_certificate(str(path)))

    def _use_certificate(self, path: str) -> None:
        self._certificate = path
        self.certificate.setText(tr("Remove the Certificate") if path else tr("Certificate…"))

    def _send(self) -> str:
        self._keep(
            game=self.game.currentData(),
            knockout=bool(self.format.currentData()),
            speed=self.speed.currentData(),
            seats=tuple(box.currentData() for box in self.seats[: self._count - 1]),
            turn_seconds=int(self.turn.currentData()),
            certificate=self._certificate,
        )
        self._host(self._settings.get(FRIENDS))
        return tr("Opening the table…")
