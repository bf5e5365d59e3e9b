"""The faces as they are painted."""

from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from cardsuite.palace.cast import gestures
from cardsuite.palace.cast.acting import MOODS
from cardsuite.palace.cast.characters import CHAMPION, CHARACTERS
from cardsuite.palace.ui.widgets import layers
from cardsuite.palace.ui.widgets.actor import Actor
from tools.art.characters import limbs
from tools.art.characters.outputs import drawings
from tools.art.outputs import ROOT

pytestmark = pytest.mark.usefixtures("qapp")


def new_actor(who):
    return Actor(who, lambda: None)


def painted(actor, now=0.0, side=56, ratio=1, offset=0.0):
    image = QImage(side, side, QImage.Format.Format_RGBA8888_Premultiplied)
    image.setDevicePixelRatio(ratio)
    for _ in ("orders the layers", "paints them"):
        layers.worker().wait()
        image.fill(0)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            actor.paint_portrait(painter, QRectF(offset, offset, side / ratio, side / ratio), now)
    return np.frombuffer(image.constBits(), np.uint8).reshape(side, side, 4).astype(int)


def changed_rows(before, after):
    return np.flatnonzero((before != after).any(axis=(1, 2)))


def test_committed_files_are_what_the_script_draws():
    made = {ROOT / name: text for name, text in drawings().items()}
    assert {path.stem for path in made} == set(CHARACTERS)
    assert set(made) == set((ROOT / "resources/palace/characters").iterdir())
    for path, text in made.items():
        assert path.read_text("utf-8") == text, "run `python -m tools.art`"


def test_no_two_look_alike_when_small():
    small = {who: painted(new_actor(each), side=40) for who, each in CHARACTERS.items()}
    for first, second in combinations(small, 2):
        assert np.abs(small[first] - small[second])[..., :3].mean() > 15, (first, second)


@pytest.mark.parametrize("who", CHARACTERS)
def test_every_mood_and_glance_shows(who):
    actor, faces = new_actor(CHARACTERS[who]), set()
    actor.moves = False
    for mood in MOODS:
        actor.feel(mood, 0)
        for gaze in ((0, 0), (-1, 0), (1, 0), (0, 1), (0, -1)):
            actor.look(*gaze)
            faces.add(painted(actor).tobytes())
    assert len(faces) == 25


@pytest.mark.parametrize("who", CHARACTERS)
def test_the_eyes_blink_and_the_mouth_speaks(who):
    actor = new_actor(CHARACTERS[who])
    resting = painted(actor)
    blink = changed_rows(resting, painted(actor, actor.next_change(0)))
    actor.speak(1, 0)
    assert blink.max() < changed_rows(resting, painted(actor)).min()


def test_a_face_is_an_opaque_disc_even_while_a_mood_fades():
    actor = new_actor(CHAMPION)
    actor.feel("shocked", 0)
    assert 0 < actor.pose(0).strength < 1
    alpha = painted(actor)[..., 3]
    assert alpha[0, 0] == 0
    assert alpha[10:46, 10:46].min() == 255


@pytest.mark.parametrize("ratio", [1, 1.25, 1.5, 2])
def test_a_face_is_as_sharp_at_any_ratio_and_between_pixels(ratio):
    actor = new_actor(CHAMPION)
    assert (painted(actor, side=120, ratio=ratio, offset=0.2) == painted(actor, side=120)).all()


def test_resizing_keeps_no_more_than_the_limit(monkeypatch):
    monkeypatch.setattr(layers, "_kept", kept := {})
    monkeypatch.setattr(layers, "MOST_BYTES", 400_000)
    for side in range(60, 68):
        painted(new_actor(CHAMPION), side=side)
    assert 0 < sum(each.bytes for each in kept.values()) <= 400_000


def test_the_arms_are_moved_by_the_joints_that_they_are_drawn_with():
    for name in ("SHOULDER", "UPPER_ARM", "FOREARM"):
        assert getattr(gestures, name) == getattr(limbs, name)
    postures = [posture for steps in gestures.GESTURES.values() for _, posture in steps]
    postures += [posture for ways in gestures.POSTURES.values() for posture in ways]
    assert {arm.hand for posture in postures for arm in posture[:2]} <= set(limbs.HANDS)
