"""Time and memory for large files of hands: `poker replay`, and Review. Linux only.

`python -m benchmarks.poker_histories [HANDS ...]` makes a file of each size in each format, from
six-handed no-limit hands that are played at random.
"""

import compileall
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from random import Random
from typing import Any

import cardsuite
from benchmarks.startup import resident_megabytes
from cardsuite.core.cards import PACK, spell
from cardsuite.poker.histories.phh.writing import history_of
from cardsuite.poker.rules import events
from cardsuite.poker.rules.actions import FOLD
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.rules.room import Stakes, variant_of

_DISTINCT = 1000
_NAMES = dict(enumerate(["Ann", "Bo 77", "Cy_x", "Di", "Ed.", "Flo"]))
_JUDGING_SECONDS = 5


def played(rng: Random) -> Hand:
    """A quarter of the hands are played, as at a real table, and the bets are two thirds pot."""
    variant = variant_of("no-limit-holdem", Stakes(10, 20, big_blind=10))
    hand = Hand(variant, [1000] * 6, rng.randrange(6), rng.sample(PACK, len(PACK)))
    while not hand.over:
        allowed, chance = hand.view().allowed, rng.random()
        if chance < 0.17 and allowed.raise_to:
            total = allowed.current_bet + (hand.pot + allowed.call) * 2 // 3
            hand.act(allowed.bet_or_raise(allowed.nearest(total)))
        elif allowed.can_check or chance < (0.55 if hand.street else 0.3):
            hand.act(allowed.check_or_call)
        else:
            hand.act(FOLD)
    return hand


def pokerstars_lines(hand: Hand) -> Iterator[str]:
    """All but the first line. A chip is a cent."""

    def money(chips: int) -> str:
        return f"${chips / 100:.2f}"

    yield f"Table 'Vega' 6-max Seat #{hand.began.dealer + 1} is the button"
    yield from (f"Seat {seat + 1}: {name} ($10 in chips)" for seat, name in _NAMES.items())
    bets, board = dict.fromkeys(_NAMES, 0), ""
    for event in hand.events:
        match event:
            case events.Posted(seat, amount, small):
                bets[seat] = amount
                yield f"{_NAMES[seat]}: posts {'small' if small else 'big'} blind {money(amount)}"
            case events.BettingBegan(0):
                yield f"*** HOLE CARDS ***\nDealt to {_NAMES[0]} [{spell(hand.cards[0])}]"
            case events.Shared(cards):
                street = ("FLOP", "TURN", "RIVER")[max(len(board.split()) - 2, 0)]
                yield f"*** {street} *** {f'[{board}] ' * bool(board)}[{spell(cards)}]"
                bets, board = dict.fromkeys(_NAMES, 0), f"{board} {spell(cards)}".strip()
            case events.Acted(seat, _, action, paid):
                bets[seat] += paid
                size = money(action.amount) * bool(paid)
                total = f" to {money(bets[seat])}" * (action.verb == "raise")
                yield f"{_NAMES[seat]}: {action.verb}s {size}{total}"
            case events.Returned(seat, amount):
                yield f"Uncalled bet ({money(amount)}) returned to {_NAMES[seat]}"
            case events.Shown(seat, cards):
                yield f"{_NAMES[seat]}: shows [{spell(cards)}]"
            case events.Won(shares):
                yield from (
                    f"{_NAMES[seat]} collected {money(won)} from pot" for seat, won in shares
                )
    yield f"*** SUMMARY ***\nTotal pot {money(sum(hand.put_in))} | Rake $0"
    for seat, name in _NAMES.items():
        yield f"Seat {seat + 1}: {name} {'mucked' if seat in hand.live else 'folded before Flop'}"


def write(path: Path, count: int) -> None:
    rng = Random(1)
    hands = [played(rng) for _ in range(min(count, _DISTINCT))]
    if path.suffix == ".phhs":
        heading, texts = "[{}]", [history_of(hand, _NAMES, seen_by=0, player=0) for hand in hands]
    else:
        heading = (
            "PokerStars Hand #{}:  Hold'em No Limit ($0.05/$0.10 USD) - 2024/05/01 20:15:00 ET"
        )
        texts = ["\n".join(pokerstars_lines(hand)) for hand in hands]
    encoding = "utf-8" if path.suffix == ".phhs" else "utf-8-sig"  # As the site writes it.
    with path.open("w", encoding=encoding, newline="\r\n") as file:
        for number, text in enumerate(islice(cycle(texts), count), 1):
            file.write(f"{heading.format(number)}\n{text}\n\n\n")


def replay(path: Path, count: int) -> str:
    command = [sys.executable, "-m", "cardsuite", "poker", "replay", "--json", str(path)]
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout and sum(1 for _ in process.stdout) == count
        _, _, used = os.wait4(process.pid, 0)
    seconds, busy = time.perf_counter() - start, used.ru_utime + used.ru_stime
    return f"{seconds:.1f} s ({busy:.1f} s of processor), {used.ru_maxrss / 1000:.0f} MB"


def review(path: Path) -> str:
    command = [sys.executable, "-m", "benchmarks.poker_histories", "--window", str(path)]
    env = os.environ | {"CARDSUITE_HOME": str(path.with_name("home"))}
    env |= {"CARDSUITE_COMPILE_AHEAD": "0", "STARTED": str(time.time())}
    return subprocess.run(command, env=env, check=True, stdout=subprocess.PIPE, text=True).stdout


def watch_window(path: str) -> None:
    """Open the file as `cardsuite FILE` does, and scroll the list while it fills."""
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QApplication

    from cardsuite.cli.main import main as cardsuite_main

    started, run = float(os.environ["STARTED"]), QApplication.exec
    gaps: list[float] = []

    def watch() -> Iterator[None]:
        while not (found := [w for w in QApplication.topLevelWidgets() if hasattr(w, "hands")]):
            yield
        window: Any = found[0]
        while not window.hand.table.pictures.complete:
            yield
        window.repaint()
        shown = (last := time.time()) - started
        while window.listed is not None:
            window.list.verticalScrollBar().setValue(len(gaps) // 10)
            yield
            gaps.append(-last + (last := time.time()))
        listed, left = last - started, window.hands.unjudged.count(1)
        while time.time() < last + _JUDGING_SECONDS:
            yield
        rate = (left - window.hands.unjudged.count(1)) / _JUDGING_SECONDS
        before = time.perf_counter()
        window.list.horizontalHeader().sectionClicked.emit(window.hands.columnCount() - 2)
        print(
            f"first hand after {shown:.2f} s, all listed after {listed:.0f} s;"
            f" longest wait for the window {max(gaps, default=0) * 1000:.0f} ms;"
            f" sorted in {(time.perf_counter() - before) * 1000:.0f} ms;"
            f" {rate:.0f} hands judged a second; {resident_megabytes(os.getpid()):.0f} MB",
            end="",
        )
        QApplication.exit()
        yield

    def watched_run(*_: object) -> int:
        timer, steps = QTimer(interval=5), watch()
        timer.timeout.connect(lambda: next(steps, None))
        timer.start()
        return run()

    QApplication.exec = watched_run  # type: ignore[method-assign]
    cardsuite_main([path])


def main() -> None:
    compileall.compile_dir(Path(cardsuite.__file__).parent, quiet=1)  # As any install does.
    with tempfile.TemporaryDirectory() as folder:
        for count in map(int, sys.argv[1:] or ["10000", "100000"]):
            for path in Path(folder, "hands.phhs"), Path(folder, "hands.txt"):
                write(path, count)
                print(f"{count:,} hands in {path.name}, {path.stat().st_size / 1e6:.0f} MB")
                print("  replay:", replay(path, count), flush=True)
                print("  Review:", review(path), flush=True)


if __name__ == "__main__":
    watch_window(sys.argv[2]) if sys.argv[1:2] == ["--window"] else main()
