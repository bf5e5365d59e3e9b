"""The dialog that holds the pages, and keeps what they say."""

from collections.abc import Callable

from PySide6.QtWidgets import QTabWidget, QWidget

from cardsuite.poker.options import GENERAL, RULES, WISHES, wishes
from cardsuite.poker.ui.options.general import GeneralPage
from cardsuite.poker.ui.options.opponents import OpponentsPage
from cardsuite.poker.ui.options.rules import RulesPage
from cardsuite.sound.speaker import SOUND
from cardsuite.table.dialog import Button, Dialog
from cardsuite.table.host import Host
from cardsuite.table.labels import styled_label


class OptionsDialog(Dialog):
    """After OK, `kept` is told whether the rules or the opponents changed."""

    def __init__(self, parent: QWidget, host: Host, kept: Callable[[bool], None]) -> None:
        super().__init__(parent, "Options", Button.Ok | Button.Cancel)
        self.explain_with(lambda: host.help("Options", self))
        self._host = host
        self._kept = kept
        self.general = GeneralPage(host)
        self.rules = RulesPage(host.settings.get(RULES))
        self.opponents = OpponentsPage(wishes(host.settings))
        self.tabs = QTabWidget()
        self.tabs.addTab(self.general, "&General")
        self.tabs.addTab(self.rules, "&Rules")
        self.tabs.addTab(self.opponents, "O&pponents")
        self.error = styled_label("", "error", wrap=True)
        self.body.addWidget(self.tabs)
        self.foot.insertWidget(0, self.error, 1)
        self.resize(590, 100)
        self.tabs.setFocus()

    def accept(self) -> None:
        for page in (self.general, self.rules, self.opponents):
            if fault := page.fault():
                self.tabs.setCurrentWidget(page)
                fault[0].setFocus()
                self.error.setText(f"{fault[1]}.")
                return
        settings, rules, wished = self._host.settings, self.rules.value(), self.opponents.value()
        changed = (rules, wished) != (settings.get(RULES), wishes(settings))
        settings.keep(GENERAL, self.general.value())
        settings.keep(RULES, rules)
        for section, wish in zip(WISHES, wished, strict=True):
            settings.keep(section, wish)
        settings.keep(SOUND, self.general.sound.value())
        self._host.speaker.changed.emit()
        super().accept()
        self._kept(changed)
