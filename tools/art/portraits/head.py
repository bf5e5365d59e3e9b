"""The bare head: neck, ears, skull and nose, lit from the upper left."""

from dataclasses import dataclass

from tools.art.geometry import Shape, ellipse, path
from tools.art.portraits.paint import half, light, mix, shade, solid, strokes
from tools.art.svg import Canvas

TURN = 2.5
"""How far the features sit from the middle of a head that is turned a little."""


@dataclass(frozen=True)
class Head:
    """`cheek`, `jaw` and `neck` are half widths; `age` runs from 0 to 2."""

    skin: str
    cheek: float = 34
    jaw: float = 22
    chin: float = 49
    neck: float = 16
    nose_width: float = 7
    nose_length: float = 18
    age: int = 0
    freckled: bool = False
    blush: float = 0.22

    @property
    def shadow(self) -> str:
        return shade(mix(self.skin, "#96382a", 0.2), 0.11)

    @property
    def crease(self) -> str:
        return shade(mix(self.skin, "#7c2820", 0.42), 0.3)

    def jawline(self) -> Shape:
        """One side of the face, from the temple to the chin."""
        cheek, jaw, chin = self.cheek, self.jaw, self.chin
        return path(
            f"M35 -12C35 -4 {cheek + 1} 4 {cheek} 14C{cheek - 1} 25 {jaw + 5} {chin - 16} {jaw} "
            f"{chin - 10}C{jaw - 5} {chin - 4} {jaw * 0.42} {chin} 0 {chin}"
        )


def neck(canvas: Canvas, head: Head) -> None:
    side = head.neck
    chest = f"M0 20H{side}V50C{side} 62 34 64 48 69C62 74 66 90 68 120H0"
    solid(canvas, half(chest), head.skin)
    under = f"M{-side} 20H{side}V57Q2 {head.chin + 20} {-side} {head.chin - 2}Z"
    canvas.fill(path(under), head.shadow)


def ears(canvas: Canvas, head: Head) -> None:
    solid(canvas, path("M32 -2C38 -10 44 -5 42 4C41 11 38 18 32 16Z").paired(), head.shadow)
    strokes(canvas, path("M39.5 -2Q35 1 37.5 10").paired(), head.crease)


def skull(canvas: Canvas, head: Head, shaded_to: float) -> None:
    """The face's outline, with the forehead in shadow down to `shaded_to`."""
    jaw = head.jawline()
    solid(canvas, path("M0 -49C22 -49 35 -35 35 -12").joined(jaw).symmetric(), head.shadow)
    dome = path(f"M-35 -12C-35 {shaded_to * 1.25 + 3} 26 {shaded_to * 1.4 + 3} 28 -12")
    canvas.fill(dome.joined(jaw.stretched(0.8, 1), jaw.mirrored()), head.skin)
    for x in (-20, 22):
        canvas.glow(ellipse(x, 16, 12, 9), "#dc4a44", head.blush)
    face = canvas.at(TURN, 0)
    if head.age:
        lines = f"M{head.nose_width + 3} 17Q17 22 18.5 30M9 7Q15 10 22 6.5"
        strokes(face, path(lines).paired(), head.shadow, 1.6)
    if head.age > 1:
        lines = "M24 1Q27 1 29.5 -1M24 3.5Q27 4.5 29 7M0 -24Q8 -26 17 -23M0 -29Q7 -30.5 13 -29"
        strokes(face, path(lines).paired(), mix(head.shadow, head.crease, 0.4), 1.1)
    if head.jaw > 26:
        strokes(face, f"M-8 {head.chin - 9}Q0 {head.chin - 5} 8 {head.chin - 9}", head.shadow, 2)
    if head.freckled:
        for x, y in ((11, 11), (16, 13), (20, 10), (23, 14), (14, 16.5), (19, 17)):
            face.fill(ellipse(x, y, 0.8, 0.8).paired(), mix(head.skin, head.crease, 0.6))


def nose(canvas: Canvas, head: Head) -> None:
    wide, low = head.nose_width, head.nose_length
    side = (
        f"M2 -5C2 4 {wide} {low - 8} {wide + 1} {low - 3}Q{wide} {low + 2} 0 {low + 3}"
        f"Q{-wide + 2} {low + 2} {-wide} {low - 2}Q6 {low + 1} 3 {low - 9}Q1 2 2 -5Z"
    )
    canvas.fill(path(side), head.shadow)
    tip = f"M{-wide} {low - 3}Q{-wide} {low} -3.5 {low - 0.5}Q.5 {low + 2.5} 4 {low - 0.5}"
    strokes(canvas, f"{tip}Q{wide + 2} {low} {wide} {low - 5}", head.crease, 1.3)
    canvas.fill(ellipse(-0.6, low - 5.5, 2.4, 1.7), light(head.skin, 0.35))
