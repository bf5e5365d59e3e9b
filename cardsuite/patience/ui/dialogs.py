"""Opening a patience game's dialogs, and acting on what is chosen in them."""

from typing import TYPE_CHECKING

from cardsuite.core.language import tr
from cardsuite.patience import saves
from cardsuite.patience.declaration import Patience
from cardsuite.patience.options import OPTIONS, Options
from cardsuite.patience.ui.new_game_dialog import NewGameDialog
from cardsuite.patience.ui.options_dialog import OptionsDialog
from cardsuite.patience.ui.statistics_dialog import StatisticsDialog
from cardsuite.table.host import SUITE

if TYPE_CHECKING:
    from cardsuite.patience.ui.view import PatienceView


class Dialogs:
    def __init__(self, view: "PatienceView") -> None:
        self._view, self._host, self._sitting = view, view.host, view.sitting
        self._games = [game for game in view.host.catalogue.games() if isinstance(game, Patience)]

    def new_game(self) -> None:
        NewGameDialog(self._view, self._sitting.options.deals, self._deal).open()

    def statistics(self) -> None:
        StatisticsDialog(self._view, self._host.store, self._games, self._sitting.game).open()

    def options(self) -> None:
        game, options = self._sitting.game, self._sitting.options
        OptionsDialog(self._view, self._games, game, options, self._take_options).open()

    def _deal(self, wanted: int | str) -> None:
        if isinstance(wanted, str) and wanted != "day":
            self._host.settings.change(OPTIONS, deals=wanted)
        self._view.new_deal(wanted)

    def _take_options(self, game: Patience, options: Options, kept: bool) -> None:
        view, sitting, settings = self._view, self._sitting, self._host.settings
        attempt, old = sitting.attempt, sitting.options
        settings.apply(OPTIONS, options)
        if kept:
            settings.keep(OPTIONS, options)
            settings.change(SUITE, default_game=game.id)
        there = attempt if game is sitting.game else saves.load(self._host.store, game)[0]
        rules = options.house_rules_of(game)
        other_rules = there and there.house_rules != rules != old.house_rules_of(game)
        if game is not sitting.game:
            self._host.open_game(game.id)
        elif other_rules and not attempt.begun:
            view.new_deal(attempt.number if options.deals == "any" else None)
        else:
            self._play_on(old)
        if there and other_rules and there.under_way:
            self._host.notify(tr("The new house rules apply from the next deal."))

    def _play_on(self, old: Options) -> None:
        view, sitting, options = self._view, self._sitting, self._sitting.options
        if sitting.position.won:
            view.show_again()
            return
        if options.turn_up:
            view.board.unturned.clear()
        newly_home = sitting.send_home() if options.send_home > old.send_home else []
        view.show_step(sitting.position, newly_home or [sitting.position])
