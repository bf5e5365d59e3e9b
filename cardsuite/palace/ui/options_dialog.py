"""Those of poker's general options that apply in the Palace."""

from PySide6.QtWidgets import QFormLayout, QWidget

from cardsuite.core.language import tr
from cardsuite.poker.ui.options.general import GeneralPage
from cardsuite.table.dialog import Button, Dialog
from cardsuite.table.host import Host


class OptionsDialog(Dialog):
    def __init__(self, parent: QWidget, host: Host) -> None:
        super().__init__(parent, tr("Options"), Button.Ok | Button.Cancel)
        self.help_topic = tr("Options")
        self.general = GeneralPage(host)
        # A career has its own name and picture, sees no other hand, and needs no shortcut.
        form = self.general.layout()
        assert isinstance(form, QFormLayout)
        form.setRowVisible(0, False)
        for key in ("show_all_hands", "last_game_shortcut"):
            self.general.switches[key].hide()
        self.body.addWidget(self.general)
        self.resize(560, 100)

    def accept(self) -> None:
        self.general.keep()
        super().accept()
