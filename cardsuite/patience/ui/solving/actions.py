"""What the solver does for the player: verdicts, Winning Move, Rewind, Review and Show Me."""

from collections.abc import Callable
from typing import Protocol

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from cardsuite.core.language import tr, trn
from cardsuite.patience.rules.moves import Line, Move
from cardsuite.patience.session.session import Session
from cardsuite.patience.solver import can_solve
from cardsuite.patience.solver.client import DealFinder, SolverClient
from cardsuite.patience.solver.solutions import Solution, TurningPoint, find_turning_point
from cardsuite.patience.ui.board.play_area import PlayArea
from cardsuite.patience.ui.hints import Hints
from cardsuite.patience.ui.panels import Panels
from cardsuite.patience.ui.solving.review import Review
from cardsuite.patience.ui.solving.show_me import ShowMe
from cardsuite.patience.ui.status import Status
from cardsuite.table.banner import Banner
from cardsuite.workers.qt import call_soon


class SolvedGame(Protocol):
    """The view, as far as the solver's actions need it."""

    session: Session
    board: PlayArea
    status: Status
    panels: Panels
    hints: Hints

    def play(self, *moves: Move, by_solver: bool = False) -> None: ...

    def go_back(self, steps: int) -> None: ...

    def show_again(self) -> None: ...

    def new_deal(self) -> None: ...

    def update_clock(self) -> None: ...


class AidQuestion(Banner):
    """Asks the player before the solver's help makes a win an aided one."""

    def __init__(
        self, board: PlayArea, agree: Callable[[], None], close: Callable[[], None]
    ) -> None:
        text = tr("This counts as aid: a win will lengthen no streak and set no record.")
        super().__init__(board, text, {tr("Ask the Solver"): agree, tr("Cancel"): close})
        self._board, self._close = board, close
        for button in self.buttons.values():
            button.setAutoDefault(True)  # Enter then presses the one that has the focus.
        self.buttons[tr("Ask the Solver")].setFocus()

    def dismiss(self) -> None:
        self._board.open_up()
        super().dismiss()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._close()
        else:
            super().keyPressEvent(event)


class SolverActions:
    """Puts the player's questions to the solver, and shows its answers."""

    def __init__(self, game: SolvedGame) -> None:
        self.client = SolverClient(call_soon, self._failed)
        self.deal_finder = DealFinder(self.client)
        self._game = game
        self._session = game.session
        self._asked = False
        """Whether the player has asked the solver something since the position last changed."""

    @property
    def is_playing(self) -> bool:
        panel = self._game.panels.panel
        return isinstance(panel, ShowMe) and panel.moving

    @property
    def is_showing(self) -> bool:
        return isinstance(self._game.panels.panel, AidQuestion | Review | ShowMe)

    def follow(self) -> None:
        """The position has changed."""
        history = self._session.history
        if history.done:
            step = history.steps[history.done - 1]
            self.client.cache.follow(history.positions[-2], step, history.position)
        self._asked = False
        self.deal_finder.stop_waiting()
        self.client.forget_positions()
        wanted = self._session.options.verdict and can_solve(history.position.rules)
        if wanted and not history.position.won:
            self._game.status.show_verdict("solving")
            self.client.solve(history.position, self._give_verdict)

    def winning_move(self) -> None:
        self._with_line(lambda line: self._game.hints.show(line[0]), short=True)

    def can_this_be_won(self) -> None:
        yes = tr("The game can still be won from here.")
        self._with_line(lambda _: self._game.status.say(yes), short=False)

    def rewind(self) -> None:
        def go(point: TurningPoint) -> None:
            done, say = self._session.history.done, self._game.status.say
            if point.last_winnable is None:
                say(
                    tr("This deal could never be won.")
                    if point.certain
                    else tr("No win was found at all.")
                )
            elif point.last_winnable == done:
                say(tr("The game can still be won from here."))
            else:
                moves = self._session.history.moves
                self._game.go_back(point.last_winnable)
                back = moves - self._session.history.moves
                say(_rewound(back, point.certain))

        self._with_turning_point(go)

    def review(self) -> None:
        game = self._game

        def go_back(steps: int, shown: bool) -> None:
            game.go_back(steps)
            if shown:
                self.show_me()

        def show(point: TurningPoint) -> None:
            game.panels.show(None)
            review = Review(
                game.board, game.status, self._session, point, self.client, go_back, game.show_again
            )
            game.panels.show(review)
            game.update_clock()

        self._with_turning_point(show)

    def show_me(self) -> None:
        game = self._game

        def play(move: Move) -> None:
            game.play(move, by_solver=True)
            if game.board.unturned:
                game.board.unturned.clear()
                game.board.settle()

        def start(_: Line) -> None:
            game.panels.show(None)
            game.panels.show(
                ShowMe(game.board, self.client, play, self._say_no_win, game.show_again)
            )

        self._with_line(start, short=True)

    def _ask(self, question: Callable[[], None]) -> None:
        """Put a question to the solver, once the player knows that it counts as aid."""
        game = self._game

        def agree() -> None:
            game.show_again()
            first = tr("The solver is starting; the very first time, that takes up to a minute.")
            busy = tr("The solver is thinking…") if self.client.ready else first
            game.status.say(busy, lasting=True)
            self._asked = True
            question()

        if self._session.aid_would_count:
            game.show_again()
            game.panels.show(None)
            game.panels.show(AidQuestion(game.board, agree, game.show_again))
        else:
            agree()

    def _with_line(self, then: Callable[[Line], None], *, short: bool) -> None:
        def found(solution: Solution) -> None:
            self._note_aid(solution)
            self._game.status.say("")
            if solution.moves:
                then(solution.moves)
            else:
                self._say_no_win(solution)

        self._ask(lambda: self.client.solve(self._session.position, found, short))

    def _with_turning_point(self, then: Callable[[TurningPoint], None]) -> None:
        def found(point: TurningPoint) -> None:
            if point.certain or point.last_winnable is not None:
                self._session.note_aid()
            self._game.status.say("")
            then(point)

        history = self._session.history
        self._ask(lambda: find_turning_point(history.positions, self.client.solve, found))

    def _say_no_win(self, solution: Solution) -> None:
        game, lost = self._game, solution.verdict == "unwinnable"
        text = tr("The game cannot be won from here.") if lost else tr("No win was found in time.")
        back = {tr("Rewind"): self.rewind, tr("Review"): self.review}
        ways = back if self._session.history.can_undo else {tr("New Deal"): game.new_deal}
        game.panels.announce(text, {**ways, tr("Close"): game.show_again})

    def _give_verdict(self, solution: Solution) -> None:
        self._game.status.show_verdict(solution.verdict)
        self._note_aid(solution)

    def _note_aid(self, solution: Solution) -> None:
        if solution.verdict != "unknown":
            self._session.note_aid()

    def _failed(self, cause: str) -> None:
        """Only a player who waits for the solver is interrupted."""
        game, text = self._game, tr("The solver has failed ({cause}).", cause=cause)
        if self._asked or isinstance(game.panels.panel, ShowMe) or self.deal_finder.is_awaited:
            game.panels.show(None)
            game.show_again()
            game.panels.announce(text, {tr("Close"): game.show_again})
        if self._session.options.verdict:
            game.status.show_verdict("failed", text)


def _rewound(moves: int, certain: bool) -> str:
    if certain:
        return trn(
            "Back {count} move, to the last position that could be won.",
            "Back {count} moves, to the last position that could be won.",
            moves,
        )
    return trn(
        "Back {count} move, to the last position that is known to be winnable.",
        "Back {count} moves, to the last position that is known to be winnable.",
        moves,
    )
