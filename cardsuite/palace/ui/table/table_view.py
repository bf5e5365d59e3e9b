"""The player at one of the Palace's tables."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent

from cardsuite.core.errors import BadInputError, sentence
from cardsuite.core.games import Game
from cardsuite.core.language import tr
from cardsuite.palace.career.floors import FINAL_SCALES, FINAL_WAIT, TOURNAMENT_HANDS, VARIANTS
from cardsuite.palace.career.register import CareerStore
from cardsuite.palace.career.tables import CashTable, Contest, Final, KnockoutTournament
from cardsuite.palace.cast.reactions import Reaction, to_action, to_ending
from cardsuite.palace.game import OPTIONS
from cardsuite.palace.texts import finish_in_words, room_names
from cardsuite.palace.ui.rooms.room import Visit
from cardsuite.palace.ui.table.cast_table import CastTable
from cardsuite.poker.api import game_name, place_name, seat_results
from cardsuite.poker.ui.api import Choice, IdlePrompt, PlayCommands, PlayView, Scene
from cardsuite.table.dialog import Button, Question

_FELTS = {1: "#1d6b45", 2: "#0f5f5c", 3: "#27408f"}
_FINAL_FELT = "#6e1a34"
_REFUSAL_SHOWN = 4000
"""Milliseconds for which a refusal hides the hand's name and the price of a call."""


def _next_rise(hand: int | None) -> str:
    return tr("Stakes rise in hand {number}", number=hand) if hand else tr("Highest stakes")


class TableView(PlayView):
    """Poker's window, with the Palace's characters, scoreboard and ways to leave."""

    done = Signal()
    """The player gets up."""

    table: CastTable

    def __init__(self, visit: Visit, game: Game, commands: PlayCommands) -> None:
        store = CareerStore(visit.account, visit.host.settings)
        self._career, self._state = visit.career, store.state
        self._voices = visit.voices
        final, floor = isinstance(self._state, Final), self._state.floor.number
        self._room = "stage" if final else f"room-{floor}"
        super().__init__(visit.host, game, store, _FINAL_FELT if final else _FELTS[floor], commands)
        self._remarked = self.status.finished_hands
        self.playback.acted.connect(self._react_to_action)
        self._refusal = QTimer(self, singleShot=True, interval=_REFUSAL_SHOWN)
        self._refusal.timeout.connect(self.refresh)

    def make_table(self, scene: Scene) -> CastTable:
        return CastTable(self.host, self.felt, scene, self._room, self._voices)

    def enter(self, *, at_once: bool) -> None:
        super().enter(at_once=at_once)
        if not self._state.hands:
            self.table.react([Reaction(seat, "glad", "greeting") for seat in self.table.faces])

    def leave(self) -> None:
        self._refusal.stop()
        super().leave()

    def options_changed(self) -> None:
        super().options_changed()
        if not self.host.settings.get(OPTIONS).talk:
            self.table.hush()

    def help_topic(self) -> str:
        game = self.status.variant.id
        at_play = self.status.in_hand and game in VARIANTS and not self.panels.focused()
        return game_name(game) if at_play else super().help_topic()

    def deals_by_itself(self) -> bool:
        """A contest is paid for already. At a cash table each hand costs the player's own money."""
        return isinstance(self._state, Contest)

    def deal(self) -> None:
        state = self._state
        if isinstance(state, CashTable) and not state.cash[self.seat] and self.playback.idle:
            try:
                self._career.check_buy_in(state.floor)
            except BadInputError as error:
                self.refuse(sentence(str(error)))
                return
        super().deal()

    def between_hands(self) -> IdlePrompt:
        state, topic = self._state, room_names()[self._state.kind]
        prompt, choices = super().between_hands()
        if isinstance(state, Contest) and state.finished:
            place = state.places[self.seat]
            if isinstance(state, Final):
                prompt = tr("You have won the final!") if place == 1 else tr("The final is lost.")
            else:
                prompt = finish_in_words(place)
            onward = Choice(tr("&Continue"), self.get_up, topic, role="obvious")
            return IdlePrompt(prompt, [*choices[:-1], onward])
        leave = Choice(tr("&Leave"), self.get_up, topic, tr("Get up from the table"))
        prompt = prompt if state.hands else tr("Deal when you are ready.")
        return IdlePrompt(prompt, [leave, *choices])

    def refresh(self) -> None:
        state, table = self._state, self.table
        if isinstance(state, CashTable):
            table.notes = [tr("Bankroll ${amount:,}", amount=self._career.bankroll)]
        elif (scoreboard := self._scoreboard()) != table.notes:
            table.notes = scoreboard
            table.setAccessibleDescription(". ".join(scoreboard))
            table.update()
        super().refresh()
        if self.playback.idle and state.hand and state.hand.over and self._remarked < state.hands:
            self._remarked = state.hands
            table.react(list(to_ending(seat_results(state.hand))))
        scene = table.scene
        if scene.over:
            table.look_at(next((n for n, seat in scene.seats.items() if seat.won), self.seat))
        elif scene.to_act is not None:
            table.look_at(scene.to_act)

    def get_up(self) -> None:
        state = self._state
        if state.in_hand or not self.playback.idle:
            self.pace.paused = self.deals_by_itself()
            self.refresh()
            self.refuse(tr("You can leave only between hands."))
        elif not isinstance(state, Contest) or state.finished or not state.hands:
            self.done.emit()
        else:
            self._ask_to_resign(state)

    def _ask_to_resign(self, state: Contest) -> None:
        question, fee = tr("Leave the tournament?"), state.floor.fee
        if isinstance(state, Final):
            question = tr("Give up the final?")
            cost = tr(
                "It counts as lost, and the next comes after {count} more tournaments.",
                count=FINAL_WAIT,
            )
        elif lost := min(-state.payouts.renown[-1], self._career.reputation):
            cost = tr("You lose your fee of ${fee:,} and {count} reputation.", fee=fee, count=lost)
        else:
            cost = tr("You lose your fee of ${fee:,}.", fee=fee)
        later = tr("To go on later instead, just close the game: your seat is kept.")
        answers = {tr("&Leave"): self.done.emit}
        asking = Question(self, question, f"{cost}\n\n{later}", answers, tr("&Stay"))
        # Enter, pressed from habit for the next deal, must not give the seat away.
        stay = asking.buttons.button(Button.Cancel)
        stay.setDefault(True)
        stay.setFocus()
        asking.open()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape:
            super().keyPressEvent(event)
        elif not (event.isAutoRepeat() or self.cancel()):
            self.get_up()

    def refuse(self, why: str) -> None:
        super().refuse(why)
        self._refusal.start()

    def _react_to_action(self, seat: int, verb: str) -> None:
        if reaction := to_action(seat, verb, self._voices.chance):
            self.table.react([reaction])

    def _scoreboard(self) -> tuple[str, str]:
        """From the scene, since the game may already know who has won the hand."""
        state, scene = self._state, self.table.scene
        number = max(state.hands, 1)
        hand = tr("Hand {number:,}", number=number)
        if isinstance(state, Final):
            rise = next((first for first in FINAL_SCALES if first > number), None)
            return hand, _next_rise(rise)
        if isinstance(state, KnockoutTournament):
            coming = state.schedule.level_after(state.schedule.level_of(number))
            left = sum(not seat.out for seat in scene.seats.values())
            players = tr("{left} of {players} left", left=left, players=len(state.cash))
            return f"{hand} · {players}", _next_rise(coming.first_hand if coming else None)
        if number > TOURNAMENT_HANDS:
            return hand, tr("Extra hand")
        chips = {n: s.cash if scene.over else s.cash + s.put_in for n, s in scene.seats.items()}
        place = 1 + sum(other > chips[self.seat] for other in chips.values())
        level = len(set(chips.values())) == 1
        return (
            tr("Hand {number} of {count}", number=number, count=TOURNAMENT_HANDS),
            tr("All tied") if level else tr("You are {place}", place=place_name(place)),
        )
