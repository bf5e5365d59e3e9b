"""Nothing that the window shows bypasses `tr`."""

import json
import re
import subprocess
import sys
from pathlib import Path

from cardsuite.core.folders import RESOURCES, SUPPLIED_DECKS
from cardsuite.palace.cast import characters
from cardsuite.poker.session import players

NAMES = {
    *("Cardsuite", "English", "Deutsch", "Player", "Stranger"),
    *(face.name for face in players.CAST),
    *re.findall(r'"([A-Z][\w. ]+)"', Path(characters.__file__).read_text("utf-8")),
    *(path.stem for path in (*SUPPLIED_DECKS.iterdir(), *(RESOURCES / "faces").iterdir())),
}
QT_WORDS = {"Ctrl", "Shift", "Return", "Backspace", "Scroll Left", "Scroll Right"}


def bare_words(text):
    """What is left outside the marks. A text that was shortened to fit has lost one."""
    text = re.sub(r"</?\w+>|«[^«»]*…$|(?<=»)[^«»]*…[^«»]*»", "", text)
    while (rest := re.sub("«[^«»]*»", "", text)) != text:
        text = rest
    for allowed in sorted(NAMES | QT_WORDS, key=len, reverse=True):
        text = text.replace(allowed, "")
    return re.findall("[A-Za-z]{2,}", text)


def run(*arguments):
    done = subprocess.run([sys.executable, *arguments], capture_output=True, text=True, timeout=170)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_every_game_and_dialog_speaks_a_pseudo_language():
    shown = json.loads(run(str(Path(__file__).with_name("tour.py"))))
    assert {"«Also in the background»", "«Random face»", "«Seed»", "«&Hint»", "«&Fold»"} <= set(
        shown
    )
    assert [text for text in shown if bare_words(text)] == []


def test_nothing_is_translated_before_the_language_is_chosen():
    code = """
import cardsuite.core.language as language, sys
def hear(frame, event, _):
    if event == "call" and frame.f_code in (language.tr.__code__, language.trn.__code__):
        print(frame.f_back.f_code.co_filename)
sys.setprofile(hear)
import cardsuite.cli.main
"""
    assert run("-c", code) == ""
