"""The second floor: an emerald and gold lounge, and its card room."""

from tools.art.characters import belongings
from tools.art.geometry import Shape, circle, ellipse, polar, polygon
from tools.art.palace.canvas import SceneCanvas, across, arch, down, outward, post, rect, rule, star
from tools.art.palace.finishes import (
    BRONZE,
    GILT,
    GOLD,
    GOLD_RAIL,
    GOLD_ROD,
    IVORY,
    dim,
    domed,
    fading,
    rounded,
)
from tools.art.palace.furniture import bottle, cup, dial, drape, fan, palm, table
from tools.art.palace.lights import glint, shell_lamp, tiered_lamp
from tools.art.palace.people import ACROSS, AT_EASE, ON_HIP, carrying, showing, stand
from tools.art.palace.room import ROOM_PANEL, Room, plaque, vignette
from tools.art.pips import pip
from tools.art.portraits.paint import half

NIGHT = "#03100d"
EMERALD = "#0f7054"
LACQUER = "#071a16"
VELVET = "#b02c48"
DRINKS = ("#8a3a10", "#1d6a3a", "#6a1424", "#c8862c")
DOORWAY = post(0, -320, 244, 0)


def sunburst(canvas: SceneCanvas, radius: float, rays: int = 15, opacity: float = 1) -> None:
    """Half a sun, rising from the origin."""
    for ray in range(rays):
        turn, reach = 180 + 180 * (ray + 0.5) / rays, radius * (0.8 if ray % 2 else 1)
        edges = (polar(reach * 0.95, turn - 55 / rays), polar(reach * 0.95, turn + 55 / rays))
        canvas.fill(polygon([0, edges[0], polar(reach, turn), edges[1]]), GOLD, opacity)


def _stepped(width: float, height: float) -> Shape:
    x = width / 2
    return half(f"M0 {-height}H{x - 36}V{14 - height}H{x - 18}V{28 - height}H{x}V0H0")


def _walls(room: Room) -> None:
    room.ceiling.fill(rect(260, 0, 1080, 340), down("#041a14", "#0c4434"))
    for inset in (50, 110, 170):
        room.ceiling.line(post(800, inset * 0.6, 1080 - 2 * inset, 360), GILT, 3, 0.7)
    for wall, start, length in room.faces(360):
        wall.fill(rect(start, 170, length, 550), down("#083c2e", "#14805e", "#0c5a44", "#06281f"))
        for x in range(start + 30, start + length, 60):
            wall.line(rule(x + 30, 216, x + 30, 620), GILT, 1.2, 0.3)
            wall.line(rule(x - 30, 260, x, 226, x + 30, 260), GILT, 1.2, 0.3)
        wall.fill(rect(start, 170, length, 44), LACQUER)
        for x in range(start + 20, start + length, 40):
            wall.line(arch(x, 185, 36, 210) + arch(x, 193, 20, 210), GILT, 2.2)
            wall.fill(star(2, 6, 3).at(x + 20, 183), GILT)
        wall.fill(rect(start, 620, length, 100), down("#0c2620", NIGHT))
        for y, height in ((166, 8), (210, 7), (616, 7), (630, 3), (710, 6)):
            wall.fill(rect(start, y, length, height), GILT, 0.9)
        wall.fill(rect(start, 217, length, 70), fading("#ffe6a0"), 0.22)
    for wall in room.walls:
        wall.fill(rect(0, 170, 360, 550), NIGHT, 0.36)


def _floor(room: Room) -> None:
    """Polished, so it is laid thinly over whatever has been drawn in the mirror."""
    floor = room.floor
    room.canvas.fill(rect(0, 720, 1600, 280), down("#06201a 0.62", "#06201a 0.9", "#06201a"))
    for depth in range(45, 640, 90):
        for x in range(260, 1341, 90):
            floor.fill(star(2, 45, 45).at(x, depth), "#cfe6cc", 0.2)


def _medallion(medal: SceneCanvas) -> None:
    disc = polygon(polar(190, turn) for turn in range(0, 360, 6))
    medal.draw(disc, outward("#14805e", "#06281f"), GILT, 3)
    medal.line(disc.at(0, 0, 0.9), GILT, 1)
    medal.fill(star(16, 160, 62), "#a87a2c")
    medal.fill(star(8, 166, 40), GOLD)
    medal.fill(star(8, 44, 20), LACQUER)


def _pilaster(canvas: SceneCanvas) -> None:
    canvas.fill(post(0, -504, 62, 0), "#000", 0.25)
    canvas.fill(post(0, -504, 48, 0), rounded("#12302a"))
    canvas.line("M-14 -470V-40M0 -470V-40M14 -470V-40", GILT, 2, 0.8)
    canvas.fill(half("M0 -504H36V-492H30V-480H25V-468H0"), GOLD_ROD)
    canvas.fill(half("M0 -40H26V-24H32V0H0"), GOLD_ROD)
    shell_lamp(canvas.at(0, -270, 1.05))


def _portal(door: SceneCanvas) -> None:
    door.fill(_stepped(260, 326), "#000", 0.3)
    door.draw(_stepped(244, 320), GOLD, BRONZE)
    door.fill(_stepped(230, 313), LACQUER)
    door.line(_stepped(208, 302), GILT, 2)


def _glazed(door: SceneCanvas, glass: tuple[str, str, str]) -> None:
    door.draw(post(0, -266, 176, 0), down(*glass), GILT, 4)
    for side in door.both():
        for x, y in ((22, -266), (52, -266), (88, -250), (88, -200), (88, -150)):
            side.line(rule(0, -70, x, y), BRONZE, 2, 0.75)
        side.draw(rect(0, -70, 88, 70), LACQUER, GILT, 3)
        side.line("M12 -12L44 -40L76 -12M12 -30L44 -58L76 -30", GILT, 2)
        side.fill(post(10, -116, 6, -76, 3), GOLD_ROD)
    door.line("M0 -266V0", BRONZE, 4)
    door.draw(circle(0, -182, 56), domed("#0c4434"), GILT, 6)


def _poker(door: SceneCanvas) -> None:
    _glazed(door, ("#fff2c0", "#f4b850", "#b86a20"))
    fan(door.at(0, -185, 0.82), "chs")


def _tournament(door: SceneCanvas) -> None:
    _glazed(door, ("#ffe0c0", "#f08a58", "#a0342c"))
    cup(door.at(0, -146, 0.7))


def _elevator(door: SceneCanvas) -> None:
    for side in door.both():
        side.draw(rect(0, -236, 88, 236), across("#8a5a1a", "#f8dc8c", "#c08c34"), BRONZE)
        for reach in (76, 54, 32):
            arc = f"M0 {-140 - reach}Q{reach} {-140 - reach} {reach} -140V-14"
            side.line(arc, BRONZE, 2.5, 0.8)
        side.fill("M0 -160L18 -130L0 -100Z", EMERALD)
    door.line("M0 -236V0", "#2a1806", 3)
    dial(door.at(0, -243, 1.02), 0)


def _settee(canvas: SceneCanvas) -> None:
    canvas.glow(0, 0, 190, 30, "#000", 0.9)
    for turn in (-54, 54, -36, 36, -18, 18, 0):
        petal = half("M0 -190Q30 -188 29 -158L12 -40H0").at(0, 10, 1 - abs(turn) / 400, turn)
        canvas.draw(petal, domed(VELVET), dim(VELVET, 0.6), 1.5)
    canvas.fill(post(0, -30, 250, -6, 6), rounded(dim(VELVET, 0.4)))
    canvas.draw(post(0, -70, 272, -24, 22), down("#e05c74", VELVET, "#4a0c1c"), dim(VELVET, 0.6))
    canvas.fill(post(0, -8, 240, 0, 2), GOLD_RAIL)


def _cocktails(canvas: SceneCanvas) -> None:
    canvas.glow(0, 0, 70, 14, "#000", 0.9)
    canvas.fill(half("M0 -92H4V-12L30 -3V0H0"), GOLD_ROD)
    canvas.draw(ellipse(0, -93, 58, 12), down(LACQUER, EMERALD), GILT, 3)
    bottle(canvas.at(-22, -92, 0.72), "#1d6a3a")
    for x in (8, 34):
        glass = canvas.at(x, -92)
        glass.fill(half("M0 -38H12L1 -20V-2H8V0H0"), IVORY, 0.85)
        glass.fill(circle(1, -31, 3), "#6a9a2a")


def _bar(wall: SceneCanvas) -> None:
    wall.draw(arch(130, 280, 170, 590), down("#ffe6a0", "#d88a30", "#6a3410"), GILT, 6)
    for row, y in enumerate((420, 500, 580)):
        for index, x in enumerate(range(68, 200, 25)):
            bottle(wall.at(x, y, 0.62 + (index + row) % 3 * 0.06), DRINKS[(index + row) % 4])
        wall.fill(rect(46, y, 168, 6), BRONZE)


def _guests(canvas: SceneCanvas) -> None:
    light = "#5c5428"
    stand(canvas.at(625, 772, 0.55), "waiter", light, ACROSS, showing(belongings.tray))
    stand(canvas.at(975, 772, 0.53), "kit", light, showing(belongings.notebook), AT_EASE, -0.5)
    stand(canvas.at(168, 800, 0.58), "flapper", light, ON_HIP, showing(belongings.champagne), 1)
    stand(canvas.at(272, 806, 0.63), "eddie", light, showing(belongings.cocktail), AT_EASE, -1)
    stand(canvas.at(1428, 796, 0.6), "tally", light, ACROSS, carrying(belongings.umbrella), -1)
    stand(canvas.at(1326, 808, 0.61), "zora", light, showing(belongings.crystal_ball), ON_HIP)


def hall() -> SceneCanvas:
    canvas = SceneCanvas(backdrop=NIGHT)
    room = Room(canvas, 260, 170, 720)
    doors = (
        (450, "poker", _poker),
        (800, "elevator", _elevator),
        (1150, "tournament", _tournament),
    )
    for x, _, draw in doors:
        _portal(room.mirror.at(x, 720))
        draw(room.mirror.at(x, 720))
    _floor(room)
    _medallion(room.floor.at(800, 300))
    _walls(room)
    for wall in room.walls:
        _bar(wall)
    for x, name, draw in doors:
        canvas.glow(x, 330, 190, 130, "#ffe6a0", 0.35)
        sunburst(canvas.at(x, 332), 112)
        _portal(canvas.at(x, 720))
        draw(canvas.at(x, 720))
        canvas.at(x, 720).spot(name, DOORWAY)
        plaque(canvas, f"sign-{name}", x, 358, (216, 58), LACQUER)
    for side in canvas.both(800):
        _pilaster(side.at(625, 720))
        tiered_lamp(side.at(625, 128, 0.8))
        glint(side, 692, 94, 14)
    _guests(canvas)
    for side in canvas.both(800):
        _settee(side.at(200, 972, 1.05))
        _cocktails(side.at(424, 985, 1.15))
    vignette(canvas, NIGHT, 0.72)
    return canvas


def card_room() -> SceneCanvas:
    canvas = SceneCanvas(backdrop=NIGHT)
    room = Room(canvas, 260, 170, 720)
    _floor(room)
    _walls(room)
    canvas.glow(800, 520, 380, 300, "#ffe6a0", 0.4)
    sunburst(canvas.at(800, 616), 330, 23, 0.75)
    canvas.draw(circle(800, 530, 84), domed("#0c4434"), GILT, 7)
    canvas.fill(pip("s").at(800, 528, 1.05), GOLD)
    for wall in room.walls:
        _bar(wall)
    for side in canvas.both(800):
        _pilaster(side.at(370, 720))
        palm(side.at(470, 738, 0.8), "#3cb878")
        table(side.at(300, 868, 0.95), "#12805c", "#2a2420", VELVET)
        tiered_lamp(side.at(270, 160, 0.85))
        drape(side, 170, 1000, "#0f7054", 4)
    table(canvas.at(800, 1075, 1.7), "#12805c", "#2a2420")
    vignette(canvas, NIGHT)
    canvas.spot("panel", ROOM_PANEL)
    return canvas
