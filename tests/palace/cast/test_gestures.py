"""How a body moves."""

import math

import pytest

from cardsuite.palace.cast.acting import MOODS
from cardsuite.palace.cast.gestures import GESTURES, POSTURES, Gestures


def frames(body, mood="calm"):
    """Each posture that its owner would be woken for, until it is still."""
    now, seen = 0.0, [body.posture(mood, 0, moves=True)]
    while (now := now + body.next_change(now)) < math.inf:
        assert now < 2
        seen.append(body.posture(mood, now, moves=True))
    return seen


@pytest.mark.parametrize("gesture", GESTURES)
def test_a_gesture_moves_the_arms_and_comes_back_to_rest(gesture):
    body = Gestures()
    body.make(gesture, 0)
    first, *between, last = frames(body)
    assert first == last
    assert len(set(between)) > 8


@pytest.mark.parametrize("gesture", GESTURES)
def test_the_hand_with_the_cards_keeps_hold_of_them(gesture):
    body = Gestures()
    body.holds_cards = True
    body.feeling = POSTURES["glad"][0]
    holding = body.posture("calm", -1, moves=False).card_arm
    body.make(gesture, 0)
    for posture in frames(body, "glad"):
        assert posture.card_arm.wrist == pytest.approx(holding.wrist)


def test_with_reduced_motion_each_mood_has_its_posture_at_once_and_nothing_moves():
    body, postures = Gestures(), set()
    for mood in MOODS:
        body.make("push", 0)
        body.feeling = POSTURES[mood][0]
        postures.add(body.posture(mood, 0, moves=False))
        assert body.next_change(0) == math.inf
    assert len(postures) == len(MOODS)
