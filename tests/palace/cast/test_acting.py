"""A face's poses in time, and when it asks to be repainted."""

from bisect import bisect_right
from itertools import pairwise

import pytest

from cardsuite.palace.cast.acting import LONGEST_WAIT, MOOD_SECONDS, Acting, Pose


def frames(acting, start, end):
    """The times and poses that an owner with a single-shot timer would paint."""
    shown, now = [], start
    while now < end:
        shown.append((now, acting.pose(now)))
        now += acting.next_change(now)
    return shown


def busy(moves=True):
    acting = Acting("dusty")
    acting.moves = moves
    acting.look(1, -0.5)
    acting.feel("glad", 100)
    acting.speak(1.5, 100)
    return acting


@pytest.mark.parametrize("moves", [True, False])
def test_an_owner_that_waits_for_the_next_change_misses_nothing(moves):
    acting = busy(moves)
    times, poses = zip(*frames(acting, 100, 115), strict=True)
    for step in range(1500):
        now = 100.005 + step / 100
        shown = poses[bisect_right(times, now + 0.001) - 1]
        assert shown in (acting.pose(now), acting.pose(now + 0.001)), now


def test_an_idle_face_blinks_irregularly_and_needs_two_repaints_for_each():
    shown = frames(Acting("jo"), 0, 90)
    blinks = [now for now, pose in shown if pose.blinking]
    gaps = [after - before for before, after in pairwise(blinks)]
    assert len(shown) == 2 * len(blinks) + 1
    assert min(gaps) + 2 < max(gaps) < 9
    assert blinks != [now for now, pose in frames(Acting("kit"), 0, 90) if pose.blinking]


def test_a_mood_fades_and_the_mouth_comes_to_rest():
    shown = frames(busy(), 100, 110)
    assert {pose.mouth for now, pose in shown if now < 101.5} == {0, 1, 2}
    assert {pose.mouth for now, pose in shown if now > 101.5} == {0}
    assert any(0 < pose.strength < 1 for now, pose in shown if now > 100 + MOOD_SECONDS)
    assert shown[-1][1]._replace(blinking=False) == Pose(gaze=1 - 0.5j, turn=1 - 0.5j)


def test_with_reduced_motion_a_mood_shows_and_nothing_else_stirs():
    acting = busy(moves=False)
    poses = [pose for _, pose in frames(acting, 100, 130)]
    assert poses == [Pose("glad", 1, 1 - 0.5j), Pose(gaze=1 - 0.5j)]
    assert acting.next_change(130) == LONGEST_WAIT


def test_the_eyes_go_no_further_than_their_corners():
    acting = Acting("jo")
    acting.look(-40, 7)
    assert acting.pose(0).gaze == -1 + 1j


def test_an_unknown_mood_is_refused():
    with pytest.raises(ValueError, match="peckish"):
        Acting("jo").feel("peckish", 0)
