"""The night sky and the city under it."""

from random import Random

from tools.art.geometry import circle, ellipse, gather
from tools.art.palace.canvas import SceneCanvas, down, outward, post, rect
from tools.art.palace.lights import glint, motes
from tools.art.portraits.paint import half

MIDNIGHT = "#060920"


def sky(canvas: SceneCanvas, bottom: int) -> None:
    canvas.fill(
        rect(0, 0, 1600, bottom), down("#070a28", "#101a52", "#27327e", "#6a4a9a", "#e08a8a")
    )
    motes(canvas, 7, 170, rect(0, 0, 1600, bottom * 0.66), "#e8eeff", 2.1)
    for x, y, size in (
        (180, 150, 10),
        (610, 130, 8),
        (1010, 190, 9),
        (1420, 260, 11),
        (90, 370, 8),
    ):
        glint(canvas, x, y, size, "#e8eeff")


def moon(canvas: SceneCanvas) -> None:
    canvas.glow(0, 0, 190, 190, "#b8c8ff", 0.55)
    canvas.fill(circle(0, 0, 54), outward("#fffef2", "#f6f0d8", "#c8c8d8", x=0.4, y=0.4, reach=0.7))
    seas = ((-16, -14, 12), (18, 10, 15), (-10, 26, 7), (16, -26, 6), (-32, 8, 5))
    canvas.fill(gather(circle(*sea) for sea in seas), "#9aa0c0", 0.28)
    for x, y, reach in ((50, 44, 130), (-40, 62, 100)):
        canvas.fill(ellipse(x, y, reach, 7), "#8a94d8", 0.35)


def city(canvas: SceneCanvas, ground: int, tallest: int) -> None:
    rng = Random(11)
    for colour, height, pane in (("#4a4490", 1, 0), ("#262a68", 0.8, 3), ("#10153c", 0.52, 4)):
        x = -20.0
        while x < 1620:
            width, top = rng.uniform(38, 72), ground - tallest * height * rng.uniform(0.45, 1)
            tower = post(x, top, width, ground)
            if rng.random() < 0.45:
                tower += half("M0 -52L2 -22H8V-12H15V1H0").at(x, top)
            canvas.fill(tower, colour)
            if pane:
                panes = (
                    rect(x + column * 10 - pane / 2, y, pane, pane + 2)
                    for column in range(-int(width / 26), int(width / 26) + 1)
                    for y in range(round(top) + 9, ground - 8, 14)
                    if rng.random() < 0.42
                )
                canvas.fill(gather(panes), "#ffd88a", pane * 0.22)
            x += width + rng.uniform(-4, 12)
