"""The cashier's window, close up. The window paints a face in it and a ledger beside it."""

from tools.art.geometry import circle, ellipse, gather
from tools.art.palace.canvas import SceneCanvas, arch, down, outward, post, rect, rule, star
from tools.art.palace.finishes import (
    BRONZE,
    DARK_WOOD,
    GILT,
    GOLD,
    GOLD_RAIL,
    GOLD_ROD,
    LAMPLIGHT,
    SOOT,
    WOOD,
    WOOD_RAIL,
    domed,
    fading,
    rounded,
)
from tools.art.palace.furniture import hoard
from tools.art.palace.lights import glint, oil_lamp
from tools.art.palace.room import plaque, vignette
from tools.art.palace.saloon import painting, wainscot, wallpaper, wanted
from tools.art.pips import pip
from tools.art.portraits.paint import half

MIDDLE, FACE, SILL = 360, 465, 700


def _safe(canvas: SceneCanvas) -> None:
    canvas.draw(post(0, -170, 170, 170, 10), rounded("#2c4a42"), SOOT)
    canvas.line(post(0, -154, 138, 154, 6), GILT, 2, 0.7)
    canvas.line(circle(0, -40, 36), "#c8ccd0", 6)
    canvas.fill(rect(-3, -50, 6, 50, 3).spun(6).at(0, -40), "#c8ccd0")
    canvas.fill(circle(0, -40, 11), domed(GILT))


def _booth(canvas: SceneCanvas) -> None:
    canvas.fill(arch(0, 196, 456, SILL), "#000", 0.3)
    canvas.draw(arch(0, 200, 436, SILL), WOOD, SOOT)
    canvas.line(arch(0, 212, 412, SILL), "#b87840", 3)
    canvas.fill(arch(0, 226, 384, SILL), outward("#e8a448", "#7a3c16", "#2a130a", reach=0.68))
    for y in (420, 500, 580):
        canvas.fill(rect(-190, y, 130, 8), "#5a2c10")
        hoard(canvas.at(-166, y - 6, 0.6), 6 + y % 3, 4, 7)
    _safe(canvas.at(122, 578, 0.72))
    for x in range(-168, 169, 28):
        top = 418 - (192**2 - x * x) ** 0.5
        foot = 644 if abs(x) < 100 else SILL
        canvas.fill(post(x + 3, top, 9, foot), SOOT, 0.3)
        canvas.fill(post(x, top, 9, foot), GOLD_ROD)
    for y in (FACE - 5, 640):
        canvas.fill(post(0, y, 384, y + 10), GOLD_RAIL)
    canvas.line(arch(0, 226, 384, SILL), GOLD, 9)
    canvas.fill(circle(0, FACE, 130), outward("#ffe6a8", "#c87c30"))
    canvas.line(circle(0, FACE, 133), BRONZE, 18)
    canvas.line(circle(0, FACE, 133), GOLD, 13)
    canvas.spot("face", circle(0, FACE, 125))
    canvas.draw(pip("s").at(0, 226, 0.46), GOLD, BRONZE)


def _counter(canvas: SceneCanvas) -> None:
    canvas.fill(rect(0, SILL, 1600, 92), down("#5a2c12", "#a4622c", "#c07c3c"))
    for y in (716, 738, 766):
        canvas.line(f"M0 {y}C500 {y - 7} 900 {y + 9} 1600 {y}", "#4a2410", 1.5, 0.35)
    canvas.glow(MIDDLE, 740, 330, 48, "#ffe6a8", 0.55)
    wainscot(canvas.at(0, 800, 2), 2, 830, 0, 120)
    canvas.fill(rect(0, 788, 1600, 10), GOLD_RAIL)
    canvas.fill(rect(0, 822, 1600, 70), fading(SOOT), 0.7)
    canvas.draw(ellipse(MIDDLE, 728, 92, 18), down(BRONZE, "#f4d488"), GILT, 4)
    for turn in (-14, 4, 20):
        note = canvas.at(MIDDLE + turn, 728).squashed(0.36).at(0, 0, 1, turn)
        note.draw(post(0, -26, 108, 26), "#b8d0a0", "#3c6a44", 1.5)
        note.fill(circle(0, 0, 16) + star(4, 9, 4).at(36, 0).paired(), "#5a8a5c")
    hoard(canvas.at(180, 742, 1.05), 8, 5, 3)
    bell = canvas.at(520, 762)
    bell.glow(0, 2, 64, 14, "#000", 0.8)
    bell.fill(post(0, -10, 84, 4, 6), DARK_WOOD)
    bell.fill(half("M0 -64H9V-58H3V-48C26 -46 36 -28 36 -10H0"), domed(GILT))
    glint(bell, -15, -36, 11)


def _keys(canvas: SceneCanvas) -> None:
    canvas.draw(post(0, -22, 250, 22, 6), WOOD_RAIL, SOOT)
    for x in range(-90, 91, 60):
        canvas.line(circle(x, 18, 11) + rule(x, 29, x, 82), GILT, 5)
        canvas.fill(gather(rect(x, y, 14, 5) for y in (64, 76)), GILT)


def cashier() -> SceneCanvas:
    canvas = SceneCanvas(backdrop=SOOT)
    wallpaper(canvas.at(0, 0, 1.8), 0, 890, 0, 300)
    wainscot(canvas.at(0, 540, 1.4), 0, 1200, 0, 150)
    canvas.fill(rect(0, 40, 1600, 44), WOOD_RAIL)
    canvas.fill(rect(0, 0, 1600, 40), DARK_WOOD)
    painting(canvas.at(1030, 290, 2.2, -2))
    wanted(canvas.at(1330, 330, 1.7, 4))
    _keys(canvas.at(760, 400, 0.8))
    canvas.fill(rect(0, 0, 1600, 700), SOOT, 0.3)
    canvas.glow(MIDDLE, 420, 420, 420, LAMPLIGHT, 0.45)
    _booth(canvas.at(MIDDLE, 0))
    plaque(canvas, "sign", MIDDLE, 163, (250, 56), "#3a1a0e")
    for x in (70, 1530):
        oil_lamp(canvas.at(x, 320, 1.6))
    _counter(canvas)
    vignette(canvas, SOOT, 0.55)
    canvas.spot("panel", rect(600, 125, 850, 690))
    return canvas
