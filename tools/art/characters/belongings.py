"""What people carry in the halls. Each thing is upright, and held at the origin."""

from tools.art.geometry import box, circle, ellipse, gather, path
from tools.art.motifs import SPARK
from tools.art.portraits.paint import COAL, CREAM, GOLD, half, light, shade, solid, strokes
from tools.art.svg import Canvas

_STEEL, _GLASS = "#c4ccd4", "#dcf0f4"


def pickaxe(canvas: Canvas) -> None:
    solid(canvas, box(4, 108, 3).at(0, 84), "#9a6434")
    solid(canvas, half("M0 176Q34 176 52 156Q40 194 0 194"), "#7c848c")


def handbag(canvas: Canvas) -> None:
    canvas.line(path("M-16 36C-16 -12 16 -12 16 36"), "#4a2434", 3.4)
    solid(canvas, half("M0 30H24Q34 56 30 72H0"), "#2c7f8c")
    solid(canvas, circle(0, 36, 4), GOLD, 0.6)


def ladle(canvas: Canvas) -> None:
    solid(canvas, box(3, 42, 3).at(0, -20) + ellipse(0, -68, 15, 17), _STEEL)
    canvas.fill(ellipse(1, -68, 10, 12), shade(_STEEL))


def spanner(canvas: Canvas) -> None:
    solid(canvas, half("M0 26H5V-42L16 -54V-74H7V-60H0"), _STEEL)


def cocktail(canvas: Canvas) -> None:
    solid(canvas, half("M0 16H11L2 11V-22L20 -46H0"), _GLASS, 0.8)
    canvas.fill(half("M0 -25L13 -42H0"), "#e8b448")
    canvas.fill(circle(4, -38, 3.4), "#5c8c34")


def champagne(canvas: Canvas) -> None:
    solid(canvas, half("M0 16H9L1.6 12V-14Q11 -24 8 -56H0"), _GLASS, 0.8)
    canvas.fill(half("M0 -17Q8 -26 6.4 -47H0"), "#f4d470")


def crystal_ball(canvas: Canvas) -> None:
    canvas.glow(circle(0, -30, 48), "#b8f0ff", 0.7)
    solid(canvas, circle(0, -30, 23), "#9cd8f0")
    canvas.fill(SPARK.at(-7, -37, 1.8), "#fff")


def umbrella(canvas: Canvas) -> None:
    canvas.line(path("M-16 4C-16 -14 0 -14 0 2V186"), "#8a5a2c", 5)
    solid(canvas, half("M0 40L12 48L2 168H0"), COAL)


def notebook(canvas: Canvas) -> None:
    page = canvas.at(0, -20, turn=-10)
    solid(page, box(17, 23, 2), CREAM)
    strokes(page, gather(path(f"M-11 {y}Q0 {y - 2} 11 {y}") for y in (-12, -4, 4)), COAL)


def lace_fan(canvas: Canvas) -> None:
    for turn in range(-48, 49, 16):
        leaf = half("M0 0L8 -44Q5 -53 0 -53").at(0, 0, turn=turn)
        solid(canvas, leaf, light("#30b8b0", 0.2 + turn % 32 / 60), 0.6)


def baton(canvas: Canvas) -> None:
    solid(canvas, half("M0 8H2.6L1.2 -84H0").at(0, 0, turn=-4), CREAM, 0.7)


def tray(canvas: Canvas) -> None:
    for x in (-17, 15):
        cocktail(canvas.at(x, -26, 0.8))
    solid(canvas, box(40, 3, 3).at(0, -11), _STEEL)
