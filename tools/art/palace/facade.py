"""The Palace from the street, by night, under its neon name."""

from tools.art.geometry import Shape, circle, ellipse, path
from tools.art.palace.canvas import SceneCanvas, arch, down, post, rect, rule
from tools.art.palace.finishes import (
    BRONZE,
    CRIMSON,
    GILT,
    GOLD,
    GOLD_RAIL,
    IVORY,
    LAMPLIGHT,
    dim,
    domed,
    fading,
    lit,
    rounded,
)
from tools.art.palace.furniture import CROWN, fan, palm, ropes
from tools.art.palace.lights import bulbs, glint
from tools.art.palace.people import ACROSS, AT_EASE, ON_HIP, WAVING, stand
from tools.art.palace.room import vignette
from tools.art.palace.skyline import MIDNIGHT, city, moon, sky
from tools.art.pips import pip
from tools.art.portraits.paint import half

STONE = down("#3c2c5c", "#7a4c68", "#d89468")
WINDOW = down("#fff2c0", "#f8b850")
STREET = 850

# The course of each letter's tube above the baseline, and the room that it takes.
LETTERS = {
    "P": ("M22 -112V-18C22 4 0 6 -6 -6M-8 -88C-12 -112 14 -120 38 -120C94 -120 94 -52 40 -52", 76),
    "a": ("M48 -60V-12Q48 0 60 0M48 -42C42 -70 2 -64 2 -28C2 8 42 8 48 -22", 76),
    "c": ("M44 -51C34 -68 2 -62 2 -28C2 4 32 6 46 -10", 62),
    "e": ("M3 -27C30 -27 46 -33 46 -45C46 -68 2 -66 2 -28C2 4 34 6 48 -10", 66),
    "k": ("M4 -115V0M44 -60L4 -24M19 -37C30 -20 34 0 50 0", 65),
    "l": ("M4 -115V-14Q4 0 18 0", 34),
    "o": ("M26 -61C58 -61 58 1 26 1S-6 -61 26 -61", 70),
    "r": ("M4 -60V0M4 -32C10 -56 26 -66 42 -57", 50),
    " ": ("", 40),
}


def _name() -> Shape:
    tubes, x = Shape(), 0
    for letter in "Poker Palace":
        course, room = LETTERS[letter]
        tubes += path(course).at(x, 0)
        x += room
    return tubes.mapped(lambda point: point - point.imag * 0.2).centred()


def _neon(canvas: SceneCanvas, tubes: Shape, colour: str, width: float) -> None:
    for spread, opacity in ((4.2, 0.1), (2.8, 0.18), (1.7, 0.85)):
        canvas.line(tubes, colour, width * spread, opacity)
    canvas.line(tubes, lit(colour, 0.85), width * 0.8)


def _wing(canvas: SceneCanvas) -> None:
    canvas.fill(rect(280, 470, 520, STREET - 470), STONE)
    canvas.fill(post(250, 400, 150, STREET), STONE)
    canvas.fill(rect(325, 470, 22, STREET - 470), MIDNIGHT, 0.25)
    dome = half("M0 -170C8 -120 84 -104 80 -40Q78 -14 62 0H0").at(250, 396)
    canvas.fill(dome, domed("#d8982c"))
    canvas.line("M250 232C230 290 190 330 218 394M250 232C270 290 310 330 282 394", BRONZE, 2, 0.6)
    canvas.line("M250 228V172", GILT, 3)
    canvas.fill("M250 172Q226 186 200 180Q224 200 250 196Z", "#e8384c")
    canvas.fill(post(250, 390, 172, 406, 3), GOLD_RAIL)
    for y in (590, 710):
        canvas.fill(rect(168, y, 632, 9), down("#f0c890", "#5a3448"))
    for x in (218, 282, 390, 470, 550, 630, 710):
        for top, bottom in ((450, 560), (620, 694), (740, 826)):
            if x < 300 or (top > 600 and x < 600):
                canvas.draw(arch(x, top, 40, bottom), WINDOW, "#3a2038", 4)
                canvas.line(
                    rule(x, top, x, bottom) + rule(x - 19, top + 26, x + 19, top + 26), "#6a3a30"
                )
    canvas.fill(rect(168, 834, 632, 16), "#4a2c40")


def _entrance(canvas: SceneCanvas) -> None:
    canvas.fill(post(0, 590, 400, STREET), down("#a86868", "#f8c888"))
    for x in (-112, 0, 112):
        canvas.draw(arch(x, 706, 92, STREET), down("#fffef0", "#ffd880", "#f0a040"), BRONZE, 5)
        canvas.line(rule(x, 752, x, STREET) + rule(x - 44, 752, x + 44, 752), BRONZE, 3)
    for x in (-182, 182):
        canvas.fill(post(x, 690, 26, STREET), rounded("#f4dcb8"))
    for stripe in range(-6, 7):
        top, low = stripe * 29, stripe * 36
        scallop = path("M18 0C18 22 -18 22 -18 0").at(low, 684)
        cloth = rule(top - 14.6, 622, top + 14.6, 622).joined(scallop)
        colour = IVORY if stripe % 2 else "#d02838"
        canvas.fill(cloth, down(dim(colour, 0.45), colour, colour))
    bulbs(canvas, rule(-232, 682, 232, 682), 24, 3.6)


def _sign(canvas: SceneCanvas) -> None:
    fan(canvas.at(0, -178, 2.3), "cdsh")
    board = half("M0 -150C140 -150 200 -116 450 -116Q456 -84 492 -78V78Q456 84 450 116H0")
    canvas.fill(board.at(0, 12), "#000", 0.35)
    canvas.draw(board, down("#3c0c34", "#1c0620"), BRONZE, 30)
    canvas.line(board, GOLD, 23)
    bulbs(canvas, board.joined(), 33, 5.5)
    canvas.glow(0, 0, 480, 120, "#ff3c78", 0.45)
    _neon(canvas.at(0, -4, 1.14), _name(), "#ff3c78", 8)
    canvas.draw(CROWN.at(0, -160, 0.8), GOLD, BRONZE)
    for side, suit in zip(canvas.both(), "hs", strict=True):
        _neon(side, rule(50, 86, 330, 86), "#38d8f0", 3.5)
        side.fill(pip(suit).at(14, 86, 0.22), "#b8f4ff")


def _street_lamp(canvas: SceneCanvas) -> None:
    canvas.fill(half("M0 -250H4V-60L9 -50V-14L18 0H0"), "#0c0a20")
    canvas.line("M-36 -236Q-30 -204 0 -214Q30 -204 36 -236", "#0c0a20", 5)
    canvas.glow(0, -252, 120, 110, LAMPLIGHT, 0.7)
    canvas.fill(circle(0, -268, 18) + circle(36, -246, 14).paired(), "#fff6d8")
    canvas.fill(ellipse(0, 2, 90, 12), LAMPLIGHT, 0.14)


def facade(width: int = 1600) -> SceneCanvas:
    whole = SceneCanvas(width, backdrop=MIDNIGHT)
    canvas = whole.at((width - 1600) / 2, 0)
    sky(canvas, STREET)
    moon(canvas.at(1180, 150, 0.8))
    for side in canvas.both(800):
        for x, turn in ((520, 160), (420, 196)):
            side.at(x, 600, 1, turn).fill(
                half("M0 0H12L86 700H0"), down("#cfe0ff 0", "#cfe0ff"), 0.3
            )
    city(canvas, STREET, 400)
    canvas.fill(rect(0, STREET, 1600, 150), down("#4a3058", "#181434", "#0a0a20"))
    for side in canvas.both(800):
        _wing(side)
        for x in (218, 282, 390, 470, 550):
            side.at(0, STREET).fill(post(x, 8, 34, 130), fading(LAMPLIGHT), 0.3)
    _entrance(canvas.at(800, 0))
    canvas.fill(half(f"M0 {STREET}H110L260 1000H0").at(800, 0), down("#f05044", CRIMSON, "#6a101c"))
    canvas.glow(800, 830, 380, 130, LAMPLIGHT, 0.5)
    _sign(canvas.at(800, 452))
    for side in canvas.both(800):
        palm(side.at(560, 872, 0.55), "#2c8a58")
        ropes(side, CRIMSON, (668, 872, 0.5), (616, 924, 0.66), (548, 990, 0.86))
        _street_lamp(side.at(150, 930, 1.05))
    glint(canvas, 1262, 336, 30)
    vignette(canvas, MIDNIGHT, 0.5)
    canvas.spot("panel", rect(520, 590, 560, 230))
    return whole


def street() -> SceneCanvas:
    """The facade, with guests arriving."""
    canvas, light = facade(), "#3c2858"
    stand(canvas.at(278, 884, 0.36), "banker", light, AT_EASE, ACROSS, 1)
    stand(canvas.at(342, 888, 0.35), "flapper", light, ON_HIP, WAVING, 1)
    stand(canvas.at(1290, 884, 0.36), "rancher", light, WAVING, AT_EASE, -1)
    return canvas
