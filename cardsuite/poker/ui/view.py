"""A poker game from the picker: starting, keeping and resuming games, and the options."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtGui import QKeySequence

from cardsuite.core.games import Game
from cardsuite.core.language import tr
from cardsuite.poker.sitting import Sitting
from cardsuite.poker.ui.action_bar import Choice
from cardsuite.poker.ui.keeping import Keeping
from cardsuite.poker.ui.options.dialog import OptionsDialog
from cardsuite.poker.ui.play import Lull, PlayView
from cardsuite.table.dialog import Question
from cardsuite.table.host import Command, Host, action


class PokerView(PlayView):
    def __init__(self, host: Host, game: Game, deal: int | None) -> None:
        self.sitting = Sitting(host.store, host.settings, game.id)
        super().__init__(host, game, self.sitting, game.felt)
        self._seed = deal
        self.keeping = keeping = Keeping(self, host, self.sitting, self.restage)
        keys = QKeySequence.StandardKey
        self._keep = action(self, tr("&Keep This Game"), keeping.keep, keys.Save)
        new_game = action(self, tr("&New Game"), self.new_game, "N", keys.New, "F2")
        options = action(self, tr("O&ptions…"), self.options, "P", "Ctrl+,", "F5")
        self.commands = (
            Command(new_game, "Game", "deal"),
            Command(self._keep, "Game"),
            Command(action(self, tr("Old &Games…"), keeping.old_games, keys.Open), "Game"),
            *self.commands,
            Command(options, "Game", "options"),
            Command(action(self, tr("&Help"), self._help, "H"), "", "rules", starts_group=True),
            Command(action(self, tr("&Quit"), self.quit, "Q"), "", "quit"),
        )

    def enter(self, *, at_once: bool) -> None:
        super().enter(at_once=at_once)
        if self._seed not in (None, self.evening.seed):
            self.new_game(self._seed)

    def open_file(self, path: Path) -> None:
        if self.takes_file(path):
            super().open_file(path)
        else:
            self.keeping.open(path)

    def before_quitting(self, quit: Callable[[], object]) -> None:
        self.keeping.offer(quit, quitting=True)

    def new_game(self, seed: int | None = None) -> None:
        def start() -> None:
            self.sitting.start(seed)
            self.restage()
            self.deal()

        self.keeping.offer(start)

    def options(self) -> None:
        OptionsDialog(self, self.host, self.sitting.game, self._take_options).open()

    def quit(self) -> None:
        self.window().close()

    def between_hands(self) -> Lull:
        if self.sitting.begun:
            return super().between_hands()
        return tr("Take a seat."), [
            Choice(tr("Old &Games"), self.keeping.old_games, tr("Saved games")),
            Choice(tr("O&ptions"), self.options, tr("Options")),
            Choice(tr("&New Game"), self.new_game, tr("The game"), role="obvious"),
        ]

    def refresh(self) -> None:
        super().refresh()
        finished = self.director.resting and self.evening.finished
        self._keep.setEnabled(self.sitting.begun and not finished)

    def _help(self) -> None:
        self.host.help(self.help_topic())

    def _take_options(self, game_changed: bool) -> None:
        if not self.sitting.begun:
            self.sitting.set_table()
            self.restage()
        self.sitting.tend_shortcut()
        self.options_changed()
        if game_changed and self.sitting.begun:
            text = tr("The rules and the opponents that you have set apply from the next new game.")
            answers = {tr("&New Game"): self.new_game}
            Question(self, tr("Start a new game now?"), text, answers, tr("&Later")).open()
