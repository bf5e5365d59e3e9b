"""The second floor's prizes. Each is 200 square and stands on y = 190."""

from tools.art.geometry import circle, ellipse, gather, path
from tools.art.palace.canvas import SceneCanvas, down, outward, post, rect, rule, slant
from tools.art.palace.curios import plinth
from tools.art.palace.finishes import (
    BRONZE,
    CRIMSON,
    GILT,
    GOLD,
    GOLD_RAIL,
    GOLD_ROD,
    IVORY,
    SILVER_ROD,
    SOOT,
    WOOD,
    WOOD_RAIL,
    domed,
    rounded,
)
from tools.art.palace.lights import glint
from tools.art.pips import pip
from tools.art.portraits.paint import half

STEEL = "#2c3446"


def silver_shaker(canvas: SceneCanvas) -> None:
    canvas.draw(ellipse(100, 183, 86, 9), SILVER_ROD, STEEL, 1.5)
    view = canvas.at(74, 0)
    view.draw(half("M0 70H38L27 182H0"), SILVER_ROD, STEEL)
    view.draw(half("M0 36H15C18 48 36 48 38 70H0"), SILVER_ROD, STEEL)
    view.draw(post(0, 14, 30, 37, 6), SILVER_ROD, STEEL)
    for y, width in ((66, 82), (166, 60)):
        view.draw(post(0, y, width, y + 7, 2), GOLD_ROD, BRONZE, 1)
    view.draw(pip("s").at(0, 118, 0.36), GOLD, BRONZE, 1)
    glass = canvas.at(150, 0)
    glass.draw(half("M0 104H34L2 142V176L18 182H0"), "#cfe6f4", "#f4fbff", 1.5)
    glass.fill(half("M0 112H25L0 140"), down("#ffc0a0", "#f0506c"))
    glass.line("M-6 130L22 88", GILT, 2)
    glass.fill(circle(2, 118, 7), domed("#7aa82c"))
    glass.fill(circle(4, 116, 2.4), CRIMSON)
    glint(canvas, 54, 56, 14)


def gramophone(canvas: SceneCanvas) -> None:
    canvas.line("M146 166H166V152H178", "#c4cedc", 3.5)
    canvas.draw(post(96, 146, 104, 184), WOOD, SOOT, 1.5)
    canvas.draw(post(96, 154, 80, 176, 3), "#40200e", GILT, 1.2)
    canvas.fill(pip("c").at(96, 165, 0.16), GILT)
    for y in (141, 182):
        canvas.draw(post(96, y, 116, y + 8, 2), WOOD_RAIL, SOOT, 1)
    canvas.draw(ellipse(90, 137, 46, 7), "#1c1a22", "#6a6878", 1)
    canvas.fill(ellipse(90, 136, 14, 2.6), "#e03040")
    canvas.line("M140 126L112 122L106 133", "#c4cedc", 3.5)
    horn = "M92 22C108 62 150 72 152 112Q152 130 144 142H134C146 104 110 100 62 112Z"
    canvas.draw(horn, GOLD, BRONZE)
    bell = canvas.at(72, 66, 1, 20).through(lambda point: complex(point.real * 0.78, point.imag))
    for turn in range(0, 360, 36):
        petal = path("M0 0L-16 -49Q0 -62 16 -49Z").at(0, 0, 1, turn)
        bell.draw(petal, "#f4cc68" if turn % 72 else "#d8a03c", BRONZE, 1.2)
    bell.fill(circle(4, 0, 44), outward("#1c0e04", "#6b4212 0.7", "#6b4212 0"))
    for x, y in ((150, 44), (176, 66)):
        canvas.fill(ellipse(0, 0, 6.5, 4.6).at(x, y, 1, -20), IVORY)
        canvas.at(x, y).line("M5 -2V-26Q8 -18 15 -16", IVORY, 2.2)
    glint(canvas, 50, 30, 12)


def pocket_watch(canvas: SceneCanvas) -> None:
    chain = "M104 24C170 2 196 70 178 130C170 164 186 186 140 186"
    canvas.line(chain, BRONZE, 5.5)
    canvas.line(chain, GILT, 3)
    view = canvas.at(96, 122)
    view.draw(ellipse(-58, -2, 28, 62), GOLD, BRONZE)
    view.line(ellipse(-60, -2, 19, 50), BRONZE, 1.2)
    view.line(circle(0, -90, 14), BRONZE, 7)
    view.line(circle(0, -90, 14), "#f4d070", 4)
    view.draw(post(0, -84, 20, -62, 4), GOLD_ROD, BRONZE, 1.5)
    view.draw(circle(0, 0, 67), GOLD, BRONZE)
    view.draw(circle(0, 0, 55), outward("#fff", IVORY, "#d8c8a0", reach=0.62), BRONZE)
    view.fill(post(0, -52, 1, -48).spun(60) + post(0, -52, 2.6, -42).spun(12), "#2a2030")
    for suit, x, y in (("s", 0, -31), ("h", 31, 0), ("c", 0, 31), ("d", -31, 0)):
        view.fill(pip(suit).at(x, y, 0.17), CRIMSON if suit in "hd" else SOOT)
    for turn, reach in ((-55, 0.72), (48, 1)):
        view.at(0, 0, reach, turn).fill(half("M0 -46L4 -30L1.5 -26L2.5 8H0"), "#1c2c68")
    view.fill(circle(0, 0, 4.5), domed(GILT))
    view.fill("M-48 -12C-42 -44 -10 -54 14 -48C-14 -42 -34 -32 -48 -12Z", "#fff", 0.6)
    view.draw(circle(48, 62, 7), domed("#d82c44"), BRONZE, 1.5)
    glint(canvas, 142, 76, 14)


def toy_roadster(canvas: SceneCanvas) -> None:
    plinth(canvas, 184)
    canvas.line("M44 116L34 92", "#c4cedc", 4)
    key = canvas.at(32, 86, 1, -22)
    key.line(circle(10, -4, 8).paired(), STEEL, 7)
    key.line(circle(10, -4, 8).paired(), "#dde5f0", 4)
    canvas.fill("M76 104C60 96 58 108 48 98L52 110Q66 112 78 110Z", IVORY)
    canvas.fill(post(82, 102, 28, 124, 8), rounded("#2456a8"))
    canvas.draw(circle(83, 92, 12), domed("#f4c090"), "#5a2c10", 1)
    canvas.fill("M70 96C66 72 96 72 96 88H82L78 100Z", "#6e3a1a")
    canvas.draw(circle(90, 90, 4.2), "#bfe8ff", GILT, 1.6)
    canvas.draw("M108 112L102 90H106L120 112Z", "#bfe8ff", "#dde5f0", 1.5)
    body = "M8 146C14 118 44 110 64 110C70 124 96 124 104 110H172Q184 112 184 128V154H22Z"
    canvas.draw(body, down("#ff8070", "#e02430", "#b01424", "#6a0c18"), "#3a060c")
    canvas.line("M112 116H170M30 124Q44 115 58 115", "#fff", 2.4, 0.7)
    canvas.line(gather(rule(x, 122, x - 2, 132) for x in range(120, 142, 6)), "#5a0c14", 2)
    canvas.draw(post(182, 112, 10, 152, 4), SILVER_ROD, STEEL, 1)
    canvas.draw(ellipse(188, 118, 6, 8), "#fff6c0", GILT, 2)
    canvas.fill(circle(92, 138, 12), IVORY)
    canvas.fill(pip("s").at(92, 138, 0.16), SOOT)
    canvas.fill(rect(62, 152, 72, 5, 2), GOLD_RAIL)
    for x in (46, 154):
        wheel = canvas.at(x, 153)
        wheel.fill("M-30 2C-28 -36 26 -36 28 2Z", slant("#5a5468", "#14121a"))
        wheel.draw(circle(0, 0, 16), IVORY, "#14121a", 7)
        wheel.fill(circle(0, 0, 10), CRIMSON)
        wheel.fill(post(0, -10, 1.2, 0).spun(10) + circle(0, 0, 3.6), "#fff")
    glint(canvas, 168, 108, 11)
