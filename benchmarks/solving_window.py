"""How soon a winnable deal appears, and the longest stall of the window while the solver works."""

import statistics
import tempfile
import time

from PySide6.QtWidgets import QApplication

from benchmarks.decks import Pulse, window_in
from cardsuite.patience.options import OPTIONS, Options
from cardsuite.patience.rules.moves import DRAW, can_draw
from cardsuite.patience.ui.view import PatienceView


def main() -> None:
    QApplication([])
    with tempfile.TemporaryDirectory() as home:
        window = window_in(home)
        window.open_game("six-by-six")
        view = window.view
        assert isinstance(view, PatienceView)
        Pulse().run(2000)
        start = time.perf_counter()
        view.dealer.graded("hard")
        view.board.repaint()
        print(
            f"first winnable deal, solver not loaded: {(time.perf_counter() - start) * 1000:.0f} ms"
        )
        window.host.settings.apply(OPTIONS, Options(verdict=True))
        while not view.solver().client.is_ready(view.session.position.rules):
            Pulse().run(100)
        stalls = []
        for number in range(1, 21):
            view.dealer.numbered(number)
            Pulse().run(1200)
            pulse = Pulse()
            for _ in range(6):
                if can_draw(view.session.position):
                    view.play(DRAW)
                pulse.run(300)
            stalls.append(pulse.longest)
        median, worst = statistics.median(stalls), max(stalls)
        print(f"longest stall in a deal, verdict on: median {median:.1f} ms, worst {worst:.1f} ms")
        window.shut_down()


if __name__ == "__main__":
    main()
