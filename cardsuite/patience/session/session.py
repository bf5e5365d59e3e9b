"""A game under way: the attempt on the table, its clock, and saving after every change."""

import time
from collections.abc import Sequence
from datetime import date
from pathlib import Path

from cardsuite.core.deals import random_deal_number
from cardsuite.core.settings import Settings
from cardsuite.core.storage import Store
from cardsuite.patience.options import OPTIONS, Options
from cardsuite.patience.rules.declaration import Declaration
from cardsuite.patience.rules.history import History
from cardsuite.patience.rules.moves import Move
from cardsuite.patience.rules.position import Position
from cardsuite.patience.rules.rulebook import Rules
from cardsuite.patience.session import saves
from cardsuite.patience.session.attempt_log import AttemptLog
from cardsuite.patience.session.saves import Attempt, Deal, new_attempt
from cardsuite.patience.session.statistics import Statistics, Totals
from cardsuite.patience.solver.grades import supplied_deal


class Session:
    """Takes up the saved attempt, or deals if none is under way or another deal is asked for."""

    def __init__(
        self, game: Declaration, store: Store, settings: Settings, number: int | None = None
    ) -> None:
        self.game = game
        self._store = store
        self._settings = settings
        self._since: float | None = None
        self._log = AttemptLog(store, game)
        saved, self.abandoned = saves.load(store, game)
        """`abandoned` is the last unfinished attempt that the player walked away from."""
        self.attempt = saved or new_attempt(game, Deal(1))
        self._log.catch_up(saved)
        waiting = saved is not None and not saved.begun and self._is_still_wanted()
        self.resumed = (self.attempt.under_way or waiting) and number in (None, self.attempt.number)
        if not self.resumed:
            self.deal(number)

    @property
    def options(self) -> Options:
        return self._settings.get(OPTIONS)

    @property
    def history(self) -> History:
        return self.attempt.history

    @property
    def position(self) -> Position:
        return self.history.position

    @property
    def next_rules(self) -> Rules:
        """The rules of the next deal, under the house rules that are now chosen."""
        return self.game.rules(self.options.house_rules_of(self.game))

    def statistics(self) -> Statistics:
        return Statistics(self.game, self._log, self.attempt)

    def totals(self) -> Totals:
        return self.statistics().totals(self.attempt.house_rules)

    def reset(self) -> None:
        """Erase the game's statistics. An unfinished attempt on the table still counts."""
        if self.position.won:
            self.attempt.counts = False
        self._log.erase()
        self._save()

    def deal(self, number: int | None = None) -> None:
        """Without a number, a deal of the player's grade if one is supplied, and else any."""
        deal = Deal(number or random_deal_number(), self.options.house_rules_of(self.game))
        grade = self.options.grade
        if not number and grade and (supplied := supplied_deal(self.next_rules, grade)):
            deal = deal._replace(number=supplied, grade=grade)
        self.start(deal, by_chance=not number)

    def start(self, deal: Deal, *, by_chance: bool = False) -> None:
        """Aid stays with a deal that is asked for again, but not one that comes up by chance."""
        attempt = new_attempt(self.game, deal)
        attempt.aided = not by_chance and self._was_aided(deal.number)
        self._begin(attempt)

    def go_on_with(self, deal: Deal) -> bool:
        """Have an unfinished attempt at a deal on the table, if there is one."""

        def is_one(attempt: Attempt | None) -> bool:
            return bool(attempt and attempt.under_way and attempt.counts and attempt.deal == deal)

        if not is_one(self.attempt) and is_one(self.abandoned):
            self.reopen()
        return is_one(self.attempt)

    def restart(self) -> None:
        """The same deal from the start. Unless it was won, that is no further game played."""
        again = new_attempt(self.game, self.attempt.deal)
        again.aided = self.attempt.aided
        if self.attempt.counts and not self._log.has_won(self.attempt):
            again.id = self.attempt.id
        self._begin(again)

    def reopen(self) -> None:
        """Go back to the abandoned attempt."""
        if self.abandoned:
            returning, self.abandoned = self.abandoned, None
            self._take_up(returning, from_save=True)

    def open_file(self, path: Path) -> None:
        """Take up the attempt in a save from elsewhere, unless it is the one on the table."""
        self._store.flush()
        attempt = saves.read(path, self.game)
        if attempt.document() == self.attempt.document() | {"milliseconds": attempt.milliseconds}:
            return
        attempt.aided |= self._was_aided(attempt.number)
        if attempt.day and attempt.day > date.today():
            attempt.day = None
        self._log.recall(attempt)
        known = self._log.has_won if attempt.won else self._log.has_counted
        if not (attempt.counts and known(attempt)):
            # With an id of its own, it cannot pass for the sender's game if it is sent back.
            attempt.id = saves.new_id()
            attempt.counts &= not attempt.begun
            attempt.begun = False
        self._take_up(attempt, from_save=True)

    def play(self, moves: Sequence[Move], *, by_solver: bool = False) -> list[Position]:
        """Make one step, and return the position after each of its moves."""
        self._read_clock()
        passed = self.history.play(moves, send_home=self.options.send_home)
        self.attempt.begun = True
        if by_solver and self.position.won and not self._log.has_won(self.attempt):
            self.attempt.played_out = True
        self._save()
        return passed

    def send_home(self) -> None:
        """Send home what is safe, if the player wants that, as a step of its own."""
        self.history.play((), send_home=self.options.send_home)
        self._save()

    @property
    def aid_would_count(self) -> bool:
        """Whether a word from the solver would make an aided win of what may be an unaided one."""
        return not (self.attempt.aided or self._log.has_won(self.attempt))

    def note_aid(self) -> None:
        if not self.attempt.aided and not self.position.won:
            self.attempt.aided = True
            self._save()

    def undo(self, steps: int = 1) -> None:
        self._read_clock()
        self.history.undo(steps)
        self._save()

    def redo(self) -> None:
        self._read_clock()
        self.history.redo()
        self._save()

    def run_clock(self, running: bool) -> None:
        """Start or stop the clock. It counts only while a game is under way."""
        self._read_clock()
        was_running = self.clock_running
        self._since = time.monotonic() if running else None
        if was_running and not running:
            self._save()

    @property
    def clock_running(self) -> bool:
        return self._since is not None and self.attempt.under_way

    @property
    def milliseconds(self) -> int:
        self._read_clock()
        return self.attempt.milliseconds

    def _is_still_wanted(self) -> bool:
        """Whether an unbegun deal has the chosen house rules, or was asked for with its own."""
        attempt = self.attempt
        return not self.position.won and (
            attempt.house_rules == self.options.house_rules_of(self.game)
            or bool(attempt.day)
            or not attempt.counts
            or self._log.has_played(attempt.number, attempt.house_rules)
        )

    def _was_aided(self, number: int) -> bool:
        """Whether the solver has ever told the player anything about a deal."""
        unfinished = filter(None, (self.attempt, self.abandoned))
        return self._log.was_aided(number) or any(
            each.aided and each.number == number for each in unfinished
        )

    def _read_clock(self) -> None:
        if self._since is not None:
            passed = int((time.monotonic() - self._since) * 1000)
            self._since += passed / 1000
            if self.attempt.under_way:
                self.attempt.milliseconds += passed

    def _begin(self, attempt: Attempt) -> None:
        attempt.history.play((), send_home=self.options.send_home)
        self._take_up(attempt)

    def _take_up(self, attempt: Attempt, *, from_save: bool = False) -> None:
        self._read_clock()
        self._log.record(self.attempt, leaving=True)
        if from_save:
            self._log.recall(attempt)
        if self.attempt.under_way:
            self.abandoned = self.attempt
        self.attempt = attempt
        self._save()

    def _save(self) -> None:
        saves.save(self._store, self.game, self.attempt, self.abandoned)
        self._log.record(self.attempt)
