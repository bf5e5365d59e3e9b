"""Pocket Poker in the window, by mouse and keyboard."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from cardsuite.pocket.advice import advise
from cardsuite.pocket.game import POCKET
from cardsuite.pocket.saves import load_run
from tests.support import click, click_button, dialog, notice, press


def type_in(window, text):
    named = {"\n": Qt.Key.Key_Return, "\b": Qt.Key.Key_Backspace}
    for sign in text:
        press(window, named.get(sign) or Qt.Key(ord(sign)))


def test_the_bet_the_digits_and_the_result_are_read_out(launch, heard):
    window = launch("pocket", 7)
    heard.clear()
    type_in(window, "25")
    assert heard == ["2", "25"]
    type_in(window, "\nB\n")
    assert heard[-3] == "8 3 8 9 9"
    assert heard[-2].startswith("Two pair: you win $75.")
    assert heard[-1] == "Total: $75"


def test_a_hand_by_mouse(launch):
    view = launch("pocket", 7).view
    calculator = view.calculator
    for name in ("9", "clear", "2", "5", "1", "back", "00", "enter"):
        click(calculator.keys[name])
    dealt, spares = view.run.hand.dealt, view.run.hand.spares
    assert calculator.display.readout == ("BET", "2500", "".join(map(str, dealt)))
    click(calculator.keys["B"])
    click(calculator.keys["B"])
    assert calculator.note.text() == "Digit B has been replaced once already."
    assert calculator.display.readout.digits == "".join(map(str, (dealt[0], spares[1], *dealt[2:])))
    click(calculator.keys["enter"])
    assert calculator.display.readout == ("WIN", "7500", "83899")
    assert (calculator.wins.text(), calculator.losses.text(), calculator.total.text()) == (
        "1",
        "0",
        "$7,500",
    )
    assert not calculator.grab().isNull()


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("", "smallest bet"),
        ("-4", "smallest bet"),
        ("2.5", "whole dollars"),
        ("1" + "0" * 30, "largest bet"),
    ],
)
def test_a_bad_bet_is_refused_and_the_next_starts_afresh(launch, typed, reason):
    window = launch("pocket")
    type_in(window, typed + "\n")
    assert reason in window.view.calculator.note.text()
    assert not window.view.run.hand
    type_in(window, "34\b\n")
    assert window.view.run.hand.bet == 3


def test_each_action_is_saved_at_once_and_a_hand_cannot_be_escaped(launch, new_store):
    window = launch("pocket")
    for keys in ("5\n", "A", "\n", "\n", "E"):
        type_in(window, keys)
        window.host.store.flush()
        assert load_run(new_store()) == window.view.run
    before = window.view.run
    assert (before.hands, before.hand.bet, before.hand.replaced) == (2, 5, {4})
    window = launch("pocket", 99)
    assert "hand is under way" in notice(window)
    type_in(window, "9NR")
    assert window.view.calculator.note.text() == "Score this hand first."
    assert window.view.run == before


def test_ask_keeps_up_with_the_hand(launch, qtbot):
    window = launch("pocket", 7)
    view = window.view
    type_in(window, "10\nK")
    advice = advise(view.run.hand.digits, ())
    while True:
        qtbot.waitUntil(lambda: "That wins" in view.calculator.note.text())
        (advised,) = (name for name, key in view.calculator.keys.items() if key.advised)
        if advised == "enter":
            break
        if not view.run.hand.replaced:
            assert (
                f"That wins ${float(advice.gain * 10):.2f} on average."
                in view.calculator.note.text()
            )
        type_in(window, advised)
    assert view.run.hand.replaced
    assert f"That wins ${view.run.hand.gain}." in view.calculator.note.text()


def test_a_seed_repeats_the_digits_and_reset_clears_the_tally(launch, qtbot):
    window = launch("pocket")
    view, seen = window.view, []
    for _ in range(2):
        click(view.calculator.keys["seed"])
        QTest.keyClicks(dialog().line, "-1\r")
        assert "above 0" in dialog().error.text()
        QTest.keyClicks(dialog().line, "123456789012345678901234567890\r")
        for name in ("1", "enter", "C", "enter"):
            click(view.calculator.keys[name])
        seen.append(view.calculator.display.readout)
    assert seen[0] == seen[1]
    assert POCKET.standing(window.host.store).text.startswith("2 hands")
    click(view.calculator.keys["reset"])
    click_button(dialog(), "Reset")
    assert (view.run.wins, view.run.losses, view.calculator.total.text()) == (0, 0, "$0")


def test_a_save_that_is_cut_short_is_reported_and_play_goes_on(launch, home, qtbot):
    (home / "saves").mkdir(parents=True)
    (home / "saves/pocket.json").write_text('{"format": "cardsuite.po')
    window = launch("pocket")
    qtbot.waitUntil(lambda: "damaged" in notice(window))
    type_in(window, "1\n")
    assert window.view.run.in_hand
