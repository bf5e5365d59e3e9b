"""What the solver does for the player: verdicts, Winning Move, Rewind, Review and Show Me."""

from collections.abc import Callable

from cardsuite.core.language import tr, trn
from cardsuite.patience.rules.moves import Line
from cardsuite.patience.solver import Solution, can_solve
from cardsuite.patience.solver.client import SolverClient
from cardsuite.patience.solver.turning_point import TurningPoint, TurningPointSearch
from cardsuite.patience.ui.solving.banners import AidQuestion, ShowMe, SolvedGame
from cardsuite.patience.ui.solving.review import Review
from cardsuite.workers.qt import call_soon


class SolverActions:
    """Puts the player's questions to the solver, and shows its answers."""

    def __init__(self, game: SolvedGame) -> None:
        self.client = SolverClient(call_soon, self._failed)
        self._game = game
        self._session = game.session
        self._asked = False
        """Whether the player has asked the solver something since the position last changed."""

    @property
    def is_playing(self) -> bool:
        panel = self._game.board.panel
        return isinstance(panel, ShowMe) and panel.moving

    @property
    def is_showing(self) -> bool:
        return isinstance(self._game.board.panel, AidQuestion | Review | ShowMe)

    def follow(self) -> None:
        """The position has changed."""
        history = self._session.history
        if history.done:
            step = history.steps[history.done - 1]
            self.client.cache.follow(history.positions[-2], step, history.position)
        self._asked = False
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
        self._with_turning_point(lambda point: self._game.status.say(self._rewound(point)))

    def review(self) -> None:
        def show(point: TurningPoint) -> None:
            self._game.board.show_panel(Review(self._game, self.client, point, self.show_me))
            self._game.update_clock()

        self._with_turning_point(show)

    def show_me(self) -> None:
        def start(_: Line) -> None:
            self._game.board.show_panel(ShowMe(self._game, self.client, self._say_no_win))

        self._with_line(start, short=True)

    def _rewound(self, point: TurningPoint) -> str:
        """Go back to the turning point, and say how far that was."""
        history = self._session.history
        if point.last_winnable is None:
            never = tr("This deal could never be won.")
            return never if point.certain else tr("The solver found no way to win this deal.")
        if point.last_winnable == history.done:
            return tr("The game can still be won from here.")
        moves = history.moves
        self._game.go_back(point.last_winnable)
        if point.certain:
            return trn(
                "Back {count} move, to the last position that could be won.",
                "Back {count} moves, to the last position that could be won.",
                moves - history.moves,
            )
        return trn(
            "Back {count} move, to the last position that is known to be winnable.",
            "Back {count} moves, to the last position that is known to be winnable.",
            moves - history.moves,
        )

    def _ask(self, question: Callable[[], None]) -> None:
        """Put a question to the solver, once the player knows that it counts as aid."""
        game = self._game

        def agree() -> None:
            game.show_again()
            first = tr("The solver is starting. The first time can take a minute.")
            ready = self.client.is_ready(self._session.position.rules)
            game.status.say(tr("The solver is thinking…") if ready else first, lasting=True)
            self._asked = True
            question()

        if self._session.aid_would_count:
            game.show_again()
            game.board.show_panel(AidQuestion(game, agree))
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
        history = self._session.history

        def looking_at(step: int) -> None:
            if step and self.client.is_ready(history.position.rules):
                text = tr("The solver is looking at move {number}…", number=history.moves_in(step))
                self._game.status.say(text, lasting=True)

        def found(point: TurningPoint) -> None:
            if point != (None, None):
                self._session.note_aid()
            self._game.status.say("")
            then(point)

        self._ask(lambda: TurningPointSearch(self.client, history, looking_at, found).start())

    def _say_no_win(self, solution: Solution) -> None:
        game, lost = self._game, solution.verdict == "unwinnable"
        text = (
            tr("The game cannot be won from here.")
            if lost
            else tr("The solver found no win in time, though there may be one.")
        )
        back = {tr("Rewind"): self.rewind, tr("Review"): self.review}
        ways = back if self._session.history.can_undo else {tr("Next Deal"): game.new_deal}
        game.board.show_banner(text, {**ways, tr("Close"): game.show_again})

    def _give_verdict(self, solution: Solution) -> None:
        self._game.status.show_verdict(solution.verdict)
        self._note_aid(solution)

    def _note_aid(self, solution: Solution) -> None:
        if solution.verdict != "unknown":
            self._session.note_aid()

    def _failed(self, cause: str) -> None:
        """Only a player who waits for the solver is interrupted."""
        game, text = self._game, tr("The solver has failed ({cause}).", cause=cause)
        if self._asked or isinstance(game.board.panel, ShowMe) or self.client.awaits_deal:
            game.board.show_panel(None)
            game.show_again()
            game.board.show_banner(text, {tr("Close"): game.show_again})
        if self._session.options.verdict:
            game.status.show_verdict("failed", text)
