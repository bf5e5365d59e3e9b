"""The stage on which the final is played and won."""

from random import Random

from tools.art.geometry import ellipse, path
from tools.art.palace.canvas import SceneCanvas, arch, down, outward, post, rect, star
from tools.art.palace.finishes import (
    BRONZE,
    CRIMSON,
    GILT,
    GOLD,
    GOLD_RAIL,
    LAMPLIGHT,
    domed,
    fading,
    rounded,
)
from tools.art.palace.furniture import CROWN, chair, drape, swags, table
from tools.art.palace.lights import bulbs, glint, motes
from tools.art.palace.room import ROOM_PANEL, vignette
from tools.art.portraits.paint import half

DARK = "#0c0410"
BEAM = "#fff0c8"


def _audience(canvas: SceneCanvas) -> None:
    rng = Random(8)
    for y, size, colour in ((905, 0.8, "#24101e"), (965, 1.1, DARK)):
        for x in range(20, 1640, round(118 * size)):
            guest = canvas.at(x + rng.uniform(-14, 14), y + rng.uniform(-10, 10), size)
            figure = half("M0 -36C30 -36 32 4 16 22V32C50 40 66 50 68 130H0")
            if (hat := rng.random()) < 0.2:
                figure += half("M0 -66H22V-26H38V-19H0")
            elif hat < 0.45:
                figure += half("M0 -46Q26 -46 26 -24L54 -12H0")
            guest.fill(figure.at(0, -2.5), "#c8804a", 0.7)
            guest.fill(figure, colour)


def stage() -> SceneCanvas:
    canvas = SceneCanvas(backdrop=DARK)
    canvas.fill(rect(0, 0, 1600, 700), outward("#7a3090", "#34155c", "#120828", y=0.8, reach=0.75))
    for turn in range(-84, 85, 14):
        canvas.at(800, 690, 1, turn).fill("M0 0L-50 -900H50Z", GILT, 0.11)
    motes(canvas, 9, 120, rect(100, 100, 1400, 560), "#ffe8b0", 2.6)
    for width in (1000, 800):
        hoop = arch(800, 690 - width * 0.53, width, 700)
        canvas.line(hoop, BRONZE, 26)
        canvas.line(hoop, "#c08c34", 18)
        bulbs(canvas, hoop, 40, 5.5)
    canvas.glow(800, 420, 240, 200, LAMPLIGHT, 0.6)
    canvas.line("M732 0V360M868 0V360", GILT, 1.5, 0.6)
    canvas.draw(CROWN.at(800, 420, 1.9), GOLD, BRONZE, 3)
    for x in (-52, 0, 52):
        canvas.fill(star(2, 17, 12).at(800 + x, 440), domed("#d82c44"))
    canvas.fill(rect(0, 690, 1600, 160), down("#2a1220", "#6a3424", "#8a4c28"))
    canvas.fill("M470 750V778C470 842 1130 842 1130 778V750Z", rounded("#c08c34"))
    canvas.draw(ellipse(800, 750, 330, 50), outward("#f05a54", CRIMSON, "#6a101c"), GILT, 4)
    for side in canvas.both(800):
        for x, turn in ((250, -36), (520, -20)):
            side.at(x, 40, 1, turn).fill(half("M0 0H14L150 900H0"), fading(BEAM), 0.5)
        side.glow(330, 790, 190, 36, BEAM, 0.4)
        drape(side, 400, 846, "#b81e30", 7)
        glint(side, 420, 330, 16)
    canvas.glow(800, 650, 330, 130, BEAM, 0.25)
    for side in canvas.both(800):
        chair(side.at(590, 756, 1.05), CRIMSON, GILT)
    table(canvas.at(800, 772, 0.95), "#1f7a44", "#3a2418")
    swags(canvas.at(0, 30), 1600, 116, 5, "#b81e30")
    canvas.fill(rect(0, 0, 1600, 36), GOLD_RAIL)
    canvas.fill(rect(0, 846, 1600, 154), down("#3a1418", DARK))
    canvas.fill(post(800, 840, 1600, 852), GOLD_RAIL)
    for x in range(80, 1600, 120):
        canvas.glow(x, 820, 60, 56, LAMPLIGHT, 0.7)
        canvas.draw(path("M-20 0C-20 -26 20 -26 20 0Z").at(x, 842), "#4a2a0c", GILT)
    _audience(canvas)
    vignette(canvas, DARK, 0.6)
    canvas.spot("panel", ROOM_PANEL)
    return canvas
