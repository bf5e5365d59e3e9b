"""A poker button answers to its underlined letter in every language."""

import re

import pytest
from PySide6.QtGui import QAction

from cardsuite.core.language import languages, speak, tr
from cardsuite.poker.session.options import seats_of
from tests.poker.ui.seat import Seat
from tools.translating.texts import PACKAGE

TOGETHER = (
    ("&Fold", "&Call {cost:,}", "&Raise"),
    ("&Fold", "&Call {cost:,}", "&Raise to {total:,}"),
    ("&Check", "&Bet"),
    ("&Check", "&Bet {cost:,}", "All &In"),
    ("&Fold", "&Call {cost:,}", "&Raise", "All &In {total:,}"),
    ("&Fold", "&Call {cost:,}", "Co&mplete to {total:,}", "&Bet"),
    ("Bring &In {cost:,}", "Co&mplete to {total:,}"),
    ("Check/&Fold", "&Check"),
    ("&Check", "&Raise to {total:,}"),
    ("&Check", "Bring &In {cost:,}", "&Bet {cost:,}"),
    ("&Discard {count}",),
    ("&Discard None",),
    ("S&kip to the End", "Stop &Watching"),
    ("&Watch", "Re&view", "&Deal"),
    ("&Leave", "Re&view", "&Deal"),
    ("&Leave", "Re&view", "&Buy In Again"),
    ("&Continue", "Re&view"),
    ("&Quit", "Re&view", "&New Game"),
    ("Saved &Games", "O&ptions", "&New Game"),
    ("Saved &Games", "O&ptions", "&Deal"),
    ("&New Game", "&Watch", "S&kip to the Result"),
    ("Stop &Watching", "S&kip to the Result"),
    ("Re&view", "&Result", "&New Game"),
    ("Re&view", "Last Han&d", "&New Game"),
)


def letter(text):
    return text.partition("&")[2][0].upper()


@pytest.fixture
def seat(launch, qtbot):
    return Seat(launch("draw"), qtbot)


@pytest.fixture(params=languages())
def code(request):
    return request.param


def test_every_button_is_listed():
    sources = [*PACKAGE.glob("poker/ui/**/*.py"), *PACKAGE.glob("palace/ui/table/*.py")]
    found = {
        text
        for path in sources
        for text in re.findall(r'Choice\(\s*tr\("([^"]*&[^"]+)"', path.read_text("utf-8"))
    }
    bar = "".join(
        (PACKAGE / "poker/ui" / name).read_text("utf-8")
        for name in ("play/turn.py", "scene/prompts.py")
    )
    found |= set(re.findall(r'tr\("([^"\n]*&[^"\n]+)"', bar))
    assert len(found) > 15
    assert found <= {text for group in TOGETHER for text in group}


def test_letters_are_unique_and_are_not_taken_by_a_command(seat, code):
    actions = seat.window.findChildren(QAction)
    taken = {key.toString() for action in actions for key in action.shortcuts()}
    assert {"A", "H", "Q", "S", "W"} <= taken
    speak(code)
    for group in TOGETHER:
        letters = [letter(tr(text)) for text in group]
        assert len(set(letters)) == len(group), group
        for text, each in zip(group, letters, strict=True):
            assert "A" <= each <= "Z", text
            # A button whose English letter is a command's key does what that key does.
            assert each not in taken or each == letter(text), text


def test_german_letters_play_the_hand(launch, qtbot):
    absent = [(seats_of("draw")[n].opponent, {"plays": False}) for n in range(2, 6)]
    seat = Seat(launch("draw", sections=absent), qtbot)
    seat.hold("As Ah 9d 4c 3d")
    speak("de")
    for before, key, button, done in (
        ((), "C", "Schieben", "check"),
        (("check", "bet 25"), "M", "Mitgehen 25", "call 25"),
        (("check", "bet 25"), "E", "Passen", "fold"),
    ):
        assert button in seat.hold("As Ah 9d 4c 3d", *before).buttons
        assert seat.view.bar.hand.text() == "Ein Paar Asse"
        seat.keys(key)
        assert seat.last_action == done
