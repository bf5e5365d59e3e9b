"""The playback of a session on this computer, which waits for the player to deal."""

from cardsuite.poker.rules.actions import Action
from cardsuite.poker.session.events import SessionEvent, Status, TurnId, Viewer
from cardsuite.poker.session.options import GENERAL
from cardsuite.poker.session.players import Face
from cardsuite.poker.session.session import Connection, Session
from cardsuite.poker.ui.play.playback import Playback
from cardsuite.poker.ui.scene import pauses
from cardsuite.poker.ui.table.table import PokerTable


class LocalPlayback(Playback):
    """A client of a session with one person in it."""

    def __init__(self, table: PokerTable, status: Status) -> None:
        super().__init__(table, status)
        self.watching = False
        """Whether the player sits out, and hand follows hand."""
        self._seat, self._face = table.scene.player, Face()
        self._connection: Connection
        self._deal_is_due = False

    def join(self, session: Session, seat: int) -> None:
        """Show a session's game as it stands, at once, and go on from there."""
        self.watching, self._seat, self._face = False, seat, session.face(seat)
        self._connection = session.connect(self._viewer(), lambda: self._show_in_turn(self._read()))
        self._table.log.clear()
        self._show_at_once(self._read(), seat)

    def options_changed(self, face: Face) -> None:
        """`face` is the player's own."""
        self._face = face
        self._name_players()
        table, connection = self._table, self._connection
        if table.shows_all_hands() and not connection.viewer.sees_all_hands:
            connection.viewer, marked = self._viewer(), table.marked
            connection.rewind()
            table.open_hands = False  # They are laid face down, to be seen turning over.
            self._rebuild_scene(self._read(), self._seat, steps_left=len(self._queue))
            table.open_hands, table.marked = None, marked
        table.show_scene()

    def deal(self, variant: str | None = None) -> None:
        self._connection.viewer = self._viewer()
        self._connection.sit_out(self.watching)
        self._timer.stop()
        self._connection.deal(variant)

    def toggle_watching(self) -> None:
        self.watching = not self.watching
        if self.watching and self.idle:
            self.deal()
        elif self._table.scene.over:
            self.step()

    def step(self) -> None:
        deal_is_due, self._deal_is_due = self._deal_is_due, False
        nothing_to_show = not (self._queue or self.skipping or self.status.in_hand)
        if self._queue and self._unseen:
            self._timer.stop()
            self._jump_to_end()
        elif self.watching and deal_is_due and nothing_to_show:
            self.deal()
        else:
            super().step()

    @property
    def _unseen(self) -> bool:
        """Whether watched hands go at full speed."""
        return self.watching and self._table.window().isMinimized()

    def _viewer(self) -> Viewer:
        return Viewer(self._seat, sees_all_hands=self._table.shows_all_hands(), is_host=True)

    def _read(self) -> list[SessionEvent]:
        return [event for _, event in self._connection.read()]

    def _send(self, turn: TurnId, action: Action) -> None:
        self._connection.act(turn, action)

    def _wait(self) -> None:
        """A watcher asks for the next hand after a while."""
        if not self.status.in_hand:
            self.watching = self._deal_is_due = self.watching and self.status.can_watch
            if self.watching:
                self._pause(0 if self._unseen else pauses.BETWEEN_WATCHED_HANDS)
        super()._wait()

    def _name_players(self) -> None:
        super()._name_players()
        faces = self._table.faces
        faces[self._seat], self._names[self._seat] = self._face, self._face.name
        if self._host.settings.get(GENERAL).show_character:
            for seat, each in self.status.seats.items():
                if each.opponent:
                    faces[seat] = Face(each.opponent.name_and_character, each.face.picture)
