"""The options dialogs."""

from collections.abc import Callable
from typing import Any, cast

from PySide6.QtWidgets import (
    QTabWidget,
    QWidget,
)

from cardsuite.core.language import tr
from cardsuite.core.settings import Section
from cardsuite.poker.session.formats import (
    DrawGame,
)
from cardsuite.poker.session.options import (
    DRAW_RULES,
    ROOM_RULES,
    keep_opponents,
    opponent_templates,
    seats_of,
)
from cardsuite.poker.ui.options.general import GeneralPage
from cardsuite.poker.ui.options.opponents import OpponentsPage
from cardsuite.poker.ui.options.rules import DrawRulesPage, RoomRulesPage
from cardsuite.table.accessibility import announce
from cardsuite.table.dialog import Button, Dialog
from cardsuite.table.host import Host
from cardsuite.table.widgets import styled_label


class OptionsDialog(Dialog):
    """After OK, `kept` is told whether the rules or the opponents changed."""

    def __init__(
        self, parent: QWidget, host: Host, game: str, kept: Callable[[bool], None]
    ) -> None:
        super().__init__(parent, tr("Options"), Button.Ok | Button.Cancel)
        self.help_topic = tr("Options")
        self._host = host
        self._game = game
        self._kept = kept
        settings, draw = host.settings, game == DrawGame.game
        self._section = cast(Section[Any], DRAW_RULES if draw else ROOM_RULES)
        rules = settings.get(self._section)
        self.error = styled_label("", "error", wrap=True)
        self.general = GeneralPage(host, self._refuse)
        self.general.switches["auto_deal"].setHidden(draw)
        self.rules = DrawRulesPage(rules) if draw else RoomRulesPage(game, rules)
        self.opponents = OpponentsPage(host, game, self._refuse)
        self.tabs = QTabWidget()
        self.tabs.addTab(self.general, tr("&General"))
        self.tabs.addTab(self.rules, tr("&Rules"))
        self.tabs.addTab(self.opponents, tr("O&pponents"))
        self.body.addWidget(self.tabs)
        self.foot.insertWidget(0, self.error, 1)
        self.resize(min(max(590, 74 * len(self.opponents.seats) + 50), parent.width()), 100)
        self.tabs.setFocus()

    def accept(self) -> None:
        for page in (self.general, self.rules, self.opponents):
            if fault := page.fault():
                self.tabs.setCurrentWidget(page)
                fault[0].setFocus()
                self._refuse(f"{fault[1]}.")
                return
        settings, rules, seated = self._host.settings, self.rules.value(), self.opponents.value()
        before = settings.get(self._section), opponent_templates(settings, self._game)
        self.general.keep()
        settings.keep(self._section, rules)
        keep_opponents(settings, self._game, seated)
        for seat, box in zip(seats_of(self._game).values(), self.opponents.seats, strict=True):
            settings.change(seat.program, command=box.command.text().strip())
        super().accept()
        self._kept((rules, seated) != before)

    def _refuse(self, why: str) -> None:
        self.error.setText(why)
        announce(self, why)


class TableOptionsDialog(Dialog):
    """Only the general options, for a game that names its own player and shows no other hand."""

    def __init__(self, parent: QWidget, host: Host) -> None:
        super().__init__(parent, tr("Options"), Button.Ok | Button.Cancel)
        self.help_topic = tr("Options")
        self.general = GeneralPage(host, host.warn)
        self.general.form.setRowVisible(0, False)
        for key in ("show_all_hands", "last_game_shortcut"):
            self.general.switches[key].hide()
        self.body.addWidget(self.general)
        self.resize(560, 100)

    def accept(self) -> None:
        self.general.keep()
        super().accept()
