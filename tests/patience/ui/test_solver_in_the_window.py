"""The solver's features, with its real process."""

import os
import signal
import subprocess
import sys
from datetime import date
from itertools import accumulate
from random import Random

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from cardsuite.core.cards import spell
from cardsuite.patience.options import OPTIONS
from cardsuite.patience.rules.moves import DRAW, after, legal_moves
from cardsuite.patience.rules.notation import as_phrase
from cardsuite.patience.session.statistics import Totals
from cardsuite.patience.solver import Solution, client
from cardsuite.patience.solver.grades import days_deal
from cardsuite.patience.solver.solving import solve, solve_within, warm_up
from cardsuite.patience.ui import status
from cardsuite.patience.ui.solving import banners
from cardsuite.workers.child import Ending
from tests.patience.solver.listed import listed_win
from tests.patience.support import WINS, dealt, laid_out
from tests.support import choose_from_menu, click, click_button, control, dialog

Key = Qt.Key
# There is only one pass, so the Ace must go home before the Two buries it.
_TRAP = laid_out(
    "westcliff", "Ks | 3s", "Qs | 4s", "Js | 5s", "Ts | 6s", "7s", "8s", "9s", stock="Kh As 2s Kd"
)


@pytest.fixture(scope="module", autouse=True)
def compiled():
    warm_up(_TRAP.rules)


@pytest.fixture
def wait(qtbot):
    return lambda until: qtbot.waitUntil(until, timeout=30_000)


@pytest.fixture
def lost(open_game):
    """A game that its third move has lost, with two more moves made."""

    def lost(**options):
        hands = open_game("westcliff", **options)
        hands.lay(_TRAP)
        for move in ("draw", "draw", "draw", "draw", "Kd-f"):
            hands.drag_move(move)
        return hands

    return lost


def child_of(hands):
    return hands.view.solver().client.child


def run_instead(monkeypatch, code):
    monkeypatch.setattr(client, "COMMAND", [sys.executable, "-c", code])


def verdict(hands):
    return hands.view.status.verdict.text()


def panel(hands):
    return hands.view.board.panel


def says(hands):
    return panel(hands).label.text() if hasattr(panel(hands), "label") else ""


_KEYS = {"Show Me": Key.Key_M, "Review": Key.Key_E, "Rewind": Key.Key_Backspace}
_KEYS["Can This Be Won?"] = Key.Key_K
_QUESTIONS = [*_KEYS, "Winning Move"]


def give_command(hands, name):
    if name in _KEYS:
        control(hands.window, _KEYS[name])
    else:
        QTest.keyClick(hands.window.windowHandle(), Key.Key_H, Qt.KeyboardModifier.ShiftModifier)


def ask(hands, name):
    """Ask the solver, and agree that it is aid."""
    give_command(hands, name)
    if "solver’s help" in says(hands):
        hands.keys(Key.Key_Return)


def test_the_verdict_follows_the_game_and_survives_the_death_of_the_process(open_game, wait):
    hands = open_game("westcliff", verdict=True)
    hands.lay(_TRAP)
    wait(lambda: verdict(hands) == "✓ Can be won")
    first = child_of(hands)
    os.kill(first.pid, signal.SIGTERM)
    for _ in range(3):
        hands.drag_move("draw")
    wait(lambda: verdict(hands) == "✗ Cannot be won")
    assert child_of(hands) is not first
    control(hands.window, Key.Key_Z)
    wait(lambda: verdict(hands) == "✓ Can be won")


@pytest.mark.parametrize("question", _QUESTIONS)
def test_a_solver_that_cannot_start_is_reported_as_failed(open_game, wait, monkeypatch, question):
    run_instead(monkeypatch, "raise SystemExit(1)")
    hands = open_game(verdict=True)
    hands.drag_move("draw")
    wait(lambda: verdict(hands) == "! Solver failed")
    assert (hands.moves, panel(hands)) == ("draw", None)
    ask(hands, question)
    wait(lambda: says(hands) == "The solver has failed (its process has ended).")
    assert (verdict(hands), hands.remark) == ("! Solver failed", "")
    assert not hands.session.attempt.aided


def test_a_failure_names_its_cause_and_the_solver_is_tried_afresh(open_game, wait, monkeypatch):
    with monkeypatch.context() as patch:
        serve = "from cardsuite.patience.solver.server import main; main()"
        run_instead(patch, f"import sys; sys.modules['numba'] = None; {serve}")
        ask(hands := open_game("klondike", WINS["klondike"][0]), "Can This Be Won?")
        wait(lambda: says(hands).startswith("The solver has failed (ModuleNotFoundError: "))
    ask(hands, "Can This Be Won?")
    wait(lambda: hands.remark == "The game can still be won from here.")


def test_a_failed_search_for_a_deal_is_reported_as_failed(open_game, wait, monkeypatch):
    run_instead(monkeypatch, "raise SystemExit(1)")
    monkeypatch.setattr("cardsuite.patience.solver.client.supplied_deal", lambda *_: None)
    choose_kind(hands := open_game("thirty-six", 1), 1)
    wait(lambda: says(hands).startswith("The solver has failed"))
    assert (hands.remark, hands.session.attempt.number) == ("", 1)


@pytest.mark.parametrize("question", _QUESTIONS)
def test_a_question_says_beforehand_that_it_is_aid_but_only_once(lost, wait, question):
    give_command(hands := lost(), question)
    assert "solver’s help" in says(hands)
    hands.keys(Key.Key_Escape)
    assert "solver’s help" not in says(hands)
    assert child_of(hands) is None
    assert not hands.session.attempt.aided
    give_command(hands, question)
    click_button(panel(hands), "Ask the Solver")
    wait(lambda: hands.session.attempt.aided)
    give_command(hands, question)
    assert "solver’s help" not in says(hands)


@pytest.mark.parametrize("question", ["Winning Move", "Can This Be Won?"])
def test_a_question_about_a_lost_game_says_so(lost, wait, question):
    ask(hands := lost(), question)
    wait(lambda: says(hands) == "The game cannot be won from here.")


def test_the_solver_says_that_it_is_busy_for_as_long_as_it_is(open_game, qtbot, monkeypatch):
    run_instead(monkeypatch, "import sys; sys.stdin.read()")
    monkeypatch.setattr(status, "_REMARK_LASTS", 10)
    ask(hands := open_game(), "Show Me")
    qtbot.wait(60)
    assert hands.remark.startswith("The solver is starting")
    control(hands.window, Key.Key_C)
    qtbot.waitUntil(lambda: hands.remark.startswith("The solver is starting"))
    hands.drag_move("draw")
    assert hands.remark == ""


def test_the_process_ends_with_the_game_and_with_its_input(open_game, wait):
    hands = open_game(verdict=True)
    child = child_of(hands)
    wait(lambda: child.pid is not None)
    assert child.ending is None
    hands.window.shut_down()
    assert child.ending is Ending.CLOSED
    # A killed program closes the pipe just so.
    with subprocess.Popen(client.COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as worker:
        assert b"ready" in worker.stdout.readline()
        worker.stdin.close()
        assert worker.wait(10) == 0


@pytest.mark.parametrize(("id", "send_home"), [("klondike", True), ("whitehead", False)])
def test_following_winning_move_wins_and_counts_as_aided(
    open_game, wait, monkeypatch, id, send_home
):
    hands, hinted = open_game(id, WINS[id][0], send_home=send_home), []
    monkeypatch.setattr(hands.board.highlight, "move", hinted.append)
    for _ in range(500):
        if not hands.position.won:
            ask(hands, "Winning Move")
            wait(lambda: bool(hinted))
            hands.drag_move(hinted.pop())
    totals = hands.session.totals()
    assert (totals.won, totals.aided, totals.streak, totals.best_seconds) == (1, 1, 0, None)


def test_a_hint_tells_no_verdict_and_is_no_aid(open_game, wait):
    hands = open_game("westcliff", 3)
    assert solve(hands.position, 20).verdict == "unwinnable"
    hands.keys("H")
    wait(lambda: bool(hands.board.highlight.lit))
    assert "won" not in hands.remark
    assert child_of(hands) is None
    assert not hands.session.attempt.aided


def test_rewind_goes_back_to_the_last_position_that_could_be_won(lost, wait):
    hands = lost()
    ask(hands, "Rewind")
    wait(lambda: hands.remark.startswith("Back 3 moves"))
    assert spell(hands.position.waste) == "Kh As"
    assert hands.session.history.can_redo


def test_review_marks_the_losing_move_and_leaves_the_game_alone(lost, wait):
    hands = lost()
    wait(lambda: "No move is left" in says(hands))
    click_button(panel(hands), "Review")
    click_button(panel(hands), "Ask the Solver")
    wait(lambda: "would have won" in says(hands))
    assert says(hands).startswith("Move 3, turning the stock, lost the game. Sending the Ace")
    assert spell(hands.board.position.waste) == "Kh As"
    hands.drag_move(DRAW)
    hands.keys(Key.Key_Right)
    assert says(hands) == "After move 3 the game was lost."
    hands.keys(Key.Key_Escape)
    assert hands.moves == "draw draw draw draw Kd-f"
    hands.assert_drawn_true()
    ask(hands, "Review")
    wait(lambda: "Move 3" in says(hands))
    QTest.mouseClick(panel(hands).timeline, Qt.MouseButton.LeftButton, pos=QPoint(2, 10))
    assert says(hands) == "At the start the game could be won."
    click_button(panel(hands), "Play from Here")
    assert hands.position == _TRAP
    hands.drag_move("draw")
    assert hands.moves == "draw"


def test_in_review_the_status_bar_tells_of_the_position_on_show_and_the_clock_stops(lost, wait):
    hands = lost(verdict=True)

    def figures():
        return verdict(hands), hands.view.status.moves.text(), hands.session.clock_running

    QApplication.sendEvent(hands.view, QEvent(QEvent.Type.WindowActivate))
    wait(lambda: figures() == ("✗ Cannot be won", "5 moves", True))
    ask(hands, "Review")
    wait(lambda: "Move 3" in says(hands))
    assert figures() == ("✓ Can be won", "2 moves", False)
    hands.keys(Key.Key_Right)
    for change in (QEvent.Type.WindowDeactivate, QEvent.Type.WindowActivate):
        QApplication.sendEvent(hands.view, QEvent(change))
    assert figures() == ("✗ Cannot be won", "3 moves", False)
    hands.keys(Key.Key_Home, Key.Key_Escape)
    assert figures() == ("✗ Cannot be won", "5 moves", True)


def test_review_leaves_a_card_waiting_for_its_click(open_game, wait):
    hands = open_game("westcliff", turn_up=False)
    hands.lay(laid_out("westcliff", "Ks | Js", "Qs", stock="Kh"))
    hands.drag_move("Js-f")
    ask(hands, "Review")
    wait(lambda: hasattr(panel(hands), "timeline"))
    hands.keys(Key.Key_Home, Key.Key_End, Key.Key_Home, Key.Key_Escape)
    assert spell(hands.board.unturned) == "Ks"


def test_show_me_makes_no_move_that_it_finds_after_a_pause(open_game, wait, monkeypatch):
    hands, answers = open_game("westcliff"), []
    hands.lay(_TRAP)
    monkeypatch.setattr(banners, "PACE", 60_000)
    ask(hands, "Show Me")
    wait(lambda: "Showing" in says(hands))
    solver = hands.view.solver().client
    monkeypatch.setattr(solver, "solve", lambda _, then, short: answers.append(then))
    for _ in range(3):
        click_button(panel(hands), panel(hands).buttons["Pause"].text())
    answers.pop()(solver.cache.known(_TRAP))
    assert hands.position == _TRAP


def test_show_me_can_be_paused_stepped_and_taken_over_and_wins_nothing(
    open_game, wait, qtbot, monkeypatch
):
    hands = open_game("thumb-and-pouch", WINS["thumb-and-pouch"][0], send_home=True, turn_up=False)
    history, start = hands.session.history, hands.session.history.done
    monkeypatch.setattr(banners, "PACE", 60_000)
    ask(hands, "Show Me")
    wait(lambda: "Showing" in says(hands))
    monkeypatch.setattr(banners, "PACE", 0)
    click_button(panel(hands), "Step")
    wait(lambda: history.done == start + 1)
    hands.keys(Key.Key_Right)
    wait(lambda: history.done == start + 2)
    click_button(panel(hands), "Take Over")
    qtbot.wait(30)
    assert (history.done, panel(hands)) == (start + 2, None)
    ask(hands, "Show Me")
    wait(lambda: hands.position.won)
    wait(lambda: says(hands) == "The solver finished this game, so it does not count as a win.")
    control(hands.window, Key.Key_Z)
    control(hands.window, Key.Key_Y)
    assert hands.session.totals() == Totals(played=1)


def test_show_me_says_when_there_is_no_win(lost, wait):
    ask(hands := lost(), "Show Me")
    wait(lambda: says(hands) == "The game cannot be won from here.")
    assert list(panel(hands).buttons) == ["Rewind", "Review", "Close"]


def test_show_me_offers_a_new_deal_when_there_is_no_move_to_take_back(open_game, wait):
    ask(hands := open_game("westcliff", 3), "Show Me")
    wait(lambda: says(hands) == "The game cannot be won from here.")
    assert list(panel(hands).buttons) == ["Next Deal", "Close"]
    click_button(panel(hands), "Next Deal")
    assert hands.session.attempt.number != 3


def test_the_table_takes_back_the_room_of_a_review(open_game, wait):
    (hands := open_game("westcliff", 3)).drag_move("draw")
    ask(hands, "Review")
    wait(lambda: hands.board.locked and hands.board.bottom_margin > 0)
    hands.keys(Key.Key_Escape)
    assert hands.board.bottom_margin == 0
    hands.assert_drawn_true()


def a_losing_move(id):
    """A position late in a winning line, or astray from it, and a move that loses from there."""
    start, line = listed_win(id)
    chance, positions = Random(1), list(accumulate(line, after, initial=start))
    while True:
        position = chance.choice(positions[len(line) // 5 : -1])
        for _ in range(12):
            reached = after(position, move := chance.choice(legal_moves(position)))
            verdict, rest = solve_within(reached, 20_000)[0]
            if verdict == "unwinnable":
                return position, move
            if not rest:
                break
            position = reached


@pytest.mark.parametrize("id", ["freecell", "spider", "pyramid", "forty-thieves"])
def test_each_family_has_the_verdict_review_rewind_and_show_me(open_game, wait, monkeypatch, id):
    position, move = a_losing_move(id)
    hands = open_game(id, verdict=True, send_home=True, size=(640, 480))
    hands.lay(position)
    wait(lambda: verdict(hands) == "✓ Can be won")
    hands.drag_move(move)
    wait(lambda: verdict(hands) == "✗ Cannot be won")
    ask(hands, "Review")
    wait(lambda: "would have won" in says(hands))
    assert says(hands).startswith(f"Move 1, {as_phrase(position, move)}, lost the game. ")
    label = panel(hands).label
    assert label.heightForWidth(label.width()) <= label.height()
    hands.keys(Key.Key_Escape)
    ask(hands, "Rewind")
    wait(lambda: hands.remark.endswith("to the last position that could be won."))
    assert hands.position == position
    monkeypatch.setattr(banners, "PACE", 0)
    ask(hands, "Show Me")
    wait(lambda: says(hands) == "The solver finished this game, so it does not count as a win.")
    hands.assert_drawn_true()


@pytest.mark.parametrize(
    ("proved", "text"),
    [
        (False, "After move 3, turning the stock, no win was found, though there may be one."),
        (True, "Move 3, turning the stock, may have lost the game. By move 5 it was lost."),
    ],
)
def test_review_blames_no_move_where_the_solver_could_not_decide(lost, wait, proved, text):
    hands = lost()
    cache, positions = hands.view.solver().client.cache, hands.session.history.positions
    for step in (3, 4, 5):
        known = "unwinnable" if proved and step == 5 else "unknown"
        cache.note(positions[step], Solution(known), short=False)
    ask(hands, "Review")
    wait(lambda: "would have won" in says(hands))
    assert says(hands).startswith(text)
    hands.keys(Key.Key_Right)
    assert says(hands) == "After move 3 no win was found, though there may be one."
    assert not panel(hands).buttons["Show Me"].isEnabled()
    hands.keys(Key.Key_End)
    assert (says(hands) == "After move 5 the game was lost.") == proved


def choose_kind(hands, place):
    choose_from_menu(hands.window, "Game", "New Game")
    click(list(dialog().kinds.values())[place])


def test_a_winnable_deal_comes_at_once_and_new_deal_keeps_to_its_grade(open_game, launch):
    hands = open_game("westcliff", 1)
    choose_kind(hands, 3)
    for _ in range(3):
        assert hands.remark == "A hard deal that can be won."
        assert solve(hands.position, 20).verdict == "winnable"
        choose_from_menu(hands.window, "Game", "Next Deal")
    kept = launch().host.settings.get(OPTIONS)
    assert (kept.deals, kept.send_home) == ("hard", True)


def test_a_game_with_no_supplied_deals_gets_one_from_the_solver(open_game, wait, monkeypatch):
    monkeypatch.setattr("cardsuite.patience.solver.client.supplied_deal", lambda *_: None)
    choose_kind(hands := open_game("thirty-six", 1), 1)
    wait(lambda: hands.session.attempt.number != 1)
    assert solve(hands.position, 20).verdict == "winnable"


def test_the_process_finds_the_same_deal_for_a_day(open_game, wait):
    hands, found, day = open_game(verdict=True), [], date(2027, 2, 1)
    hands.view.solver().client.find_days_deal(_TRAP.rules, day, found.append)
    wait(lambda: bool(found) and verdict(hands)[0] in "✓✗")
    assert found == [days_deal(_TRAP.rules, day)]


def test_the_deal_of_the_day_follows_the_house_rules(open_game, wait):
    choose_kind(hands := open_game("klondike", house_rules=("klondike/turn-three",)), 4)
    wait(lambda: hands.session.attempt.day is not None)
    number = days_deal(hands.rules, hands.session.attempt.day)
    assert hands.position == dealt("klondike", number, ["turn-three"])
    day = hands.position
    choose_from_menu(hands.window, "Game", "Options")
    click_button(dialog(), "OK")
    assert hands.position == day
