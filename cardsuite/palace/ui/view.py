"""The Palace in the window: one room at a time, and the commands that they share."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from cardsuite.core.games import Game
from cardsuite.core.language import tr
from cardsuite.palace.career.career import HALL
from cardsuite.palace.career.register import Register
from cardsuite.palace.career.tables import Contest, Final
from cardsuite.palace.game import OPTIONS
from cardsuite.palace.texts import floor_name, room_names
from cardsuite.palace.ui.rooms.cashier import Cashier
from cardsuite.palace.ui.rooms.final import Defeat, FinalDoor, Triumph
from cardsuite.palace.ui.rooms.hall import Elevator, Facade, Hall
from cardsuite.palace.ui.rooms.lobbies import PokerLobby, TournamentLobby
from cardsuite.palace.ui.rooms.room import Room, Visit
from cardsuite.palace.ui.rooms.winnings import Podium, PrizeRoom
from cardsuite.palace.ui.slots.room import SlotRoom
from cardsuite.palace.ui.table.table_view import TableView
from cardsuite.palace.ui.widgets.effects import Fade
from cardsuite.palace.ui.widgets.speech import Voices
from cardsuite.poker.ui.api import GENERAL, PlayCommands, TableOptionsDialog
from cardsuite.table.accessibility import announce
from cardsuite.table.host import Command, GameView, Host, action

_ROOMS: dict[str, Callable[[Visit], QWidget]] = {
    "poker": PokerLobby,
    "tournament": TournamentLobby,
    "elevator": Elevator,
    "slots": SlotRoom,
    "prizes": PrizeRoom,
    "final": FinalDoor,
}


class PalaceView(GameView):
    """Shows one room or table at a time, and moves the player between them."""

    def __init__(self, host: Host, game: Game, deal: int | None) -> None:
        super().__init__(host, game, deal)
        self._host, self._game = host, game
        self.visit = Visit(host, Register(host.store), Voices(host), {}, self.go, deal)
        self.room: QWidget | None = None
        self.where = ""
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._table_commands = PlayCommands(self)
        self._talk = action(self, tr("Table Tal&k"), self._switch_talk, "Ctrl+T")
        self._talk.setCheckable(True)
        self._talk.setChecked(self._host.settings.get(OPTIONS).talk)
        options = action(self, tr("O&ptions…"), self._options, "P", "Ctrl+,", "F5")
        self.commands = (
            *self._table_commands.all,
            Command(self._talk, "Game", starts_group=True),
            Command(options, "Game", "options"),
        )
        self._show("facade", Facade(self.visit))

    def go(self, where: str) -> None:
        visit, account = self.visit, self.visit.register.current
        self._host.speaker.play("Elevator" if self.where == "elevator" else "Door")
        if where == "facade":
            self._show(where, Facade(visit))
        elif where in ("cashier", "players") or not account:
            self._show("cashier", Cashier(visit, changing_player=where == "players"))
        elif table := account.career.table:
            account.save()
            view = TableView(visit, self._game, self._table_commands)
            view.done.connect(self._get_up)
            self._show(table.kind, view)
        else:
            account.career.room = where
            account.save()
            self._show(where, Hall(visit, self.where) if where == HALL else _ROOMS[where](visit))

    def leave(self) -> None:
        if isinstance(self.room, TableView):
            self.room.leave()

    def options_changed(self) -> None:
        if isinstance(self.room, TableView):
            self.room.options_changed()

    def help_topic(self) -> str:
        at_table = self.room.help_topic() if isinstance(self.room, TableView) else ""
        return at_table or room_names().get(self.where, "")

    def wants_tooltips(self) -> bool:
        return self._host.settings.get(GENERAL).tooltips

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape or self.where == "facade":
            event.ignore()
        elif not event.isAutoRepeat():
            self.go("facade" if self.where == HALL else HALL)

    def _get_up(self) -> None:
        visit, career = self.visit, self.visit.career
        table, result = career.table, career.result
        career.leave_table()
        if not (isinstance(table, Contest) and result):
            self.go(HALL if isinstance(table, Final) else career.room)
            return
        visit.account.save()
        won = result.place == 1
        if won or result.money:
            sound = "Prize" if result.prize else "Fanfare" if won else "Cashier"
            self._host.speaker.play(sound)
        if isinstance(table, Final):
            self._show(table.kind, Triumph(visit) if won else Defeat(visit))
        else:
            self._show(table.kind, Podium(visit, table, result))

    def _show(self, where: str, room: QWidget) -> None:
        self.leave()
        old, self.room, self.where = self.room, room, where
        self._column.addWidget(room)
        first = room.first if isinstance(room, Room) else room
        # The window gives the focus to the view only once, while the facade is on show.
        self.setFocusProxy(None if old else first)  # type: ignore[arg-type]
        if old:
            self._column.removeWidget(old)
            room.show()
            self._column.activate()
            first.setFocus()
            old.hide()
            old.deleteLater()
            announce(room, room.announcement() if isinstance(room, Room) else room.accessibleName())
            if self.visit.animates:
                Fade(room)
        account = self.visit.register.current
        floor = floor_name(account.career.floor.number) if account and where == HALL else ""
        self.setWindowTitle(room_names().get(where, floor))
        if isinstance(room, TableView):
            room.enter(at_once=False)
        else:
            self._table_commands.serve(None)

    def _switch_talk(self) -> None:
        self._host.settings.change(OPTIONS, talk=self._talk.isChecked())
        self.options_changed()

    def _options(self) -> None:
        dialog = TableOptionsDialog(self, self._host)
        dialog.accepted.connect(self.options_changed)
        dialog.open()
