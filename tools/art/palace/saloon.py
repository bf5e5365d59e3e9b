"""The first floor's boards, wallpaper and bric-a-brac, and its card room."""

from random import Random

from tools.art.geometry import box, circle, ellipse, gather, path
from tools.art.palace.canvas import SceneCanvas, across, down, post, rect, rule, star
from tools.art.palace.finishes import (
    BRONZE,
    DARK_WOOD,
    GILT,
    GOLD,
    IVORY,
    SOOT,
    WOOD,
    WOOD_RAIL,
    dim,
    domed,
    fading,
    rounded,
)
from tools.art.palace.furniture import bottle, fan, hoard, table
from tools.art.palace.lights import oil_lamp, pendant
from tools.art.palace.room import ROOM_PANEL, Room, vignette
from tools.art.pips import pip
from tools.art.portraits.paint import half, mix


def wallpaper(wall: SceneCanvas, start: int, length: int, top: int, bottom: int) -> None:
    wall.fill(rect(start, top, length, bottom - top), down("#6a3418", "#b4732f", "#9a5824"))
    for index, x in enumerate(range(start + 23, start + length, 46)):
        if index % 2:
            wall.fill(
                post(x, top, 26, bottom) + post(x, top, 3, bottom).reversed(), "#6e2014", 0.36
            )
        else:
            rows = enumerate(range(top + 44, bottom - 10, 52))
            marks = gather(pip("sd"[row % 2]).at(x, y, 0.17) for row, y in rows)
            wall.fill(marks, "#f4c878", 0.26)


def wainscot(wall: SceneCanvas, start: int, length: int, top: int, bottom: int) -> None:
    wall.fill(rect(start, top, length, bottom - top), WOOD)
    for x in range(start + 12, start + length - 60, 92):
        wall.fill(rect(x, top + 26, 68, bottom - top - 58), "#2a130a", 0.45)
        wall.line(rule(x, bottom - 32, x + 68, bottom - 32, x + 68, top + 26), "#b0703a", 1.5, 0.6)
    wall.fill(rect(start, top - 4, length, 15), WOOD_RAIL)
    wall.fill(rect(start, bottom - 18, length, 18), DARK_WOOD)


def shell(canvas: SceneCanvas) -> Room:
    room, rng = Room(canvas, 340, 215, 700), Random(1)
    room.ceiling.fill(rect(340, 0, 920, 440), down("#1e0e07", "#48250f"))
    for x in range(340, 1260, 46):
        room.ceiling.line(rule(x, 0, x, 440), SOOT, 1.5, 0.6)
        room.floor.fill(rect(x, 0, 47, 620), mix("#512810", "#7c4620", rng.random()))
        room.floor.line(rule(x, 0, x, 620), "#22100a", 2.2)
        for depth in range(round(rng.uniform(20, 180)), 600, 170):
            room.floor.line(rule(x, depth, x + 46, depth), "#22100a", 1, 0.7)
    for wall, start, length in room.faces(460):
        wallpaper(wall, start, length, 215, 570)
        wainscot(wall, start, length, 570, 700)
        wall.fill(rect(start, 215, length, 22), WOOD_RAIL)
    for wall in room.walls:
        wall.fill(rect(0, 215, 460, 485), SOOT, 0.26)
        wall.fill(rect(0, 215, 14, 485), "#34180b")
    for depth in (110, 250, 370):
        room.slice(depth - 26).fill(rect(340, 215, 920, 24), "#7a4420")
        room.slice(depth).fill(rect(340, 213, 920, 26), DARK_WOOD)
        for side in room.slice(depth).both(800):
            side.fill("M340 238H392Q352 244 348 284H340Z", DARK_WOOD)
    room.floor.fill(rect(340, 0, 920, 110), fading(SOOT), 0.6)
    return room


def carpet(room: Room, width: int, start: int) -> None:
    floor = room.floor
    floor.fill(post(800, start, width, 620), down("#a8242a", "#8c1820", "#5c0e16"))
    for inset, colour, pen in ((22, "#3a0a10", 13), (22, GILT, 1.5), (54, GILT, 2.5)):
        floor.line(post(800, start + inset, width - inset, 640), colour, pen, 0.7)
    for row, depth in enumerate(range(start + 110, 620, 56)):
        reach = (width // 2 - 60) // 70 * 70 - row % 2 * 35
        for x in range(800 - reach, 801 + reach, 70):
            floor.fill(star(4, 22, 8).at(x, depth), "#2e0810" if row % 2 else GILT, 0.42)
    floor.glow(800, 300, width * 0.45, 240, "#ff9a50", 0.3)
    floor.glow(800, 130, 150, 70, "#b89070", 0.3)


def painting(canvas: SceneCanvas) -> None:
    canvas.fill(box(62, 42).at(3, 5), "#000", 0.35)
    canvas.draw(box(62, 42), GOLD, BRONZE)
    canvas.draw(box(52, 32), down("#7a3a52", "#f08a3c", "#ffd884"), BRONZE)
    canvas.fill(circle(12, 8, 12), "#fff2c0")
    canvas.fill("M-52 32V10L-42 6L-38 -10H-20L-15 12L20 18L30 2H42L52 16V32Z", "#6a2a1e")
    canvas.line("M0 31V6M-7 12V19H0M7 9V16H0", "#20240f", 3.5)


def clock(canvas: SceneCanvas) -> None:
    canvas.draw(star(8, 42, 42), WOOD, SOOT)
    canvas.draw(circle(0, 0, 31), IVORY, GILT, 4)
    canvas.fill(rect(-1, -27, 2, 6).spun(12), SOOT)
    canvas.line("M-9 -12L0 0L6 -22", SOOT, 2.6)


def wanted(canvas: SceneCanvas) -> None:
    canvas.fill("M-36 -52H36V36L24 52H-36Z", down("#ecd49c", "#c09a5a"))
    canvas.line("M-24 -40H24M-24 30H24M-24 40H12", "#4a2a14", 4.5)
    canvas.fill(half("M0 -28H10L13 -15L26 -17Q22 -8 12 -8Q14 6 7 10L22 20H0"), "#4a2a14")
    canvas.fill(rect(-9, -7, 18, 6), "#ecd49c")


def longhorns(canvas: SceneCanvas) -> None:
    canvas.draw(half("M0 -26H34V8Q30 30 0 40"), DARK_WOOD, GILT)
    for side in canvas.both():
        horn = "M10 -18C50 -26 70 4 122 -34C92 22 50 -4 10 4Z"
        side.draw(horn, down(IVORY, "#b89a68"), "#5a3a1c", 1.5)
    canvas.draw(half("M0 -22Q22 -24 20 0Q12 12 9 36H0"), down(IVORY, "#c8ac7c"), "#5a3a1c", 1.5)
    canvas.fill((ellipse(10, -2, 4, 5.5) + ellipse(3.5, 27, 2, 5)).paired(), "#34180b")


def barrel(canvas: SceneCanvas) -> None:
    canvas.glow(0, 0, 130, 30, "#000", 0.9)
    canvas.fill(half("M0 -170H66Q92 -85 66 0Q40 14 0 14"), rounded("#7c4620"))
    for x in (-44, -16, 16, 44):
        canvas.line(f"M{x} -166Q{x * 1.4} -85 {x} 10", "#22100a", 2, 0.7)
    for y, reach in ((-140, 74), (-34, 74)):
        canvas.line(f"M{-reach} {y}Q0 {y + 26} {reach} {y}", rounded("#56505a"), 11)
    canvas.draw(ellipse(0, -170, 66, 15), "#a86a34", "#40200e", 5)
    bottle(canvas.at(-28, -170, 0.8), "#3a7a3a")
    fan(canvas.at(14, -168, 0.55).squashed(0.36), "csd")
    hoard(canvas.at(44, -172, 0.45), 5)


def cat(canvas: SceneCanvas) -> None:
    """Asleep, as ever."""
    fur, stripe = "#e08a34", "#9a4c14"
    canvas.glow(4, 2, 100, 20, "#000", 0.9)
    canvas.fill("M-46 0C-56 -62 66 -76 68 -16Q68 0 50 0Z", domed(fur))
    canvas.line("M-4 -49Q4 -40 2 -30M16 -52Q24 -42 21 -30M36 -49Q43 -40 39 -29", stripe, 4.5)
    canvas.line("M62 -10C66 8 20 8 -6 4", stripe, 15)
    canvas.line("M62 -11C66 6 20 6 -6 3", fur, 11)
    head = canvas.at(-42, -18, 1, -10)
    head.fill(half("M0 -19H8L22 -33L25 -8C30 10 14 19 0 19"), domed(fur))
    head.fill(path("M13 -18L20 -26L21 -12Z").paired() + star(3, 4, 2).at(0, 6, 1, 180), "#a8443c")
    head.line(path("M6 -1Q12 4 18 -1").paired(), "#40200e", 2)
    head.line(path("M12 9L34 6M12 11L33 14").paired(), IVORY, 0.9)
    canvas.fill(ellipse(-26, 1, 13, 6) + ellipse(-58, 1, 11, 5.5), IVORY)


def piano(canvas: SceneCanvas) -> None:
    canvas.glow(0, 0, 170, 26, "#000", 0.9)
    canvas.draw(post(0, -210, 230, 0), DARK_WOOD, SOOT)
    canvas.fill(post(0, -218, 246, -204, 3), WOOD_RAIL)
    for x, width in ((-82, 44), (0, 100), (82, 44)):
        canvas.draw(post(x, -192, width, -132, 4), WOOD, dim(GILT), 1.5)
    canvas.fill("M-30 -178L0 -174L30 -178V-126H-30Z", IVORY)
    canvas.line("M-24 -164H24M-24 -152H24M-24 -140H24", "#7a6448", 3, 0.6)
    canvas.fill("M-112 -120H112L124 -100H-124Z", across("#d8c498", IVORY, "#d8c498"))
    keys = (rect(step * 10 - 108, -120, 6, 12) for step in range(22) if step % 7 not in (2, 6))
    canvas.fill(gather(keys), SOOT)
    canvas.fill(post(0, -100, 256, -84), WOOD_RAIL)
    for x in (-112, 112):
        canvas.fill(post(x, -84, 16, 6), rounded("#6e3a1a"))
    bottle(canvas.at(70, -218, 0.6), "#8a4a14")
    oil_lamp(canvas.at(-70, -264, 0.85))


def card_room() -> SceneCanvas:
    canvas = SceneCanvas(backdrop=SOOT)
    room = shell(canvas)
    carpet(room, 620, 90)
    longhorns(canvas.at(800, 310, 1.2))
    painting(canvas.at(560, 410, 1.15, -3))
    clock(canvas.at(1040, 410, 1.2))
    piano(canvas.at(800, 712, 0.95))
    for wall in room.walls:
        wall.draw(rect(70, 310, 170, 220), down("#0e1636", "#33477e"), "#40200e", 12)
        wall.fill("M76 524V490L110 470L140 484L170 450H200L234 496V524Z", "#10142a")
        wall.line("M155 310V530M70 420H240", "#40200e", 6)
        wanted(wall.at(335, 450, 0.9))
    for side in canvas.both(800):
        oil_lamp(side.at(392, 420))
        table(side.at(300, 850, 0.95), "#1f7a44", "#6e3a1a", "#8c2028", "#40200e")
        pendant(side.at(300, 250, 1.15), "#1f7a44", 470)
    table(canvas.at(800, 1075, 1.7), "#1f7a44", "#6e3a1a")
    vignette(canvas, SOOT)
    canvas.spot("panel", ROOM_PANEL)
    return canvas
