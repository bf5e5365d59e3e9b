"""Draw poker in the window: it joins the table to the buttons, the menus and the side windows."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QVBoxLayout

from cardsuite.core.games import Game
from cardsuite.poker.commentary import ending
from cardsuite.poker.options import GENERAL
from cardsuite.poker.scene import empty_table
from cardsuite.poker.sitting import Sitting
from cardsuite.poker.ui.action_bar import ActionBar, Choice
from cardsuite.poker.ui.director import Director
from cardsuite.poker.ui.keeping import Keeping
from cardsuite.poker.ui.odds_window import OddsWindow
from cardsuite.poker.ui.options.dialog import OptionsDialog
from cardsuite.poker.ui.poker_table import PokerTable
from cardsuite.poker.ui.side_window import SideWindow
from cardsuite.poker.ui.stats_window import StatsWindow
from cardsuite.poker.ui.turn import Turn
from cardsuite.table.dialog import Question
from cardsuite.table.host import Command, GameView, Host, action

IMPATIENCE = 15_000
"""Milliseconds without a move before the table grumbles."""


class PokerView(GameView):
    def __init__(self, host: Host, game: Game, deal: int | None) -> None:
        super().__init__(host, game, deal)
        self._host = host
        self._seed = deal
        self.sitting = Sitting(host.store, host.settings)
        self.table = PokerTable(host, game.felt, empty_table(self.sitting.evening))
        self.bar = ActionBar()
        self.director = Director(host, self.sitting, self.table)
        self.turn = Turn(self.sitting, self.table, self.director)
        self.keeping = Keeping(self, host, self.sitting, self._restage)
        self.odds, self.stats = OddsWindow(self, host), StatsWindow(self, host)
        self._impatience = QTimer(self, singleShot=True, interval=IMPATIENCE)
        self._impatience.timeout.connect(lambda: host.speaker.play("Wait"))
        self.director.changed.connect(self._refresh)
        self.table.card_clicked.connect(self._mark)
        self._make_commands()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.table, 1)
        column.addWidget(self.bar)
        self.setFocusProxy(self.table)

    def _make_commands(self) -> None:
        keys, keeping = QKeySequence.StandardKey, self.keeping
        self._watch = action(self, "&Watch", self.watch, "W")
        self._keep = action(self, "&Keep This Game", keeping.keep, keys.Save)
        self.commands = (
            Command(action(self, "&New Game", self.new_game, "N", keys.New, "F2"), "Game", "deal"),
            Command(self._keep, "Game"),
            Command(action(self, "Old &Games…", keeping.old_games, keys.Open), "Game"),
            Command(self._watch, "Game", "watch"),
            Command(
                action(self, "&Odds", lambda: self._toggle(self.odds), "O"), "Game", "odds", True
            ),
            Command(
                action(self, "S&tats", lambda: self._toggle(self.stats), "T", "F4"), "Game", "chart"
            ),
            Command(
                action(self, "O&ptions…", self.options, "P", "Ctrl+,", "F5"), "Game", "options"
            ),
            Command(action(self, "&Help", self._help, "H"), "", "rules", starts_group=True),
            Command(action(self, "&Quit", self._quit, "Q"), "", "quit"),
        )

    def enter(self, *, at_once: bool) -> None:
        self.table.use_back(self._host.settings.get(GENERAL).back)
        self._restage()
        self.table.prepare(0.25 if at_once else 0.03)
        if self._seed not in (None, self.sitting.evening.seed):
            self.new_game(self._seed)

    def leave(self) -> None:
        self.director.stop()
        self._impatience.stop()
        self.table.clear_away()
        self.odds.hide()
        self.stats.hide()

    def open_file(self, path: Path) -> None:
        self.keeping.open(path)

    def before_quitting(self, quit: Callable[[], object]) -> None:
        if self.director.watching:
            self.director.stop()
            self.director.skip()
        self.keeping.offer(quit, quitting=True)

    def help_topic(self) -> str:
        return self.bar.topic() or ("Watching" if self.director.watching else "")

    def new_game(self, seed: int | None = None) -> None:
        def start() -> None:
            self.sitting.start(seed)
            self._restage()
            self.deal()

        self.keeping.offer(start)

    def deal(self) -> None:
        if self.director.resting and self.sitting.evening.can_deal:
            self.director.show(self.sitting.deal())

    def watch(self) -> None:
        self.director.watching = not self.director.watching
        if self.director.watching and self.director.resting:
            self.director.show(self.sitting.deal(watching=True))
        elif self.table.scene.over:
            self.director.step()
        self._refresh()

    def options(self) -> None:
        OptionsDialog(self, self._host, self._take_options).open()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, modifiers = event.key(), Qt.KeyboardModifier
        if event.modifiers() & ~(modifiers.KeypadModifier | modifiers.ShiftModifier):
            event.ignore()
        elif Qt.Key.Key_1 <= key <= Qt.Key.Key_5:
            self._mark(key - Qt.Key.Key_1)
        elif key == Qt.Key.Key_Space and self.director.can_skip:
            self.director.skip()
        elif not self.bar.press(event):
            event.ignore()
        elif key == Qt.Key.Key_Escape:
            self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.bar.scale(min(self.width() / 164, self.height() / 104))

    def wants_tooltips(self) -> bool:
        return self._host.settings.get(GENERAL).tooltips

    def _help(self) -> None:
        self._host.help(self.help_topic(), self)

    def _quit(self) -> None:
        self.window().close()

    def _toggle(self, window: SideWindow) -> None:
        window.toggle()
        self._refresh()

    def _restage(self) -> None:
        rules = self.sitting.evening.rules
        bets = f"{rules.small_bet:,}, {rules.medium_bet:,}, {rules.large_bet:,}"
        self.table.stakes = f"Ante {rules.ante:,}\nBets {bets}"
        self.director.stop()
        self.director.restage()

    def _mark(self, slot: int) -> None:
        refusal = self.turn.toggle(slot)
        self._refresh()
        if refusal:
            self.bar.hand.hide()
            self.bar.prompt.setText(refusal)
            self._host.speaker.play("NoDitch")

    def _take_options(self, game_changed: bool) -> None:
        self.table.use_back(self._host.settings.get(GENERAL).back)
        if not self.sitting.begun:
            self.sitting.set_table()
            self._restage()
        self.director.name_players()
        self.sitting.tend_shortcut()
        self.table.show_scene()
        self._refresh()
        if game_changed:
            text = "The rules and the opponents that you have set apply from the next new game."
            answers = {"&New Game": self.new_game}
            Question(self, "Start a new game now?", text, answers, "&Later").open()

    def _refresh(self) -> None:
        """Bring all but the table up to date with the scene."""
        evening, scene, director = self.sitting.evening, self.table.scene, self.director
        self.turn.advise()
        view = self.turn.view
        self.table.discarding = bool(view and view.most_discards)
        prompt, choices = (
            (self.turn.prompt(view), self.turn.choices(view)) if view else self._lull()
        )
        self.bar.hand.setText(scene.hand_name)
        self.bar.hand.setVisible(bool(scene.hand_name))
        self.bar.prompt.setText(prompt)
        self.bar.offer(choices, self.wants_tooltips())
        between = director.resting and not evening.in_hand and self.sitting.begun
        self._watch.setText("Stop &Watching" if director.watching else "&Watch")
        self._watch.setIconText(self._watch.text())
        self._watch.setEnabled(director.watching or (between and evening.can_watch))
        finished = director.resting and evening.finished
        self.table.announce(ending(evening) if finished else None)
        self._keep.setEnabled(self.sitting.begun and not finished)
        self.setWindowTitle(f"Hand {evening.hands:,}" if evening.hands else "")
        if view:
            self._impatience.start()
        else:
            self._impatience.stop()
        if self.odds.isVisible():
            self.odds.follow(scene, self.turn.marked, view.to_call if view else 0)
        # The game is ahead of the scene, and its figures would give away who wins.
        if scene.over or evening.in_hand:
            self.stats.follow(evening, {seat: face.name for seat, face in self.table.faces.items()})

    def _lull(self) -> tuple[str, list[Choice]]:
        """What to say and to offer when it is not the player's turn."""
        evening, director = self.sitting.evening, self.director
        new_game = Choice("&New Game", self.new_game, "The game", role="obvious")
        if not self.sitting.begun:
            old_games = Choice("Old &Games", self.keeping.old_games, "Saved games")
            return "Take a seat.", [
                old_games,
                Choice("O&ptions", self.options, "Options"),
                new_game,
            ]
        if not director.resting:
            skip = Choice("S&kip to the End", director.skip, "Keys", "See who wins at once")
            stop = Choice("Stop &Watching", self.watch, "Watching", "Rejoin after this hand")
            choices = [skip] * director.can_skip + [stop] * director.watching
            return "You are watching." * director.watching, choices
        watch = [Choice("&Watch", self.watch, "Watching", "Sit out")] * evening.can_watch
        if not evening.finished:
            deal = Choice("&Deal", self.deal, "Dealing", "Ante, and play the next hand", "obvious")
            return self.table.log.document().lastBlock().text(), [*watch, deal]
        # Enter, pressed from habit for the next deal, must not sweep the ending away.
        last = [*watch, Choice("&Quit", self._quit, "The game"), new_game._replace(role="")]
        return ending(evening).headline, last
