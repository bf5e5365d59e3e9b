"""The parts of a face that move: eyes, brows and mouth."""

from dataclasses import dataclass

from tools.art.curves import brush
from tools.art.geometry import Shape, circle, path, polar, polygon
from tools.art.portraits.head import Head
from tools.art.portraits.paint import CREAM, DARK, mix, shade, strokes
from tools.art.svg import Canvas

EYE_SPACING = 15


@dataclass(frozen=True)
class Eyes:
    """`opening` is each lid's height, from 0 for shut to about 1; `gaze` is sideways."""

    iris: str = "#5a3420"
    opening: tuple[float, float] = (0.85, 0.85)
    gaze: float = 0
    lashes: bool = False
    lid: str | None = None


@dataclass(frozen=True)
class Brows:
    """A positive `frown` lowers the inner ends."""

    weight: float = 3.6
    lift: tuple[float, float] = (0, 0)
    frown: float = 0


@dataclass(frozen=True)
class Mouth:
    """`smile` raises both corners, `smirk` only one, and `parted` shows the teeth."""

    width: float = 11
    smile: float = 2
    smirk: float = 0
    parted: float = 0
    lipstick: str | None = None


def _between_lids(x: float, radius: float, top: float) -> Shape:
    """A disc in an eye, cut off where the lids cover it."""
    points = (complex(x, -0.6) + polar(radius, angle) for angle in range(0, 360, 20))
    return polygon(
        complex(p.real, min(max(p.imag, 1 + (top - 1) * (1 - (p.real / 8.4) ** 2)), 3.6))
        for p in points
    )


def eyes(canvas: Canvas, head: Head, look: Eyes) -> None:
    for side, opening in zip((-1, 1), look.opening, strict=True):
        eye = canvas.at(side * EYE_SPACING, 0, flip=side < 0)
        top = 1 - 6.6 * opening if opening else 3
        pull = (4 * top - 0.5) / 3
        upper = path(f"M-7.5 1.5C-5 {pull} 4.5 {pull} 8 0")
        eye.fill(path("M-8.5 1C-7 -10.5 7 -10.5 9 0Q0 4 -8.5 1Z"), look.lid or head.shadow)
        if opening:
            lower = path("M8 0C5 4.6 -3 4.8 -7.5 1.5")
            eye.fill(upper.joined(lower), "#fdf6ea")
            x = look.gaze * side
            eye.fill(_between_lids(x, 4.2, top), look.iris)
            eye.fill(_between_lids(x, 2.4, top), DARK)
            eye.fill(circle(x - 1.5 * side, max(top + 2.4, -2), 1.1), "#fff")
            strokes(eye, lower, head.crease, 0.8)
        eye.fill(brush(upper, 0.7, 2, 2.3, 1.4), DARK)
        if look.lashes:
            eye.fill(path("M5 -2Q9 -1.5 12 -4Q11 0 7 1Z"), DARK)


def brows(canvas: Canvas, colour: str, look: Brows) -> None:
    for side, lift in zip((-1, 1), look.lift, strict=True):
        arch = path(f"M6.5 {look.frown - 11 - lift / 3}Q18 {-16.5 - lift * 1.5} 26 {-9 - lift / 2}")
        weight = look.weight
        stroke = brush(arch, weight * 0.85, weight, weight * 0.85, 0.6)
        canvas.at(0, 0, flip=side < 0).fill(stroke, colour)


def mouth(canvas: Canvas, head: Head, look: Mouth) -> None:
    canvas = canvas.at(0, (head.nose_length + head.chin) / 2 - 3)
    wide, gap = look.width, look.parted
    left, right = f"{-wide} {-look.smile}", f"{wide} {-look.smile - look.smirk}"

    def across(drop: float) -> Shape:
        return path(f"M{left}C{-wide / 2} {drop} {wide / 2} {drop} {right}")

    seam = across(0.5 if gap else 2)
    lips = look.lipstick or mix(head.shadow, "#b0484a", 0.3)
    full = 0.85 if look.lipstick else 0.6
    canvas.fill(seam.joined(across(gap + 2 + 6.5 * full).reversed()), lips)
    bow = path(f"M{left}Q-6 -2 -3 {-3.8 * full}L0 {-2.6 * full}L3 {-3.8 * full}Q6 -2 {right}")
    canvas.fill(bow.joined(seam.reversed()), shade(lips, 0.14))
    if gap:
        canvas.fill(seam.joined(across(gap + 3).reversed()), "#4a1620")
        canvas.fill(seam.joined(across(min(gap + 1.5, 6.5)).reversed()), "#fdf6ea")
    strokes(canvas, seam, shade(lips, 0.7), 1 if gap else 1.7)
    low = gap * 0.75 + 3.2
    strokes(canvas, f"M-4 {low}Q-1 {low + 1} 2.5 {low}", mix(lips, CREAM, 0.35), 1.2)
    for x, rise in ((-wide, look.smile), (wide, look.smile + look.smirk)):
        if rise > 2.5:
            strokes(canvas.at(x, -rise, flip=x < 0), "M-1.5 -2Q1.2 -1 1.8 1.8", head.crease, 1)
