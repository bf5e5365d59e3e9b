"""Lamps, bulbs and glints. A hanging lamp's origin is where its light comes from."""

import math
from random import Random

from tools.art.curves import Track
from tools.art.geometry import Shape, circle, ellipse, gather, polar
from tools.art.palace.canvas import SceneCanvas, down, post, rule, star
from tools.art.palace.finishes import (
    FROSTED,
    GILT,
    GOLD,
    GOLD_RAIL,
    GOLD_ROD,
    LAMPLIGHT,
    fading,
    rounded,
)
from tools.art.portraits.paint import half


def glint(canvas: SceneCanvas, x: float, y: float, size: float, colour: str = "#fffbe8") -> None:
    canvas.glow(x, y, size, size, colour, 0.6)
    canvas.fill(star(4, size, size / 6).at(x, y), colour)


def bulbs(canvas: SceneCanvas, curve: Shape, pitch: float, radius: float) -> None:
    track = Track(curve)
    count = round(track.length / pitch)
    for step in range(count + 1):
        point, _ = track.pose(step / count)
        canvas.fill(circle(point.real, point.imag, radius * 1.9), LAMPLIGHT, 0.3)
        canvas.fill(circle(point.real, point.imag, radius), "#fff6d0")


def motes(
    canvas: SceneCanvas, seed: int, count: int, area: Shape, colour: str, size: float = 2
) -> None:
    """Dust in the light, or stars."""
    rng, (low, high) = Random(seed), area.bounds()
    for _ in range(count):
        x, y = rng.uniform(low.real, high.real), rng.uniform(low.imag, high.imag)
        canvas.fill(
            star(2, size, size).at(x, y, rng.uniform(0.5, 1.3)), colour, rng.uniform(0.3, 1)
        )


def oil_lamp(canvas: SceneCanvas) -> None:
    canvas.glow(0, 0, 95, 105, LAMPLIGHT, 0.62)
    canvas.fill(half("M0 -30H5V-18C18 -12 18 10 7 16H0"), FROSTED)
    canvas.fill(half("M0 -9Q6 4 0 10"), "#fff")
    canvas.fill(half("M0 15H9V20C18 24 14 34 3 37V46L6 50L0 58"), GOLD_ROD)


def wagon_wheel(canvas: SceneCanvas) -> None:
    canvas.line("M0 -300V-130M0 -130L-150 20M0 -130L150 20M0 -130V50", "#1c0f08", 4)
    for turn in range(15, 180, 30):
        tip = polar(1, turn)
        x, y = tip.real * 165, tip.imag * 30
        canvas.line(rule(-x, 34 - y, x, 34 + y), "#40200e", 7)
    canvas.fill(post(0, 14, 34, 56, 9), rounded("#5a2e14"))
    canvas.line(ellipse(0, 38, 170, 32), "#22100a", 15)
    canvas.line(ellipse(0, 32, 170, 32), "#9a5c2a", 8)
    for turn in (60, 120, 0, 180, 240, 300):
        tip = polar(1, turn)
        oil_lamp(canvas.at(tip.real * 170, tip.imag * 30 - 6, 0.95))


def pendant(canvas: SceneCanvas, shade: str, throw: float) -> None:
    """A shaded lamp over a table, whose light falls so far."""
    canvas.fill(half(f"M0 0H52L{52 + throw * 0.3} {throw}H0"), fading("#ffe2a0"), 0.36)
    canvas.line("M0 -500V-40", "#1a120c", 3)
    canvas.glow(0, 8, 110, 70, LAMPLIGHT, 0.7)
    canvas.fill(half("M0 -44H10C30 -40 50 -22 58 0H0"), rounded(shade))
    canvas.fill(post(0, -56, 20, -42, 3), GOLD_ROD)
    canvas.draw(ellipse(0, 0, 58, 8), "#fff6d4", GILT, 3)


def shell_lamp(canvas: SceneCanvas) -> None:
    canvas.glow(0, -30, 90, 130, "#ffe09a", 0.6)
    for turn in (-44, 44, -22, 22, 0):
        petal = half("M0 -58Q11 -56 11 -44L0 0").at(0, 22, 1 - abs(turn) / 220, turn)
        canvas.draw(petal, down("#fffdf0", "#ffd27a"), "#a87828", 1.4)
    canvas.fill(half("M0 14H12V22H7V32H3V48H0"), GOLD_ROD)


def tiered_lamp(canvas: SceneCanvas) -> None:
    canvas.glow(0, 0, 280, 170, "#ffe6a8", 0.55)
    canvas.fill(post(0, -400, 6, -50), GOLD_ROD)
    for tier in range(3, -1, -1):
        radius, top = 112 - tier * 28, tier * 27 - 56
        for step in range(12):
            left, right = (-radius * math.cos(math.pi * n / 12) for n in (step, step + 1))
            rod = post((left + right) / 2, top, right - left, top + 36, 1)
            canvas.draw(rod, down("#f0b858", "#fff6d8", "#fffef6"), "#b88a3a", 0.8)
        canvas.fill(post(0, top - 5, 2 * radius + 8, top + 4, 2), GOLD_RAIL)
    canvas.fill(half("M0 60H10L0 82"), GOLD)


def crystal_lamp(canvas: SceneCanvas) -> None:
    canvas.glow(0, 0, 190, 160, "#dfe8ff", 0.5)
    canvas.line("M0 -500V-90", "#c8d0ea", 2)
    for x in range(-72, 73, 18):
        for strand in (f"M{x / 8} -92Q{x / 4} -36 {x} -8", f"M{x} 0Q{x * 0.9} 48 0 58"):
            canvas.line(strand, "#e8eeff", 1, 0.7)
        canvas.fill(star(2, 9, 3.5).at(x, 14) + star(2, 6, 3).at(x * 0.7, 46 - abs(x) / 7), "#fff")
    canvas.fill(post(0, -9, 156, 1, 4) + post(0, -98, 28, -90, 3), GOLD_RAIL)
    canvas.fill(gather(post(x, -26, 4, -8) for x in range(-72, 73, 36)), "#fff6e0")
    for x in range(-72, 73, 36):
        glint(canvas, x, -32, 15, "#fff0c0")
    canvas.fill(star(2, 14, 6).at(0, 70), "#fff")
