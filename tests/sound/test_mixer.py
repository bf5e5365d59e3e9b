from array import array
from itertools import pairwise

from cardsuite.sound.mixer import MOST_SOUNDS, RATE, Mixer


def taken(mixer, frames):
    return list(array("h", mixer.take(frames)))


def test_overlapping_sounds_are_added_at_their_own_volumes():
    mixer = Mixer()
    mixer.add([10, 20, 30, 40], 1)
    assert taken(mixer, 2) == [10, 20]
    mixer.add([100, 200, 300], 0.5)
    assert taken(mixer, 4) == [80, 140, 150, 0]
    assert taken(mixer, 2) == [0, 0]


def test_a_sum_too_loud_is_held_at_full_scale():
    mixer = Mixer()
    for _ in range(2):
        mixer.add([30_000, -30_000, 5], 1)
    assert taken(mixer, 3) == [32_767, -32_767, 10]


def test_a_sound_cut_short_fades():
    mixer = Mixer()
    mixer.add([10_000] * RATE, 1)
    mixer.take(100)
    mixer.end_within(0.1)
    samples = taken(mixer, RATE)
    assert samples[0] == 10_000
    assert not any(samples[RATE // 10 :])
    assert max(a - b for a, b in pairwise(samples)) < 20


def test_the_oldest_sounds_give_way_in_a_crowd():
    mixer = Mixer()
    for level in [1000] * 5 + [1] * MOST_SOUNDS:
        mixer.add([level] * RATE, 1)
    assert taken(mixer, RATE // 10)[-1] == MOST_SOUNDS
