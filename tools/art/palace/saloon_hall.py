"""The first floor's hall. Each door stands on the origin, 280 tall."""

from tools.art.characters import belongings
from tools.art.geometry import circle, gather, path
from tools.art.palace.canvas import SceneCanvas, arch, down, post, rect, rule, star
from tools.art.palace.finishes import (
    BRONZE,
    CRIMSON,
    DARK_WOOD,
    FROSTED,
    GILT,
    GOLD,
    GOLD_RAIL,
    GOLD_ROD,
    IVORY,
    LAMPLIGHT,
    SOOT,
    WOOD,
    WOOD_RAIL,
    domed,
    fading,
    rounded,
)
from tools.art.palace.furniture import CUP, CUP_HANDLES, cup, dial, drape, hoard, swags, table
from tools.art.palace.lights import bulbs, glint, motes, oil_lamp, wagon_wheel
from tools.art.palace.people import (
    ACROSS,
    AT_EASE,
    ON_HIP,
    carrying,
    lean_out,
    showing,
    stand,
)
from tools.art.palace.room import plaque, vignette
from tools.art.palace.saloon import barrel, carpet, cat, clock, longhorns, painting, shell, wanted
from tools.art.pips import pip
from tools.art.portraits.paint import half

OPENING = post(0, -264, 148, 0)
DOORWAY = post(0, -280, 176, 0)

WARM = "#8a4010"


def _frame(door: SceneCanvas) -> None:
    door.fill(post(0, -280, 190, 0), "#000", 0.28)
    door.draw(DOORWAY, WOOD, SOOT, 1.5)
    door.line("M-81 0V-271H81V0", "#b87840", 3, 0.7)
    door.fill(post(0, -288, 192, -274, 2), WOOD_RAIL)


def _slots(door: SceneCanvas) -> None:
    door.fill(OPENING, down("#2a0c3a", "#8a2a78", "#3a1030"))
    door.glow(0, -130, 74, 110, "#ff8ac0", 0.8)
    door.fill(post(0, -56, 76, -4), rounded("#4a1c22"))
    door.line("M44 -100H54V-152", "#d8dce4", 4)
    door.fill(circle(54, -156, 7), domed("#e8302c"))
    door.draw(arch(0, -204, 88, -56), rounded("#d02c30"), GILT, 4)
    door.fill(star(5, 17, 7).at(0, -174), GOLD)
    for x, suit, ink in ((-24, "h", CRIMSON), (0, "s", SOOT), (24, "d", CRIMSON)):
        door.draw(post(x, -148, 22, -110), down("#b8ac98", "#fff", "#b8ac98"), BRONZE, 2)
        door.fill(pip(suit).at(x, -129, 0.17), ink)
    door.fill(post(0, -98, 72, -90, 3), GOLD_RAIL)
    door.draw(post(0, -80, 44, -66, 4), SOOT, GILT)
    bulbs(door, path("M-81 -14V-268H81V-14"), 24, 4.2)


def _poker(door: SceneCanvas) -> None:
    door.fill(OPENING, down("#6a3010", "#f0a848", "#ffd488", "#b86428"))
    door.glow(0, -214, 72, 50, "#fff6d0", 1)
    door.line("M0 -262V-240", SOOT, 2)
    door.fill(half("M0 -244Q20 -242 27 -222H0"), rounded("#1f7a44"))
    table(door.at(0, -12, 0.35), "#1f7a44", "#6e3a1a")
    for side, suit in zip(door.both(), "sh", strict=True):
        wing = "M2 -206C34 -210 40 -178 73 -176V-76C44 -78 30 -62 2 -62Z"
        side.draw(wing, down("#b06a2c", "#6e3818"), "#2a130a", 2.5)
        side.fill(rect(12, -134, 52, 48), "#2a130a")
        for y in range(-132, -90, 9):
            side.fill(rect(13, y, 50, 6), "#a86430")
        side.draw(pip(suit).at(31, -162, 0.32), IVORY, "#2a130a", 1)
        side.fill(rect(68, -168, 9, 14) + rect(68, -98, 9, 14), GILT)


def _tournament(door: SceneCanvas) -> None:
    door.fill(OPENING, down("#2c5a52", "#15302e"))
    door.draw(arch(0, -236, 112, -112), FROSTED, GILT, 4)
    door.line(CUP_HANDLES.at(0, -124, 0.82), "#8a4a14", 5)
    door.fill(CUP.at(0, -124, 0.82), rounded("#b06a1c"))
    door.fill(star(5, 11, 4.5).at(0, -186), IVORY)
    door.line("M0 -110V-1", SOOT, 2.5)
    for side in door.both():
        side.draw(rect(14, -80, 46, 62), "#122826", "#4a8274", 2)
        side.fill(circle(11, -96, 6), domed(GILT))
    for index in range(7):
        x = index * 24 - 72
        flag = path("M-11 0H11L0 26Z").at(x, -256 - x * x / 330, 1, -x / 5)
        door.fill(flag, (CRIMSON, IVORY, "#2c56a0")[index % 3])


def _prizes(door: SceneCanvas) -> None:
    door.fill(OPENING, down("#140c24", "#38245a", "#1a1028"))
    door.fill(half("M0 -262H14L60 -20H0"), fading("#ffe8b0"), 0.6)
    door.glow(0, -130, 70, 80, LAMPLIGHT, 0.8)
    door.fill(half("M0 -88H30V-78H21V-20H30V-8H0"), rounded("#d8c8b0"))
    cup(door.at(0, -88, 0.68))
    glint(door, 16, -150, 15)
    for side in door.both():
        drape(side.at(-74, -264), 66, 264, CRIMSON, 3)
    swags(door.at(-68, -264), 136, 32, 2, CRIMSON)


def _cashier(door: SceneCanvas) -> None:
    door.fill(OPENING, DARK_WOOD)
    door.draw(arch(0, -258, 136, -104), down("#ffe6a0", "#e89a40"), GILT, 5)
    lean_out(door.at(0, -190, 0.72).squashed(0.68), "penny", WARM, 1)
    door.fill(post(0, -104, 148, 0), DARK_WOOD)
    for x in (-58, -42, 42, 58):
        top, foot = -256 + x * x / 112, -104
        door.line(rule(x, top, x, foot), "#3a2008", 3.6)
        door.line(rule(x, top, x, foot), GILT, 1)
    door.fill(post(0, -106, 190, -88, 3), WOOD_RAIL)
    door.draw(post(0, -74, 124, -16), WOOD, SOOT)
    door.fill(pip("d").at(0, -45, 0.4), GOLD)
    hoard(door.at(-14, -108, 0.55), 4, 2)


def _elevator(door: SceneCanvas) -> None:
    door.fill(post(0, -212, 148, 0), down("#c87a30", "#5a2410", "#2a1008"))
    door.fill(post(0, -264, 148, -208), DARK_WOOD)
    dial(door.at(0, -218, 0.86), -55)
    for x in range(-72, 72, 24):
        for y in (-196, -136, -76):
            door.line(rule(x, y, x + 24, y + 60) + rule(x + 24, y, x, y + 60), "#c08c34", 1.4)
    for x in range(-72, 73, 24):
        door.fill(post(x, -210, 6, 0), GOLD_ROD)
    door.fill(post(0, -212, 152, -202) + post(0, -10, 152, 0), GILT)


def hall() -> SceneCanvas:
    canvas = SceneCanvas(backdrop=SOOT)
    room = shell(canvas)
    carpet(room, 560, 70)
    longhorns(canvas.at(800, 280, 0.92))
    painting(canvas.at(560, 283, 0.86, -5))
    clock(canvas.at(1035, 281, 0.9))
    for x, name, draw, light in (
        (455, "slots", _slots, "#ff70b8"),
        (685, "poker", _poker, LAMPLIGHT),
        (915, "tournament", _tournament, "#b88040"),
        (1145, "prizes", _prizes, "#c890d0"),
    ):
        room.spill(x, 148, light, 0.42)
        _frame(canvas.at(x, 700))
        draw(canvas.at(x, 700))
        canvas.at(x, 700).spot(name, DOORWAY)
        plaque(canvas, f"sign-{name}", x, 370, (172, 56), "#3a1a0e")
    for wall, x, name, draw in (
        (room.walls[0], 239, "cashier", _cashier),
        (room.walls[1], 1361, "elevator", _elevator),
    ):
        door = wall.at(178, 700)
        _frame(door)
        draw(door)
        door.spot(name, DOORWAY)
        canvas.line(gather(rule(x + side, 0, x + side, 300) for side in (-62, 62)), "#1c0f08", 3)
        plaque(canvas, f"sign-{name}", x, 322, (164, 56), "#3a1a0e")
        wanted(wall.at(366, 510, 0.72, 3))
        oil_lamp(room.slice(372).at(346 if x < 800 else 1254, 400, 0.72))
    oil_lamp(canvas.at(800, 446, 0.8))
    stand(canvas.at(328, 768, 0.54), "dusty", WARM, carrying(belongings.pickaxe), ACROSS, 1)
    stand(canvas.at(570, 742, 0.49), "jo", WARM, showing(belongings.spanner), AT_EASE, -1)
    stand(canvas.at(800, 746, 0.47), "mabel", WARM, ACROSS, carrying(belongings.handbag))
    stand(canvas.at(1030, 742, 0.5), "bruno", WARM, AT_EASE, showing(belongings.ladle), -1)
    stand(canvas.at(1266, 764, 0.53), "rancher", WARM, ON_HIP, AT_EASE, 1)
    cat(canvas.at(680, 806, 0.8))
    wagon_wheel(canvas.at(800, 138))
    motes(canvas, 3, 40, rect(450, 90, 700, 240), "#ffdca0", 1.6)
    barrel(canvas.at(262, 990, 0.92))
    table(canvas.at(1340, 1075, 1.45), "#1f7a44", "#6e3a1a")
    vignette(canvas, SOOT, 0.72)
    return canvas
