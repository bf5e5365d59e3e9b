"""Choosing the next deal: by its number, its grade or its day, in this game or another."""

from collections.abc import Callable
from datetime import date
from typing import TYPE_CHECKING, Protocol

from cardsuite.core.deals import random_deal_number
from cardsuite.core.language import tr
from cardsuite.patience.options import Grade
from cardsuite.patience.rules.declaration import Declaration
from cardsuite.patience.session.attempt_log import AttemptLog
from cardsuite.patience.session.saves import Deal
from cardsuite.patience.session.session import Session
from cardsuite.patience.solver import can_solve
from cardsuite.patience.ui.board.play_area import PlayArea
from cardsuite.patience.ui.status import Status
from cardsuite.patience.ui.words import REOPEN_NOTE, date_in_words
from cardsuite.table.host import SMALLEST_WINDOW, Host
from cardsuite.table.long_jobs import ProgressBanner

if TYPE_CHECKING:
    from cardsuite.patience.ui.solving.actions import SolverActions

_GRADES = {
    "easy": tr("An easy deal that can be won."),
    "medium": tr("A medium deal that can be won."),
    "hard": tr("A hard deal that can be won."),
}


class DealtGame(Protocol):
    """The view, as far as the dealer needs it."""

    host: Host
    session: Session
    board: PlayArea
    status: Status

    def solver(self) -> "SolverActions": ...

    def show_again(self) -> None: ...

    def show_attempt(self, *, dealing: bool) -> None: ...


class Dealer:
    """Deals under the player's house rules, and asks the solver where the number is not known."""

    def __init__(self, view: DealtGame) -> None:
        self._view, self._session = view, view.session

    def numbered(self, number: int) -> None:
        game = self._session.game
        self.deal(game, Deal(number, self._session.options.house_rules_of(game)))

    def graded(self, grade: Grade) -> None:
        """With no grade, or where the solver cannot play the game, any deal."""
        game, rules = self._session.game, self._session.next_rules
        house_rules = self._session.options.house_rules_of(game)
        if not (grade and can_solve(rules)):
            self.numbered(random_deal_number())
            return
        self._find(
            lambda then: self._view.solver().client.find_deal(rules, grade, then),
            lambda number: self.deal(game, Deal(number, house_rules, grade), by_chance=True),
            looking=tr("Looking for a winnable deal…"),
            failed=tr("No such deal was found in time. Try again, or choose another kind."),
        )

    def daily(self, game: Declaration, day: date) -> None:
        """A day's deal that has been played needs no solver."""
        house_rules = self._session.options.house_rules_of(game)
        rules = game.rules(house_rules)
        if number := AttemptLog(self._view.host.store, game).days_deal(day, house_rules):
            self.deal(game, Deal(number, house_rules, day=day))
            return
        self._find(
            lambda then: self._view.solver().client.find_days_deal(rules, day, then),
            lambda number: self.deal(game, Deal(number, house_rules, day=day)),
            looking=tr("Looking for the deal of {day}…", day=date_in_words(day)),
            failed=tr("The daily deal was not found. Please try again."),
        )

    def deal(self, game: Declaration, deal: Deal, *, by_chance: bool = False) -> None:
        """An unfinished attempt at a day's deal is taken up, and not begun again."""
        view, host = self._view, self._view.host
        here = game is self._session.game
        session = self._session if here else Session(game, host.store, host.settings)
        resumed = bool(deal.day) and session.go_on_with(deal)
        left = ""
        if not resumed:
            if session.attempt.under_way:
                left = REOPEN_NOTE
            session.start(deal, by_chance=by_chance)
        if here:
            kind = _GRADES.get(deal.grade, "")
            if deal.day:
                kind = tr("The deal of {day}.", day=date_in_words(deal.day))
            view.show_attempt(dealing=not resumed)
            both = f"{kind} {left}".strip()
            view.status.say(both if view.board.width() >= SMALLEST_WINDOW[0] else left or kind)
        else:
            host.open_game(game.id)
            if left:
                host.notify(left)

    def _find(
        self,
        ask: Callable[[Callable[[int | None], None]], None],
        deal: Callable[[int], None],
        looking: str,
        failed: str,
    ) -> None:
        """Ask the solver for a number. A banner shows while the answer is awaited."""
        view, answered = self._view, False

        def found(number: int | None) -> None:
            nonlocal answered
            answered = True
            if number:
                deal(number)
            else:
                view.show_again()
                view.host.notify(failed)

        view.show_again()
        ask(found)
        if not answered:
            view.board.show_panel(ProgressBanner(view.board, looking, view.show_again))
