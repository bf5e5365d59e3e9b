"""The playback of a hosted table, which waits for nobody, and so has one pace for all."""

from collections.abc import Callable, Mapping, Sequence

from cardsuite.network.messages import Act
from cardsuite.poker.rules.actions import Action
from cardsuite.poker.rules.events import Began
from cardsuite.poker.session.events import SessionEvent, Status, ToAct, TurnId
from cardsuite.poker.ui.play.playback import Playback
from cardsuite.poker.ui.scene.scene import Absence, Scene
from cardsuite.poker.ui.table.table import PokerTable

_FAR_BEHIND = 8
"""With more steps than this to show when the next hand is dealt, the table skips them."""


class RemotePlayback(Playback):
    """It is given the events of each `Update`, and hands the player's actions to `send`."""

    def __init__(
        self, table: PokerTable, status: Status, send: Callable[[Act], None], *, cash_game: bool
    ) -> None:
        super().__init__(table, status)
        self._send_act, self._cash_game = send, cash_game
        self._answered: ToAct | None = None

    @property
    def slowness(self) -> float:
        return 1

    @property
    def caught_up(self) -> bool:
        return not self._queue

    def restart(self, events: Sequence[SessionEvent], seat: int | None) -> None:
        assert isinstance(events[0], Status)
        self._table.log.begin_hand(events[0].hands)
        self._show_at_once(events, seat)

    def add(self, events: Sequence[SessionEvent]) -> None:
        if len(self._queue) > _FAR_BEHIND and any(isinstance(each, Began) for each in events):
            self._follow_at_once()
        self._show_in_turn(events)

    def mark_absent(self, absent: Mapping[int, Absence]) -> None:
        if absent != self._table.scene.absent:
            self._table.scene.absent = absent
            self._table.update()

    def offer_again(self, turn: TurnId) -> None:
        """The action has not reached the host."""
        waiting = not (self._queue or self._turn) and self._answered
        if waiting and waiting.turn == turn and self._table.scene.to_act == waiting.seat:
            self._turn = waiting
            self.changed.emit()

    def drop_turn(self) -> None:
        """The table is over for the player, perhaps in mid-hand."""
        self._queue.clear()
        self._turn = self._table.scene.to_act = None
        self._table.scene.spectating = True
        self._table.update()

    def _send(self, turn: TurnId, action: Action) -> None:
        self._answered, self._turn = self._turn, None
        self._send_act(Act(turn, str(action)))
        self.changed.emit()

    def _empty_scene(self, status: Status, seat: int | None) -> Scene:
        scene = Scene.empty(status, seat)
        scene.absent, scene.stay_when_broke = self._table.scene.absent, self._cash_game
        return scene
