"""A patience game in the window: the table, with the commands for deals, files and dialogs."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtGui import QKeySequence

from cardsuite.core.errors import BadInputError
from cardsuite.core.language import tr
from cardsuite.patience.options import OPTIONS, Options
from cardsuite.patience.rules.declaration import Declaration
from cardsuite.patience.session import saves, statistics
from cardsuite.patience.solver import can_solve
from cardsuite.patience.ui.play_view import PlayView
from cardsuite.patience.ui.words import REOPEN_NOTE
from cardsuite.table.dialog import Question
from cardsuite.table.host import SUITE, Command, Host, action


class PatienceView(PlayView):
    """Each dialog is imported when it is first opened."""

    def __init__(self, host: Host, game: Declaration, deal: int | None) -> None:
        super().__init__(host, game, deal)
        make, keys = partial(action, self), QKeySequence.StandardKey
        new_game = make(tr("&New Game…"), self._open_new_game, "Ctrl+Shift+N")
        daily = make(tr("&Daily Deals…"), self._open_calendar, "Ctrl+L")
        save_as = make(tr("&Save Game As…"), self._ask_where_to_save, keys.Save, keys.SaveAs)
        copy = make(tr("&Copy Deal Number"), self.status.copy_number, "Ctrl+C")
        figures = make(tr("&Statistics"), self._open_statistics, "F4")
        self.commands = (
            Command(new_game, "Game", "deal"),
            Command(make(tr("Ne&xt Deal"), self.new_deal, keys.New, "F2"), "Game"),
            Command(daily, "Game"),
            *self.commands,
            Command(make(tr("Open G&ame…"), self._ask_for_file, keys.Open), "File"),
            Command(save_as, "File"),
            Command(copy, "Game", starts_group=True),
            Command(figures, "Game"),
            Command(make(tr("O&ptions…"), self._open_options, "Ctrl+,", "F5"), "Game"),
        )

    def start_with(self, choice: str) -> None:
        """Today's deal is the only choice. The picker has not shown what it would replace."""
        attempt, today = self.session.attempt, date.today()
        deal = partial(self.dealer.daily, self.session.game, today)
        if attempt.under_way and attempt.day != today:
            text = tr("It counts as not won, unless you bring it back with Game > Reopen.")
            answers = {tr("&Today’s Deal"): deal}
            Question(self, tr("Leave the game under way?"), text, answers, tr("&Play On")).open()
        else:
            deal()

    def open_file(self, path: Path) -> None:
        before = self.session.attempt
        try:
            self.session.open_file(path)
        except BadInputError as error:
            self.host.warn(tr("{name} cannot be opened: {cause}.", name=path.name, cause=error))
            return
        self.show_attempt(dealing=False)
        self.host.speaker.play("LoadSave")
        if self.session.attempt is not before and before.under_way:
            self.status.say(REOPEN_NOTE)
        if not (self.session.attempt.counts or self.session.position.won):
            self.host.notify(
                tr("This game was begun elsewhere, so it counts only if you restart it.")
            )

    def _ask_for_file(self) -> None:
        from cardsuite.table.dialog import ask_for_file

        kinds = f"{tr('Saved games')} (*{saves.SUFFIX});;{tr('All files')} (*)"
        ask_for_file(self, tr("Open Game"), self.host.open_file, kinds)

    def _ask_where_to_save(self) -> None:
        from cardsuite.table.dialog import ask_where_to_save

        name = f"{self.session.game.id}-{self.session.attempt.number}{saves.SUFFIX}"
        ask_where_to_save(self, tr("Save Game As"), self._save_as, name)

    def _save_as(self, path: Path) -> None:
        host, game, attempt = self.host, self.session.game, self.session.attempt.document()

        def saved(_: None) -> None:
            host.notify(tr("The game is saved as {file}", file=path.name))
            host.speaker.play("LoadSave")

        text = tr("Saving {file}…", file=path.name)
        host.long_jobs.run(text, lambda _: saves.write(path, game, attempt), saved)

    def _open_new_game(self) -> None:
        from cardsuite.patience.ui.dialogs.new_game import NewGameDialog

        game, options = self.session.game, self.session.options

        def deal(wanted: int | str, house_rules: tuple[str, ...]) -> None:
            if house_rules != options.house_rules_of(game):
                keys = options.with_house_rules(game, house_rules).house_rules
                self.host.settings.change(OPTIONS, house_rules=keys)
            if isinstance(wanted, int):
                self.dealer.numbered(wanted)
            elif wanted == "day":
                self.dealer.daily(game, date.today())
            else:
                if can_solve(self.session.next_rules):  # Or no grade was on offer.
                    self.host.settings.change(OPTIONS, deals=wanted)
                self.new_deal()

        NewGameDialog(self, game, options, deal).open()

    def _open_calendar(self) -> None:
        from cardsuite.patience.ui.dialogs.calendar import CalendarDialog

        store, games = self.host.store, self._all_games()
        CalendarDialog(self, store, games, self.session, self.dealer.daily).open()

    def _open_statistics(self) -> None:
        from cardsuite.patience.ui.dialogs.statistics import StatisticsDialog

        store, games, again = self.host.store, self._all_games(), self.dealer.deal
        StatisticsDialog(self, store, games, self.session, again, self._reset).open()

    def _reset(self, games: Sequence[Declaration]) -> None:
        for game in games:
            if game is self.session.game:
                self.session.reset()
            else:
                statistics.reset(self.host.store, game)
        self.show_again()

    def _open_options(self) -> None:
        from cardsuite.patience.ui.dialogs.options import OptionsDialog

        game, options = self.session.game, self.session.options
        OptionsDialog(self, self._all_games(), game, options, self._take_options).open()

    def _all_games(self) -> list[Declaration]:
        return [game for game in self.host.catalogue.games() if isinstance(game, Declaration)]

    def _take_options(self, game: Declaration, options: Options, kept: bool) -> None:
        session, settings = self.session, self.host.settings
        attempt, old = session.attempt, session.options
        settings.apply(OPTIONS, options)
        if kept:
            settings.keep(OPTIONS, options)
            settings.change(SUITE, default_game=game.id)
        there = attempt if game is session.game else saves.load(self.host.store, game)[0]
        rules = options.house_rules_of(game)
        other_rules = there and there.house_rules != rules != old.house_rules_of(game)
        if game is not session.game:
            self.host.open_game(game.id)
        elif other_rules and not attempt.begun:
            self._deal_under_new_rules(attempt.deal)
        elif session.position.won:
            self.show_again()
        else:
            if options.turn_up:
                self.board.unturned.clear()
            before, paused = session.position, self.cover is not None
            if options.send_home and not old.send_home:
                session.send_home()
            self.show_step(before)
            if paused:
                self.toggle_pause()
        if there and other_rules and there.under_way:
            self.host.notify(tr("The new house rules apply from the next deal."))

    def _deal_under_new_rules(self, deal: saves.Deal) -> None:
        """A deal is winnable, and is the day's, only under the rules that it was chosen for."""
        if deal.day:
            self.dealer.daily(self.session.game, deal.day)
        elif self.session.options.grade:
            self.new_deal()
        else:
            self.dealer.numbered(deal.number)
