"""The third floor: marble and glass above the city, and its card room."""

from random import Random

from tools.art.characters import belongings
from tools.art.geometry import circle, path, polar, polygon
from tools.art.palace.canvas import SceneCanvas, across, arch, down, post, rect, rule, star
from tools.art.palace.finishes import (
    BRONZE,
    CRIMSON,
    GILT,
    GOLD,
    GOLD_RAIL,
    GOLD_ROD,
    LAMPLIGHT,
    SILVER_ROD,
    domed,
    rounded,
)
from tools.art.palace.furniture import CROWN, cup, dial, drape, fan, ropes, table
from tools.art.palace.lights import crystal_lamp, glint
from tools.art.palace.people import ACROSS, AT_EASE, WAVING, raising, showing, stand
from tools.art.palace.room import ROOM_PANEL, Room, plaque, vignette
from tools.art.palace.skyline import MIDNIGHT, city, moon, sky
from tools.art.pips import pip
from tools.art.portraits.paint import half

MARBLE = down("#f4f2fc", "#c4c6e4", "#9094c4")
SHAFT = across("#7c80b4", "#fbfaff", "#d0d2ec", "#9a9ecc", "#565a90")
NAVY = "#141c52"


def column(canvas: SceneCanvas, height: float, width: float) -> None:
    canvas.fill(post(0, -height, width, 0), SHAFT)
    for share in (-0.3, -0.1, 0.1, 0.3):
        canvas.line(rule(width * share, -height, width * share, 0), "#565a90", width / 26, 0.4)
    canvas.at(0, -height, width / 40).fill(half("M0 0H30V7Q21 10 21 24H0"), GOLD_ROD)
    canvas.at(0, 0, width / 40).fill(half("M0 -22H22L26 -12H0"), GOLD_ROD)
    canvas.at(0, 0, width / 40).fill(post(0, -12, 58, 0), SHAFT)


def _glasshouse(canvas: SceneCanvas) -> None:
    sky(canvas, 720)
    moon(canvas.at(268, 250))
    city(canvas, 720, 330)
    for side in canvas.both(800):
        for x in (130, 350, 590):
            rib = f"M{x} 710V340C{x} 170 {x + (800 - x) * 0.4} 20 800 -60"
            side.line(rib, "#0c1038", 6, 0.6)
            side.line(rib, "#c8b078", 2, 0.7)
        side.fill("M150 620L330 360V430L200 620Z", "#fff", 0.05)
    for hoop in ("M0 320Q800 380 1600 320", "M0 60Q800 250 1600 60"):
        canvas.line(hoop, "#0c1038", 6, 0.6)
        canvas.line(hoop, "#c8b078", 2, 0.7)
    for x in range(16, 1600, 32):
        canvas.fill(half("M0 -50H4V-42C3 -34 11 -22 7 -12L4 -6V0H0").at(x, 712), "#a8acd8")
    canvas.fill(rect(0, 654, 1600, 11), MARBLE)
    canvas.fill(rect(0, 708, 1600, 12), MARBLE)


def _floor(room: Room) -> None:
    rng, floor = Random(5), room.floor
    room.canvas.fill(rect(0, 720, 1600, 280), down("#4a5098 0.7", "#262c6c 0.88", "#12163e"))
    for row, depth in enumerate(range(0, 600, 100)):
        for x in range(row % 2 * 100, 1600, 200):
            if abs(x - 750) < 900 - row * 90:
                floor.fill(rect(x, depth, 100, 100), "#dfe2ff", 0.2)
                turns = [rng.uniform(8, 92) for _ in range(4)]
                vein = polygon((complex(x + 33 * i, depth + y) for i, y in enumerate(turns)), False)
                floor.line(vein, "#fff", 0.7, 0.22)


def _pavilion(door: SceneCanvas) -> None:
    door.fill(post(0, -356, 216, 0), MARBLE)
    door.draw(half("M0 -412L122 -366V-354H0"), MARBLE, "#7c80b4", 1.5)
    door.fill(half("M0 -400L84 -367H0"), NAVY)
    door.fill(star(4, 13, 4).at(0, -381), GILT)
    door.draw(arch(0, -268, 140, 0), down("#3a56c0", "#1c2878", NAVY), GILT, 5)
    door.glow(0, -170, 68, 96, "#a8c8ff", 0.75)
    door.line("M0 -100V0", GILT, 2.5)
    for side in door.both():
        column(side.at(93, 0), 274, 26)
        side.line(rect(12, -84, 44, 68), GILT, 1.6)
        side.fill(star(4, 13, 4).at(34, -50) + circle(9, -100, 4), GILT)


def _poker(door: SceneCanvas) -> None:
    _pavilion(door)
    fan(door.at(0, -178, 0.98), "dsh")


def _tournament(door: SceneCanvas) -> None:
    _pavilion(door)
    cup(door.at(0, -128, 0.92))


def _elevator(door: SceneCanvas) -> None:
    door.draw(arch(0, -400, 150, 0), down("#9ad8ff 0.3", "#d8f4ff 0.75", "#6a9ae0 0.6"), GILT, 5)
    dial(door.at(0, -356, 0.62), 55)
    for side in door.both():
        side.draw(rect(0, -262, 62, 256), across("#fff 0.5", "#9ad8ff 0.1"), GILT, 3)
        side.fill("M10 -110L52 -200V-170L10 -80Z", "#fff", 0.3)
        side.fill(post(72, -280, 10, 0), SILVER_ROD)
    door.draw(star(2, 34, 20).at(0, -150), NAVY, GILT, 3)
    door.fill("M0 -172L9 -155H-9ZM0 -128L9 -145H-9Z", "#fff2c0")
    door.fill(post(0, -10, 166, 4, 3), GOLD_RAIL)


def _final(door: SceneCanvas) -> None:
    door.draw(arch(0, -500, 330, 0), MARBLE, "#7c80b4")
    door.draw(arch(0, -478, 276, 0), NAVY, GILT, 5)
    for turn in range(-80, 81, 16):
        door.at(0, -350, 1, turn).fill("M0 0L-9 -112L0 -122L9 -112Z", GOLD)
    for side in door.both():
        side.draw(rect(0, -316, 112, 292), across("#fff0b0", "#dba540", "#8a5a1a"), BRONZE)
        for top, height in ((-300, 176), (-108, 68)):
            side.draw(rect(16, top, 80, height, 5), across("#e8bc58", "#a87020"), BRONZE, 2.5)
        side.fill(star(4, 24, 7).at(56, -74), "#fff0b0")
        column(side.at(142, -20), 310, 42)
    door.glow(0, -170, 40, 170, "#fffbe0", 0.9)
    door.line("M0 -314V-26", "#fffef4", 3)
    door.draw(circle(0, -206, 56), domed(NAVY), "#fff0b0", 6)
    door.fill(pip("s").at(0, -208, 0.74), GOLD)
    door.draw(CROWN.at(0, -520, 1.05), GOLD, BRONZE)
    for x in (-28, 0, 28):
        door.fill(circle(x, -508, 6), domed("#d82c44"))
    for step in range(3):
        door.fill(post(0, step * 12 - 24, 350 + step * 30, step * 12 - 12), MARBLE)
        door.fill(post(0, step * 12 - 24, 190, step * 12 - 12), down("#d83444", "#7a1020"))


def _telescope(canvas: SceneCanvas) -> None:
    canvas.glow(0, 0, 90, 16, "#000", 0.7)
    canvas.line("M0 -130L-50 0M0 -130L50 0M0 -130L6 10", "#2a1a20", 7)
    tube = canvas.at(0, -146, 1, 24)
    for top, width, bottom in ((30, 12, 66), (-10, 20, 36), (-90, 28, -6), (-104, 36, -86)):
        tube.fill(post(0, top, width, bottom, 2), GOLD_ROD)
    canvas.fill(circle(0, -136, 11), domed(GILT))


def _urn(canvas: SceneCanvas) -> None:
    rng = Random(2)
    canvas.glow(0, 0, 90, 18, "#000", 0.8)
    for turn in range(-80, 81, 16):
        canvas.at(0, -110, 1, turn).fill(half("M0 -100Q16 -60 0 0"), rounded("#1c5a52"))
    for _ in range(15):
        at = polar(rng.uniform(24, 76), rng.uniform(195, 345)) - 116j
        canvas.fill(star(6, 17, 10).placed(at), domed("#f4f0ff"))
        canvas.fill(circle(at.real, at.imag, 3), GILT)
    canvas.fill(half("M0 -116H50V-108Q36 -104 40 -76C42 -50 10 -46 10 -30L30 -14V0H0"), SHAFT)
    canvas.line("M-39 -92H39M-28 -14H28", GILT, 4)


def _guests(canvas: SceneCanvas) -> None:
    light = "#2c3080"
    _telescope(canvas.at(142, 775, 1.1))
    stand(canvas.at(604, 756, 0.52), "opal", light, showing(belongings.lace_fan), AT_EASE, 0.5)
    stand(canvas.at(996, 756, 0.53), "maestro", light, raising(belongings.baton), ACROSS, -1)
    stand(canvas.at(230, 790, 0.57), "nova", light, WAVING, ACROSS, 1)
    stand(canvas.at(318, 780, 0.57), "baron", light, showing(belongings.champagne), AT_EASE, -1)
    stand(canvas.at(1262, 750, 0.5), "banker", light, AT_EASE, ACROSS, 1)


def hall() -> SceneCanvas:
    canvas = SceneCanvas(backdrop=MIDNIGHT)
    room = Room(canvas, 0, 0, 720)
    doors = (
        (455, "poker", _poker, post(0, -274, 212, 0), 407, 188),
        (800, "final", _final, post(0, -320, 300, 0), 362, 244),
        (1130, "tournament", _tournament, post(0, -274, 212, 0), 407, 188),
        (1368, "elevator", _elevator, post(0, -274, 156, 0), 407, 150),
    )
    for x, _, draw, *_ in doors:
        draw(room.mirror.at(x, 720))
    _floor(room)
    _glasshouse(canvas)
    room.floor.fill(post(800, 30, 190, 580), down("#b82434", CRIMSON, "#5c0e1c"))
    room.floor.line(path("M716 40V580M884 40V580"), GILT, 3)
    room.spill(800, 190, LAMPLIGHT, 0.4)
    canvas.glow(800, 420, 330, 380, "#ffd890", 0.5)
    for x, name, draw, way, sign, width in doors:
        draw(canvas.at(x, 720))
        canvas.at(x, 720).spot(name, way)
        plaque(canvas, f"sign-{name}", x, sign, (width, 56), "#5a1020" if x == 800 else NAVY)
    glint(canvas, 836, 166, 20)
    _guests(canvas)
    for side in canvas.both(800):
        crystal_lamp(side.at(1090, 190, 0.85))
        ropes(side, CRIMSON, (660, 772, 0.7), (622, 850, 0.92), (566, 962, 1.22))
        column(side.at(60, 900), 920, 104)
        _urn(side.at(360, 965, 0.95))
    vignette(canvas, MIDNIGHT, 0.66)
    return canvas


def card_room() -> SceneCanvas:
    canvas = SceneCanvas(backdrop=MIDNIGHT)
    room = Room(canvas, 0, 0, 720)
    for x in (470, 1130):
        column(room.mirror.at(x, 720), 300, 56)
    _floor(room)
    _glasshouse(canvas)
    for side in canvas.both(800):
        column(side.at(470, 724), 740, 56)
        table(side.at(300, 868, 0.95), "#2446a8", "#c8c4dc", "#e4e0f0")
        drape(side, 190, 1000, "#2c3490", 4)
    crystal_lamp(canvas.at(1300, 270, 1.05))
    crystal_lamp(canvas.at(800, 150, 1.2))
    table(canvas.at(800, 1075, 1.7), "#2446a8", "#c8c4dc")
    vignette(canvas, MIDNIGHT, 0.7)
    canvas.spot("panel", ROOM_PANEL)
    return canvas
