"""What the solver does for the player: the verdict, Rewind, Review and Show Me."""

from collections.abc import Callable
from typing import Protocol

from cardsuite.core.language import tr, trn
from cardsuite.patience.findings import TurningPoint
from cardsuite.patience.rules.moves import Move
from cardsuite.patience.sitting import Sitting
from cardsuite.patience.solver.solution import Solution
from cardsuite.patience.ui.announcer import Announcer
from cardsuite.patience.ui.play_area import PlayArea
from cardsuite.patience.ui.solving.dealer import Dealer
from cardsuite.patience.ui.solving.oracle import Oracle
from cardsuite.patience.ui.solving.review import Review
from cardsuite.patience.ui.solving.show_me import ShowMe
from cardsuite.patience.ui.status import Status

_VERDICTS = {
    "winnable": tr("✓ Can be won"),
    "unwinnable": tr("✗ Cannot be won"),
    "unknown": tr("? Undecided"),
}


class Game(Protocol):
    """The view, as far as the tutor needs it."""

    sitting: Sitting
    board: PlayArea
    status: Status
    announcer: Announcer

    def play(self, *moves: Move, by_solver: bool = False) -> None: ...

    def go_back(self, steps: int) -> None: ...

    def show_again(self) -> None: ...

    def new_deal(self) -> None: ...


class Tutor:
    def __init__(self, game: Game) -> None:
        self.oracle = Oracle(game.board)
        self.dealer = Dealer(game.sitting, self.oracle)
        self._game = game
        self._sitting = game.sitting

    @property
    def patience_please(self) -> str:
        first = tr("The solver is starting; the very first time, that takes up to a minute.")
        return tr("The solver is thinking…") if self.oracle.link.ready else first

    @property
    def is_playing(self) -> bool:
        panel = self._game.announcer.panel
        return isinstance(panel, ShowMe) and panel.moving

    @property
    def is_showing(self) -> bool:
        return isinstance(self._game.announcer.panel, Review | ShowMe)

    def follow(self) -> None:
        """The position has changed."""
        history = self._sitting.history
        if history.done:
            step = history.steps[history.done - 1]
            self.oracle.findings.follow(history.positions[-2], step, history.position)
        self.dealer.never_mind()
        self.oracle.forget_positions()
        if self._sitting.options.verdict and not history.position.won:
            self._game.status.verdict.setText(tr("Solving…"))
            self.oracle.solve(history.position, self._give_verdict)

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
            game.status.say("")
            game.announcer.show(None)
            history = self._sitting.history
            game.announcer.show(
                Review(game.board, history, point, self.oracle, go_back, game.show_again)
            )

        self._with_turning_point(show)

    def show_me(self) -> None:
        game = self._game

        def play(move: Move) -> None:
            game.play(move, by_solver=True)
            if game.board.unturned:
                game.board.unturned.clear()
                game.board.settle()

        def start(solution: Solution) -> None:
            self._note_aid(solution)
            game.status.say("")
            if solution.moves:
                game.announcer.show(None)
                game.announcer.show(ShowMe(game.board, self.oracle, play, game.show_again))
            else:
                lost = solution.verdict == "unwinnable"
                text = (
                    tr("The game cannot be won from here.")
                    if lost
                    else tr("No win was found in time.")
                )
                back = {tr("Rewind"): self.rewind, tr("Review"): self.review}
                ways = back if self._sitting.history.can_undo else {tr("New Deal"): game.new_deal}
                game.announcer.announce(text, {**ways, tr("Close"): game.show_again})

        game.show_again()
        game.status.say(self.patience_please, lasting=True)
        self.oracle.solve(self._sitting.position, start, short=True)

    def _give_verdict(self, solution: Solution) -> None:
        self._game.status.verdict.setText(_VERDICTS[solution.verdict])
        self._note_aid(solution)

    def _note_aid(self, solution: Solution) -> None:
        if solution.verdict != "unknown":
            self._sitting.note_aid()

    def _with_turning_point(self, then: Callable[[TurningPoint], None]) -> None:
        def found(point: TurningPoint) -> None:
            if point.certain or point.last_winnable is not None:
                self._sitting.note_aid()
            then(point)

        self._game.show_again()
        self._game.status.say(self.patience_please, lasting=True)
        self.oracle.find_turning_point(self._sitting.history.positions, found)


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
