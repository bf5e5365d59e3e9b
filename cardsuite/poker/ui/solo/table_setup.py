"""The choices at the room's empty table: cash game or tournament, stakes, seats and speed."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtWidgets import QGridLayout, QRadioButton, QWidget

from cardsuite.core.language import figure, tr
from cardsuite.core.settings import Settings
from cardsuite.poker.names import prizes_in_words, speed_name
from cardsuite.poker.session.events import Status
from cardsuite.poker.session.formats import ONE_CLICK
from cardsuite.poker.session.options import ROOM_RULES, TABLE_CHOICES, TableChoice, seats_of
from cardsuite.poker.session.schedule import BUY_IN, HANDS_TO_A_LEVEL, SPEEDS
from cardsuite.poker.ui.layouts import STRETCH, row
from cardsuite.poker.ui.table.overlay import Overlay
from cardsuite.poker.variants import stakes_in_short
from cardsuite.table.widgets import plain_label, styled_label

_SCALES = (1, 5, 20)


class OneOf(QWidget):
    """A row of buttons, of which one is chosen. `texts` are by value."""

    def __init__(self, title: str, texts: Mapping[Any, str], choose: Callable[[Any], None]) -> None:
        super().__init__()
        self.title = plain_label(title)
        self.setAccessibleName(title)
        self.buttons = {value: QRadioButton(text) for value, text in texts.items()}
        for value, button in self.buttons.items():
            button.setAccessibleDescription(title)
            button.clicked.connect(lambda _=False, value=value: choose(value))
        self.setLayout(line := row(*self.buttons.values(), STRETCH, spacing=3))
        line.setContentsMargins(0, 0, 0, 0)

    def mark(self, chosen: object) -> None:
        """None is marked for a value that has no button, as when it was typed in the options."""
        for value, button in self.buttons.items():
            button.setAutoExclusive(False)
            button.setChecked(value == chosen)
            button.setAutoExclusive(True)


class TableSetup(Overlay):
    """Each choice is stored as it is made, and `changed` is called."""

    def __init__(
        self, table: QWidget, settings: Settings, game: str, changed: Callable[[], None]
    ) -> None:
        super().__init__(table)
        self._settings, self._section, self._changed = settings, TABLE_CHOICES[game], changed
        self._fixed_stakes = game == ONE_CLICK
        self.setAccessibleName(tr("New game"))
        self.format = OneOf(
            tr("Format"),
            {False: tr("Cash Game"), True: tr("Tournament")},
            lambda tournament: self._choose(self._chosen._replace(tournament=tournament)),
        )
        scales = (1,) if self._fixed_stakes else _SCALES
        self.stakes = OneOf(
            tr("Stakes"), {each: stakes_in_short(game, each) for each in scales}, self._set_stakes
        )
        self.seats = OneOf(
            tr("Seats"),
            {count: figure(count) for count in range(2, len(seats_of(game)) + 2)},
            lambda count: self._choose(self._chosen.with_seats(count)),
        )
        self.speed = OneOf(
            tr("Speed"),
            {speed: speed_name(speed) for speed in SPEEDS},
            lambda speed: self._choose(self._chosen._replace(speed=speed)),
        )
        self.terms = styled_label("", "note")
        self._grid = QGridLayout()
        for place, choice in enumerate((self.format, self.stakes, self.seats, self.speed)):
            self._grid.addWidget(choice.title, place, 0)
            self._grid.addWidget(choice, place, 1)
        self.body.addLayout(self._grid)
        self.body.addWidget(self.terms)

    def offer(self, status: Status) -> None:
        """`status` is that of the game which would be started."""
        chosen = self._chosen
        self.format.mark(chosen.tournament)
        self.stakes.mark(1 if self._fixed_stakes else self._settings.get(ROOM_RULES).scale)
        self.seats.mark(len(status.seats))
        self.speed.mark(chosen.speed)
        self.speed.setEnabled(chosen.tournament)
        self.speed.title.setEnabled(chosen.tournament)
        if status.tournament:
            buy_in = tr("Buy-in {amount:,}", amount=BUY_IN)
            rise = tr("The stakes rise every {count} hands.", count=HANDS_TO_A_LEVEL[chosen.speed])
            terms = f"{buy_in} · {prizes_in_words(status.tournament.prizes)}", rise
        else:
            stack = tr("Everyone sits down with {amount:,}.", amount=status.stack)
            terms = stack, tr("Leave at any time; buy in again if broke.")
        self.terms.setText("\n".join(terms))
        self.show()
        self.fit()

    def rescale(self) -> None:
        self._grid.setHorizontalSpacing(self.text_size)
        self._grid.setVerticalSpacing(self.text_size // 3)
        self.terms.setMinimumWidth(self.text_size * 22)

    @property
    def _chosen(self) -> TableChoice:
        return self._settings.get(self._section)

    def _set_stakes(self, scale: int) -> None:
        if not self._fixed_stakes:
            self._settings.change(ROOM_RULES, scale=scale)
            self._changed()

    def _choose(self, chosen: TableChoice) -> None:
        self._settings.keep(self._section, chosen)
        self._changed()
