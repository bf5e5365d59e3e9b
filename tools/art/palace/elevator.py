"""Inside the elevator's car."""

from tools.art.geometry import circle, ellipse
from tools.art.palace.canvas import SceneCanvas, across, arch, down, outward, post, rect, rule, star
from tools.art.palace.finishes import (
    BRONZE,
    DARK_WOOD,
    FROSTED,
    GILT,
    GOLD,
    GOLD_RAIL,
    GOLD_ROD,
    LAMPLIGHT,
    SOOT,
    WOOD,
    domed,
    fading,
)
from tools.art.palace.furniture import palm
from tools.art.palace.lights import shell_lamp
from tools.art.palace.lounge import sunburst
from tools.art.palace.room import Room, vignette
from tools.art.portraits.paint import half

PLUSH = "#8c1c2c"


def _side(wall: SceneCanvas) -> None:
    wall.fill(rect(0, 110, 540, 740), across("#2a130a", "#6a3818", "#40200e"))
    for depth in (100, 330, 480):
        wall.draw(arch(depth, 250, 116, 580), down("#f0d8a0", "#8a8a80", "#3c4450"), GILT, 6)
        wall.fill(
            rule(depth - 55, 520, depth + 55, 350, depth + 55, 400, depth - 55, 570), "#fff", 0.2
        )
        wall.draw(post(depth, 650, 116, 810), down(PLUSH, "#480c16"), GILT, 3)
        for x in (-36, 0, 36):
            for y in (690, 730, 770):
                wall.fill(star(4, 19, 3).at(depth + x, y), SOOT, 0.3)
                wall.fill(circle(depth + x, y, 3.5), GILT)
    for y in (140, 200, 836):
        wall.fill(rect(0, y, 540, 6), GILT)
    for depth in range(20, 520, 40):
        wall.fill(star(2, 20, 12).at(depth, 173), GILT, 0.6)
    wall.line("M0 622H540", SOOT, 11, 0.45)
    wall.line("M0 608H540", "#b07c2c", 11)
    wall.line("M0 605H540", "#ffeeb0", 3)


def car() -> SceneCanvas:
    canvas = SceneCanvas(backdrop=SOOT)
    room = Room(canvas, 420, 110, 850, 500)
    room.ceiling.fill(rect(420, 0, 760, 300), down("#8a5a24", "#34180b"))
    room.floor.fill(rect(420, 0, 760, 330), down(PLUSH, "#38080e"))
    room.floor.line(rect(460, 30, 680, 320), GILT, 3)
    room.floor.fill(star(8, 130, 46).at(800, 190), GOLD, 0.7)
    for wall in room.walls:
        _side(wall)
    canvas.fill(rect(420, 110, 760, 740), WOOD)
    canvas.draw(post(800, 222, 620, 850), DARK_WOOD, GILT, 5)
    for side in canvas.both(800):
        side.draw(rect(506, 238, 294, 612), across("#6a4014", "#e0b45c", "#a87428"), BRONZE, 3)
        for reach in range(60, 280, 50):
            arc = f"M800 {540 - reach}Q{800 - reach} {540 - reach} {800 - reach} 540V826"
            side.line(arc, BRONZE, 4, 0.6)
        side.fill(post(452, 110, 40, 850), GOLD_ROD)
        side.line(rule(444, 150, 444, 810) + rule(460, 150, 460, 810), BRONZE, 2)
        side.fill(half("M0 0H30V16H24V34H0").at(452, 110), GOLD_ROD)
        side.line("M500 200H660M530 180H670M560 160H690", GILT, 4)
        shell_lamp(side.at(313, 350, 1.0))
    canvas.line("M800 238V850", SOOT, 4)
    canvas.draw(star(2, 80, 50).at(800, 560), domed(PLUSH), "#fff0b0", 5)
    canvas.draw("M690 220C690 90 910 90 910 220Z", outward("#8a5a24", SOOT, y=1, reach=1), GILT, 5)
    sunburst(canvas.at(800, 218), 90, 13)
    canvas.fill(rect(420, 110, 760, 200), fading(LAMPLIGHT), 0.25)
    canvas.glow(800, 50, 420, 170, LAMPLIGHT, 0.7)
    canvas.fill("M690 34C700 112 900 112 910 34Z", FROSTED)
    canvas.fill(ellipse(800, 34, 120, 13), GOLD_RAIL)
    palm(canvas.at(1262, 965, 1.05), "#4aa85a")
    stool = canvas.at(372, 950)
    stool.glow(0, 0, 100, 20, "#000", 0.9)
    stool.line("M-40 -100L-52 0M40 -100L52 0M-46 -40H46", "#b07c2c", 8)
    stool.fill(post(0, -132, 130, -96, 18), domed("#1c6a50"))
    cap = stool.at(4, -130, 1, -6)
    cap.draw(post(0, -40, 66, 0, 7), domed("#d02c38"), "#480c16", 1.5)
    cap.fill(post(0, -16, 66, -8) + circle(0, -42, 5), GILT)
    vignette(canvas, SOOT, 0.7)
    canvas.spot("panel", rect(520, 240, 560, 570))
    return canvas
