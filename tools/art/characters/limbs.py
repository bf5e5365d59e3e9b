"""Necks, arms, hands and legs. Each part of an arm hangs down from its joint, at the origin."""

from itertools import pairwise
from typing import NamedTuple

from tools.art.geometry import Shape, box, circle, gather, path
from tools.art.portraits.head import Head
from tools.art.portraits.paint import GOLD, half, light, shade, solid, strokes
from tools.art.svg import Canvas

SHOULDER = 53 + 85j
UPPER_ARM, FOREARM = 80, 58
"""From joint to joint. The Palace's `gestures.py` has the same three figures."""
FEET = 440

# Each finger's knuckle and tip, and last the thumb's, which is on the left.
HANDS = {
    "flat": ((-9 + 22j, -12 + 44j), (-2 + 24j, -3 + 48j), (5 + 23j, 6 + 46j), (11 + 20j, 14 + 39j)),
    "open": ((-9 + 22j, -16 + 44j), (-2 + 24j, -4 + 49j), (5 + 23j, 9 + 47j), (11 + 19j, 21 + 37j)),
    "fist": (
        (-10 + 22j, -10 + 31j),
        (-3 + 24j, -3 + 33j),
        (4 + 23j, 4 + 32j),
        (11 + 20j, 11 + 29j),
    ),
    "grip": ((-9 + 22j, -12 + 39j), (-2 + 24j, -5 + 42j), (5 + 23j, 2 + 41j), (11 + 20j, 9 + 36j)),
}
_THUMBS = {"flat": -22 + 26j, "open": -27 + 21j, "fist": -17 + 23j, "grip": -21 + 22j}


class Sleeves(NamedTuple):
    """With no colour the arms are bare. Gloves on bare arms reach the elbow."""

    colour: str = ""
    cuff: str = ""
    rolled: bool = False
    striped: bool = False
    gloves: str = ""
    bangles: int = 0


class Legs(NamedTuple):
    """Trousers, or a skirt if it is given the height of its hem."""

    colour: str
    shoes: str
    hem: int = 0


def _limb(top: float, foot: float, length: float, swell: float = 2) -> Shape:
    """Round at both ends, of these two radii."""
    return half(
        f"M0 {-top}C{top * 0.55} {-top} {top} {-top * 0.55} {top} 0"
        f"Q{top + swell} {length * 0.4} {foot} {length}"
        f"C{foot} {length + foot * 0.55} {foot * 0.55} {length + foot} 0 {length + foot}"
    )


def _shaded_limb(canvas: Canvas, top: float, foot: float, length: float, colour: str) -> None:
    solid(canvas, _limb(top, foot, length), colour)
    side = f"M{top} 0Q{top + 2} {length * 0.4} {foot} {length}H{foot * 0.4}Q{top * 0.5} 20 {top} 0Z"
    canvas.fill(path(side), shade(colour, 0.15))


def neck(canvas: Canvas, head: Head) -> None:
    side = head.neck
    solid(canvas, half(f"M0 20H{side}V50C{side} 62 34 64 48 69V120H0"), head.skin)
    under = f"M{-side} 20H{side}V57Q2 {head.chin + 20} {-side} {head.chin - 2}Z"
    canvas.fill(path(under), head.shadow)


def upper_arm(canvas: Canvas, sleeves: Sleeves, head: Head) -> None:
    if not sleeves.colour:
        _shaded_limb(canvas, 16, 12, UPPER_ARM, head.skin)
        if sleeves.bangles > 3:
            solid(canvas, box(16.5, 4, 1.5).at(0, 34), GOLD, 0.7)
        return
    _shaded_limb(canvas, 19, 15.5, UPPER_ARM, sleeves.colour)
    strokes(canvas, "M-10 56Q0 62 10 58M-8 65Q0 69 7 67", shade(sleeves.colour, 0.32))
    if sleeves.striped:
        canvas.line(path("M-9 -12V76M0 -16V78M9 -12V76"), light(sleeves.colour, 0.45), 0.7)


def forearm(canvas: Canvas, sleeves: Sleeves, head: Head) -> None:
    if sleeves.colour and not sleeves.rolled:
        solid(canvas, box(11, 7, 2.5).at(0, FOREARM - 5), sleeves.cuff, 0.9)
        sleeve = half("M0 -15.5C8.5 -15.5 15.5 -8.5 15.5 0Q16.5 24 12.5 49Q6 51 0 51")
        solid(canvas, sleeve, sleeves.colour)
        canvas.fill(path("M15.5 0Q16.5 24 12.5 49L6 50Q9 20 15.5 0Z"), shade(sleeves.colour, 0.15))
        strokes(canvas, "M-11 6Q-4 12 3 10M-10 16Q-5 19 0 18", shade(sleeves.colour, 0.32))
        if sleeves.striped:
            canvas.line(path("M-8 -10L-7 49M0 -13V50M8 -10L7 49"), light(sleeves.colour, 0.45), 0.7)
        return
    _shaded_limb(canvas, 12.5, 8, FOREARM - 2, sleeves.gloves or head.skin)
    if sleeves.rolled:
        solid(canvas, half("M0 -15.5C8.5 -15.5 15.5 -8.5 15.5 0V10H0"), sleeves.colour)
        solid(canvas, box(16.5, 5.5, 4).at(0, 12), sleeves.cuff, 0.9)
    for number in range(sleeves.bangles):
        solid(canvas, box(10.4 + number * 0.6, 1.9, 1.8).at(0, 50 - 5 * number), GOLD, 0.6)


def _finger(knuckle: complex, tip: complex, radius: float) -> Shape:
    way = tip - knuckle
    return _limb(radius, radius * 0.88, abs(way), 0.2).placed(knuckle, way / abs(way) / 1j)


def hand(canvas: Canvas, shape: str, sleeves: Sleeves, head: Head) -> None:
    """It is painted before the forearm, whose cuff covers the wrist."""
    colour = sleeves.gloves or head.skin
    crease = shade(colour, 0.45) if sleeves.gloves else head.crease
    fingers, canvas = HANDS[shape], canvas.at(0, 0, flip=shape == "open")
    palm = half("M0 -6H8C8 4 15 10 14.6 22Q8 28 0 28")
    digits = gather(_finger(*finger, 3.9) for finger in fingers)
    solid(canvas, palm + digits + _finger(-6 + 8j, _THUMBS[shape], 4.8), colour, 1)
    canvas.fill(path("M8 -4C8 4 15 10 14.6 22L10 20Q10 8 4 0Z"), shade(colour, 0.1))
    for left, right in pairwise(fingers):
        start, end = ((a + b) / 2 for a, b in zip(left, right, strict=True))
        gap = _finger(start + 2j, start + (end - start) * (0.3 if shape == "open" else 1) + 2j, 0.5)
        canvas.fill(gap, crease)
    if shape == "open":
        strokes(canvas, "M-9 19Q0 15 10 17M-8 15Q-1 12 -1 4", crease, 0.9)
    else:
        knuckles = gather(path("M-2 0Q0 -1.4 2 0").placed(at - 1j) for at, _ in fingers)
        strokes(canvas, knuckles, crease, 0.7)


def legs(canvas: Canvas, wear: Legs, head: Head) -> None:
    """Standing, from the hips down to `FEET`."""
    if wear.hem:
        solid(canvas, _limb(14, 7, 110).at(19, 312).paired(), head.shadow)
        solid(canvas, path("M11 420H27Q40 432 38 441H11Z").paired(), wear.shoes)
        hem, flare = wear.hem, 30 + wear.hem / 9
        solid(
            canvas,
            half(f"M0 210H53Q64 260 {flare} {hem - 6}Q36 {hem + 5} 0 {hem + 3}"),
            wear.colour,
        )
        folds = path(f"M14 244Q20 290 20 {hem - 4}M38 246Q48 290 {flare - 22} {hem - 6}")
        strokes(canvas, folds.paired(), shade(wear.colour, 0.3), 2.6)
        return
    solid(canvas, path("M8 414H38Q60 424 60 441H8Z").paired(), wear.shoes)
    canvas.fill(circle(42, 428, 3).paired(), light(wear.shoes, 0.35))
    solid(canvas, half("M0 210H53Q54 310 43 420H7L3 268H0"), wear.colour)
    canvas.fill(path("M53 212Q54 310 43 420H32Q42 310 40 212Z"), shade(wear.colour, 0.17))
    strokes(canvas, path("M27 250Q28 330 25 416").paired(), shade(wear.colour, 0.3), 1.6)
