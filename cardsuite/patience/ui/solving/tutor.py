"""What the solver does for the player: verdicts, Winning Move, Rewind, Review and Show Me."""

from collections.abc import Callable
from typing import Protocol

from cardsuite.core.language import tr, trn
from cardsuite.patience.findings import TurningPoint
from cardsuite.patience.rules.moves import Move
from cardsuite.patience.sitting import Sitting
from cardsuite.patience.solver.solution import Solution
from cardsuite.patience.ui.announcer import Announcer
from cardsuite.patience.ui.hinter import Hinter
from cardsuite.patience.ui.play_area import PlayArea
from cardsuite.patience.ui.solving.aid_question import AidQuestion
from cardsuite.patience.ui.solving.dealer import Dealer
from cardsuite.patience.ui.solving.oracle import Oracle
from cardsuite.patience.ui.solving.review import Review
from cardsuite.patience.ui.solving.show_me import ShowMe
from cardsuite.patience.ui.status import Status


class Game(Protocol):
    """The view, as far as the tutor needs it."""

    sitting: Sitting
    board: PlayArea
    status: Status
    announcer: Announcer
    hinter: Hinter

    def play(self, *moves: Move, by_solver: bool = False) -> None: ...

    def go_back(self, steps: int) -> None: ...

    def show_again(self) -> None: ...

    def new_deal(self) -> None: ...

    def mind_the_clock(self) -> None: ...


class Tutor:
    def __init__(self, game: Game) -> None:
        self.oracle = Oracle(game.board, self._failed)
        self.dealer = Dealer(game.sitting, self.oracle)
        self._game = game
        self._sitting = game.sitting
        self._asked = False
        """Whether the player has asked the solver something since the position last changed."""

    @property
    def is_playing(self) -> bool:
        panel = self._game.announcer.panel
        return isinstance(panel, ShowMe) and panel.moving

    @property
    def is_showing(self) -> bool:
        return isinstance(self._game.announcer.panel, AidQuestion | Review | ShowMe)

    def follow(self) -> None:
        """The position has changed."""
        history = self._sitting.history
        if history.done:
            step = history.steps[history.done - 1]
            self.oracle.findings.follow(history.positions[-2], step, history.position)
        self._asked = False
        self.dealer.never_mind()
        self.oracle.forget_positions()
        if self._sitting.options.verdict and not history.position.won:
            self._game.status.show_verdict("solving")
            self.oracle.solve(history.position, self._give_verdict)

    def winning_move(self) -> None:
        self._with_line(lambda line: self._game.hinter.show(line[0]), short=True)

    def can_this_be_won(self) -> None:
        yes = tr("The game can still be won from here.")
        self._with_line(lambda _: self._game.status.say(yes), short=False)

    def rewind(self) -> None:
        def go(point: TurningPoint) -> None:
            done, say = self._sitting.history.done, self._game.status.say
            if point.last_winnable is None:
                say(
                    tr("This deal could never be won.")
                    if point.certain
                    else tr("No win was found at all.")
                )
            elif point.last_winnable == done:
                say(tr("The game can still be won from here."))
            else:
                moves = self._sitting.history.moves
                self._game.go_back(point.last_winnable)
                back = moves - self._sitting.history.moves
                say(_rewound(back, point.certain))

        self._with_turning_point(go)

    def review(self) -> None:
        game = self._game

        def go_back(steps: int, shown: bool) -> None:
            game.go_back(steps)
            if shown:
                self.show_me()

        def show(point: TurningPoint) -> None:
            game.announcer.show(None)
            review = Review(
                game.board, game.status, self._sitting, point, self.oracle, go_back, game.show_again
            )
            game.announcer.show(review)
            game.mind_the_clock()

        self._with_turning_point(show)

    def show_me(self) -> None:
        game = self._game

        def play(move: Move) -> None:
            game.play(move, by_solver=True)
            if game.board.unturned:
                game.board.unturned.clear()
                game.board.settle()

        def start(_: tuple[Move, ...]) -> None:
            game.announcer.show(None)
            game.announcer.show(
                ShowMe(game.board, self.oracle, play, self._say_no_win, game.show_again)
            )

        self._with_line(start, short=True)

    def _ask(self, question: Callable[[], None]) -> None:
        """Put a question to the solver, once the player knows that it counts as aid."""
        game = self._game

        def agree() -> None:
            game.show_again()
            first = tr("The solver is starting; the very first time, that takes up to a minute.")
            busy = tr("The solver is thinking…") if self.oracle.link.ready else first
            game.status.say(busy, lasting=True)
            self._asked = True
            question()

        if self._sitting.aid_would_count:
            game.show_again()
            game.announcer.show(None)
            game.announcer.show(AidQuestion(game.board, agree, game.show_again))
        else:
            agree()

    def _with_line(self, then: Callable[[tuple[Move, ...]], None], *, short: bool) -> None:
        def found(solution: Solution) -> None:
            self._note_aid(solution)
            self._game.status.say("")
            if solution.moves:
                then(solution.moves)
            else:
                self._say_no_win(solution)

        self._ask(lambda: self.oracle.solve(self._sitting.position, found, short))

    def _with_turning_point(self, then: Callable[[TurningPoint], None]) -> None:
        def found(point: TurningPoint) -> None:
            if point.certain or point.last_winnable is not None:
                self._sitting.note_aid()
            self._game.status.say("")
            then(point)

        self._ask(lambda: self.oracle.find_turning_point(self._sitting.history.positions, found))

    def _say_no_win(self, solution: Solution) -> None:
        game, lost = self._game, solution.verdict == "unwinnable"
        text = tr("The game cannot be won from here.") if lost else tr("No win was found in time.")
        back = {tr("Rewind"): self.rewind, tr("Review"): self.review}
        ways = back if self._sitting.history.can_undo else {tr("New Deal"): game.new_deal}
        game.announcer.announce(text, {**ways, tr("Close"): game.show_again})

    def _give_verdict(self, solution: Solution) -> None:
        self._game.status.show_verdict(solution.verdict)
        self._note_aid(solution)

    def _note_aid(self, solution: Solution) -> None:
        if solution.verdict != "unknown":
            self._sitting.note_aid()

    def _failed(self, cause: str) -> None:
        """Only a player who waits for the solver is interrupted."""
        game, text = self._game, tr("The solver has failed ({cause}).", cause=cause)
        if self._asked or isinstance(game.announcer.panel, ShowMe) or self.dealer.is_awaited:
            game.announcer.show(None)
            game.show_again()
            game.announcer.announce(text, {tr("Close"): game.show_again})
        if self._sitting.options.verdict:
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
