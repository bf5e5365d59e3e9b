"""The prize room: two rows of six lit niches."""

from tools.art.geometry import ellipse
from tools.art.palace.canvas import SceneCanvas, arch, down, outward, post, rect, rule
from tools.art.palace.finishes import (
    BRONZE,
    DARK_WOOD,
    GILT,
    GOLD,
    GOLD_RAIL,
    GOLD_ROD,
    SOOT,
    WOOD_RAIL,
    fading,
)
from tools.art.palace.furniture import drape, ropes, swags
from tools.art.palace.lights import motes
from tools.art.palace.room import plaque, vignette
from tools.art.pips import pip
from tools.art.portraits.paint import half

# Each floor's four prizes stand against that floor's colour.
LININGS = (("#a82c3c", "#26060c"), ("#2c9474", "#061e18"), ("#5468c8", "#0c1034"))


def _niche(canvas: SceneCanvas, index: int) -> None:
    """The shelf is at the origin."""
    canvas.draw(arch(0, -224, 196, 0), GOLD, BRONZE)
    canvas.draw(arch(0, -217, 182, 0), outward(*LININGS[index // 4], y=0.42, reach=0.7), SOOT, 3)
    canvas.fill(half("M0 -212H12L84 -10H0"), fading("#fff2c8"), 0.4)
    canvas.glow(0, -206, 46, 30, "#fff2c8", 0.9)
    canvas.fill(ellipse(0, -213, 14, 5), "#fffef0")
    canvas.fill(half("M0 -20H76L91 0H0"), down("#8a7a6a", "#e8dcc4"))
    canvas.glow(0, -9, 70, 9, "#000", 0.5)
    canvas.fill(post(0, 0, 208, 9, 2), GOLD_RAIL)
    canvas.spot(f"niche-{index}", post(0, -176, 176, 0))
    plaque(canvas, f"plaque-{index}", 0, 45, (168, 50), "#2a130a")


def gallery() -> SceneCanvas:
    canvas = SceneCanvas(backdrop=SOOT)
    canvas.fill(rect(0, 0, 1600, 840), down("#2a0a14", "#5c1626", "#3a0e1a"))
    canvas.fill(rect(0, 830, 1600, 170), down("#3a1c0c", "#7c4620", "#34180b"))
    for x in range(-60, 1700, 86):
        canvas.line(rule(x, 830, 800 + (x - 800) * 1.5, 1000), SOOT, 2, 0.5)
    canvas.fill(post(800, 150, 1356, 850), "#000", 0.35)
    canvas.draw(post(800, 156, 1326, 842), down("#5a2e14", "#40200e", "#2a130a"), SOOT)
    canvas.fill(post(800, 140, 1360, 168, 4), WOOD_RAIL)
    canvas.fill(post(800, 166, 1336, 171), GILT)
    canvas.fill(post(800, 822, 1350, 850, 3), DARK_WOOD)
    for column in range(7):
        x = 158 + column * 214
        canvas.fill(post(x, 220, 7, 822), GOLD_ROD)
        for y in (206, 526):
            canvas.fill(pip("shcd"[column % 4]).at(x, y, 0.3), GOLD)
    for index in range(12):
        _niche(canvas.at(265 + index % 6 * 214, 412 + index // 6 * 322), index)
    for column in range(6):
        canvas.glow(265 + column * 214, 880, 120, 24, "#ffd890", 0.3)
    for side in canvas.both(800):
        drape(side, 190, 900, "#a01c30", 4)
    swags(canvas, 1600, 96, 6, "#a01c30")
    plaque(canvas, "sign", 800, 138, (320, 50), "#4a101c")
    motes(canvas, 4, 24, rect(200, 190, 1200, 30), "#ffe8b0", 1.4)
    ropes(canvas, "#b82434", *((x, 975, 1.1) for x in range(50, 1600, 300)))
    vignette(canvas, SOOT, 0.5)
    return canvas
