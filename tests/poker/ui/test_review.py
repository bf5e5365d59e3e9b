"""Review, of hands played and of histories."""

import re
import shutil

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from cardsuite.core.cards import parse_cards
from cardsuite.poker.histories.files import HistoryFile
from cardsuite.poker.histories.writing import history_of
from cardsuite.poker.ui.scene.commentary import seat_label
from tests.palace.careers import calling
from tests.poker.games import (
    deal_to,
    play_hand_with,
    script,
)
from tests.poker.histories.test_reading import DEAL, DECLINED, NOBODY_SHOWS, phh
from tests.poker.ui.seat import Key, play_hand, river
from tests.support import (
    SHARED,
    choose_from_menu,
    click_button,
    drop,
    needs_shared_data,
    notice,
)


def test_review_waits_for_the_result_of_a_showdown(sit):
    seat = sit("holdem", 1)
    play_hand(seat)
    deal_to(seat.state, "Ah Kh", "9s 9d")
    script(seat.state, "call 5", *["check"] * 6, "bet 20")
    seat.view.show_game()
    (review,) = (each.action for each in seat.view.commands if each.action.text() == "Re&view")
    assert review.isEnabled()
    seat.keys("C")
    assert not review.isEnabled()
    seat.catch_up()
    assert review.isEnabled()


def test_review_marks_a_costly_choice_and_exports_the_hand(sit, qtbot, tmp_path):
    seat = river(sit)
    seat.keys("F")
    seat.catch_up()
    seat.keys("V")
    review = seat.view.reviews.window
    qtbot.waitUntil(lambda: review.judgements is not None)
    lines = [review.lines.item(row).text() for row in range(review.lines.count())]
    (row,) = (n for n, line in enumerate(lines) if line.startswith("✗ Stranger folds. Costs"))
    while review.lines.currentRow() < row:
        click_button(review, "Next")
    assert review.verdict.text().startswith("Better: Raise")
    assert not review.table.sprites[parse_cards("9s")[0]].rest.face
    QTest.keyClick(review.open_hands, Key.Key_Space)
    assert review.table.sprites[parse_cards("9s")[0]].rest.face
    click_button(review, "Export…")
    review.findChild(QFileDialog).fileSelected.emit(str(path := tmp_path / "mine.phh"))
    qtbot.waitUntil(lambda: "exported" in notice(seat.window))
    assert HistoryFile(path).history(0).finishing_stacks == [990, 1010]
    review.findChild(QFileDialog).close()
    review.close()
    choose_from_menu(seat.window, "File", "Export Hands")
    seat.view.findChild(QFileDialog).fileSelected.emit(str(tmp_path))
    qtbot.waitUntil((tmp_path / "poker-hands-1/holdem-0001.phh").exists)


@pytest.mark.parametrize("unrecorded", [2, 51])
def test_review_is_offered_only_for_hands_that_have_a_record(sit, home, unrecorded):
    def play(seat, hands):
        for _ in range(hands):
            play_hand_with(seat.state, calling, seat.view.solo.record_change)
        seat.view.show_game()

    (seat := sit("holdem")).view.solo.start(1)
    play(seat, unrecorded)
    seat.window.host.store.flush()
    shutil.rmtree(home / "hands")
    seat = sit("holdem")
    seat.keys("V")
    assert ("Review" in seat.buttons, seat.view.reviews.window) == (False, None)
    play(seat, 52)
    click_button(seat.view.bar, "Review")
    number = seat.view.reviews.window.number
    assert (number.minimum(), number.value()) == (unrecorded + 1, unrecorded + 52)


def test_a_dropped_history_opens_in_review_and_a_bad_one_is_refused(sit, launch, qtbot, tmp_path):
    (seat := river(sit)).keys("F")
    text = history_of(seat.state.hand, {0: "<i>Ann", 1: "Bob"}, seen_by=0)
    (good := tmp_path / "good.PHH").write_text(text, encoding="utf-8-sig", newline="\r\n")
    (bad := tmp_path / "bad.phh").write_text(text.replace('"FT"', '"NT"'))
    drop(window := launch("klondike"), good)
    qtbot.waitUntil(lambda: window.game.id != "klondike" and window.view.reviews.window is not None)
    review = window.view.reviews.window
    assert review.player.currentText() == "<i>Ann"
    up = {card for card, sprite in review.table.sprites.items() if sprite.rest.face}
    assert up == set(parse_cards("Ah Kh"))
    drop(window, bad)
    qtbot.waitUntil(lambda: "NT" in notice(window))


@needs_shared_data
def test_supplied_histories_are_stepped_through_and_judged(sit, qtbot):
    files = sorted((SHARED / "poker").glob("*/*.phh"))[::9]
    assert files
    reviews = sit("holdem").view.reviews
    for file in files:
        reviews.open_history(file)
        qtbot.waitUntil(
            lambda file=file: bool(reviews.window) and reviews.window.windowTitle() == file.name
        )
        qtbot.waitUntil(lambda: reviews.window.judgements is not None, timeout=20_000)
        QTest.keyClick(reviews.window.lines, Key.Key_End)
        cash = [seat.cash for seat in reviews.window.table.scene.seats.values()]
        assert sorted(cash) == sorted(HistoryFile(file).history(0).finishing_stacks)


def test_an_open_table_reviews_a_file_of_several_hands_itself(sit, qtbot, tmp_path):
    (seat := river(sit)).keys("F")
    text = history_of(seat.state.hand, {0: "Ann", 1: "Bob"})
    (path := tmp_path / "two.phhs").write_text(f"[1]\n{text}\n[2]\n{text}")
    seat = sit("omaha")
    drop(seat.window, path)
    qtbot.waitUntil(lambda: seat.view.reviews.window is not None)
    assert (seat.window.game.id, seat.view.reviews.window.number.maximum()) == ("omaha", 2)


def reviewing(sit, qtbot, path, text):
    path.write_text(text)
    drop((seat := sit("holdem")).window, path)
    qtbot.waitUntil(lambda: seat.view.reviews.window is not None)
    return seat.view.reviews.window


@pytest.mark.parametrize(
    ("text", "last_line", "seats"),
    [
        (phh(DECLINED, finishing_stacks=None), "Player 2 wins 80.", "60 140 100"),
        (phh(NOBODY_SHOWS, finishing_stacks=None), "The pot is split.", "100 100 100"),
        (phh(finishing_stacks=[139, 60, 100]), "The house takes a rake of 1.", "140 60 100"),
        (phh(), "The file records other finishing stacks.", "140 60 100"),
        (phh(f"{DEAL}, p3 f, p1 cc, p2 cc"), "The history ends here", "90 90 100"),
        (phh(starting_stacks="[inf, 100, inf]", finishing_stacks=None), "Player 1 wins", "- 60 -"),
    ],
    ids=["declined", "nobody shows", "raked", "disputed", "unfinished", "unknown stacks"],
)
def test_review_ends_where_the_history_does(text, last_line, seats, sit, qtbot, tmp_path):
    review = reviewing(sit, qtbot, tmp_path / "hand.phh", text)
    qtbot.waitUntil(lambda: bool(review.judgements), timeout=20_000)
    QTest.keyClick(review.lines, Key.Key_End)
    assert review.lines.currentItem().text().startswith(last_line)
    cash = [re.search(r"has (\d+)", part.name) for part in review.table.parts()[:3]]
    assert " ".join(each[1] if each else "-" for each in cash) == seats
    assert len(review.table.scene.board) == 5 * ("ends here" not in last_line)


def test_a_player_who_declines_to_show_is_not_said_to_have_folded(sit, qtbot, tmp_path):
    review = reviewing(sit, qtbot, tmp_path / "hand.phh", phh(DECLINED))
    QTest.keyClick(review.lines, Key.Key_End)
    assert [seat_label(review.table.scene, seat) for seat in (0, 2)] == ["Did not show", "Folded"]


def test_review_leafs_past_hands_that_cannot_be_read(sit, qtbot, tmp_path):
    hands = [phh(variant="'NT'"), phh(), phh()[:200], phh()]
    text = "".join(f"[{number}]\n{hand}\n" for number, hand in enumerate(hands, 1))
    review = reviewing(sit, qtbot, tmp_path / "day.phhs", text)
    assert review.number.value() == 2
    QTest.keyClick(review.number, Key.Key_Up)
    assert re.search("hand '3'.* not PHH text, at line 28", review.summary.text())
    assert (review.lines.count(), review.table.faces) == (0, {})
    click_button(review, "Next")
    QTest.keyClick(review.number, Key.Key_Up)
    qtbot.waitUntil(lambda: "costly" in review.summary.text(), timeout=20_000)
    assert review.lines.count() and len(review.table.faces) == 3
