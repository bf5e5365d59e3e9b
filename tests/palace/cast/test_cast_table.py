"""The characters at their table, through the window."""

import time

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from cardsuite.palace.cast.characters import CHAMPION
from cardsuite.palace.cast.gestures import Gestures
from cardsuite.palace.ui.table.figure import HEAD, Figure
from cardsuite.palace.ui.widgets import layers
from cardsuite.poker.ui.api import Scene
from tests.palace.careers import newcomer, step
from tests.palace.test_window import buttons, visit  # noqa: F401


@pytest.fixture
def sit(visit):  # noqa: F811
    def sit(game, *, with_characters=True):
        career = newcomer()
        career.sit_down(game, with_characters=with_characters)
        step(career)
        guest = visit(career)
        guest.click("Continue")
        guest.wait()
        layers.worker().wait()
        return guest, guest.room.table

    return sit


def stay_in(guest):
    offered = (each.replace("&", "") for each in buttons(guest))
    guest.click(next(each for each in offered if each.startswith(("Check", "Call", "Bring"))))


def test_secret_cards_are_in_the_hand_until_they_are_shown_and_up_cards_on_the_felt(sit):
    guest, table = sit("seven-stud")
    seen = set()

    def check_cards():
        for seat in table.cast:
            place = table.seating.seats[seat]
            for card in table.scene.seats[seat].as_dealt:
                pose = table.sprites[card].rest
                assert (place.hand if pose.face else place.figure).contains(pose.rect.center())
                seen.add((pose.face, card in table.scene.seats[seat].up))

    guest.finish_hand(lambda: (check_cards(), stay_in(guest)))
    check_cards()
    assert seen == {(0, False), (1, True), (1, False)}


def test_gestures_follow_what_each_character_does(sit, monkeypatch):
    guest, table = sit("holdem")
    made, pairs = {}, set()
    monkeypatch.setattr(Gestures, "make", lambda body, name, *_: made.update({body: name}))

    def acted(seat, verb):
        if seat in table.cast:
            pairs.add((verb, made.pop(table.cast[seat].gestures)))

    guest.room.playback.acted.connect(acted)
    raked = False
    while not (raked and {"fold", "check", "call"} <= dict(pairs).keys()):
        assert guest.career.table.hands < 8
        guest.finish_hand(lambda: stay_in(guest))
        for seat, figure in table.cast.items():
            if table.scene.seats[seat].won:
                assert made[figure.gestures] == "rake"
                raked = True
        guest.click("Deal")
    assert all({"fold": "toss", "check": "knock"}.get(verb, "push") == it for verb, it in pairs)


def test_nobody_looks_at_new_cards_in_the_mood_of_the_last_hand(sit):
    guest, table = sit("holdem")
    guest.finish_hand(lambda: stay_in(guest))
    for figure in table.cast.values():
        figure.feel("shocked", time.monotonic())
    guest.click("Deal")
    guest.wait()
    assert "shocked" not in {each.pose(time.monotonic()).mood for each in table.cast.values()}


def test_a_click_marks_a_discard(sit):
    _, table = sit("five-draw")
    card = table.own_cards()[1]
    QTest.mouseClick(
        table, Qt.MouseButton.LeftButton, pos=table.sprites[card].rest.rect.center().toPoint()
    )
    assert table.discards() == (card,)


def test_the_chair_of_one_who_is_out_is_empty_from_the_next_deal(sit):
    guest, table = sit("holdem")
    faces = {seat: figure.on_table(HEAD).toRect() for seat, figure in table.cast.items()}
    table.scene = Scene.empty(guest.room.status, guest.room.seat)

    def pictures(*, out, dealt_in):
        table.scene.seats[2].out, table.scene.seats[2].dealt_in = out, dealt_in
        table.show_scene()
        return {seat: table.grab(face).toImage() for seat, face in faces.items()}

    playing = pictures(out=False, dealt_in=True)
    assert pictures(out=True, dealt_in=True) == playing
    gone = pictures(out=True, dealt_in=False)
    assert [seat for seat in faces if gone[seat] != playing[seat]] == [2]


def test_strangers_sit_at_the_usual_table(sit):
    _, table = sit("holdem", with_characters=False)
    assert not table.cast
    assert not any(seat.face.isEmpty() for seat in table.seating.seats.values())


def test_an_idle_character_repaints_only_the_face_and_only_to_blink(sit):
    _, table = sit("holdem")
    figure, now = Figure(CHAMPION, lambda: None), 0.0
    figure.place(table.seating.seats[1].figure, chips_on_right=True)
    figure.prepare(-2, 1)
    layers.worker().wait()
    for moment in (-1, now):
        figure.prepare(moment, 1)
    areas = []
    while (now := now + figure.next_change(now)) < 45:
        areas.append(figure.prepare(now, 1))
    assert 18 <= len(areas) <= 22
    assert all(0 < area.height() <= figure.on_table(HEAD).height() for area in areas)
