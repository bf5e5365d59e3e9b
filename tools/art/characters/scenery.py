"""What is behind each floor's people. It is drawn about the middle of the picture."""

from tools.art.geometry import box, circle, gather, path, polar, polygon
from tools.art.motifs import SPARK
from tools.art.portraits.paint import CREAM, GOLD, light, mix, shade
from tools.art.svg import Canvas


def _lamp(canvas: Canvas, colour: str, strength: float = 0.7) -> None:
    canvas.glow(circle(-10, -10, 90), light(colour, 0.65), strength)


def planks(canvas: Canvas, colour: str) -> None:
    canvas.fill(gather(box(13, 100).at(x, 0) for x in (-78, -26, 26, 78)), shade(colour, 0.08))
    canvas.fill(gather(box(0.7, 100).at(x, 0) for x in range(-91, 92, 26)), shade(colour, 0.24))
    _lamp(canvas, colour)


def sunburst(canvas: Canvas, colour: str) -> None:
    ray = polygon([0j, polar(100, -5), polar(100, 5)])
    canvas.fill(ray.spun(18), light(colour, 0.13))
    canvas.fill(circle(0, 0, 91) - circle(0, 0, 89.4), mix(colour, GOLD, 0.7))
    _lamp(canvas, colour, 0.6)


def night_sky(canvas: Canvas, colour: str) -> None:
    _lamp(canvas, colour, 0.8)
    places = [(polar(72 + n * 7 % 5 * 5, 140 + 17.5 * n), n % 3) for n in range(16)]
    canvas.fill(gather(SPARK.placed(at, 1.1) for at, kind in places if not kind), CREAM)
    specks = gather(circle(at.real, at.imag, 0.6 * kind) for at, kind in places if kind)
    canvas.fill(specks, light(colour, 0.7))


def halo(canvas: Canvas, colour: str) -> None:
    rays = path("M-5 -60L0 -99L5 -60Z")
    canvas.fill(rays.at(0, 0, 0.9, 7.5).spun(24), mix(colour, GOLD, 0.35))
    canvas.fill(rays.spun(24), mix(colour, GOLD, 0.7))
    canvas.fill(circle(0, 0, 72), GOLD)
    canvas.fill(circle(0, 0, 69) - circle(0, 0, 67.6), shade(GOLD, 0.3))
    _lamp(canvas, GOLD)


def grille(canvas: Canvas, colour: str) -> None:
    bars = gather(box(1.8, 100).at(x, 0) for x in range(-81, 82, 18))
    canvas.fill(bars + box(100, 2).at(0, -52) + box(100, 2).at(0, 34), mix(colour, GOLD, 0.45))
    _lamp(canvas, colour)
