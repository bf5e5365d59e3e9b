"""The third floor's prizes, the champion's cup and the veil. Each stands on y = 190."""

from tools.art.curves import Track, brush
from tools.art.geometry import circle, ellipse, gather, path, polar
from tools.art.palace.canvas import SceneCanvas, across, down, outward, post, slant, star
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
    dim,
    domed,
    lit,
    rounded,
)
from tools.art.palace.furniture import CROWN, cup
from tools.art.palace.lights import glint
from tools.art.pips import pip
from tools.art.portraits.paint import half

JADE = slant("#c8f8d8", "#48c488", "#14784c")
DEEP_JADE = "#0a4028"


def _cushion(canvas: SceneCanvas, colour: str) -> None:
    view = canvas.at(100, 0)
    view.draw(
        half("M0 146Q44 146 66 140Q70 158 84 172C70 192 30 191 0 191"),
        domed(colour),
        dim(colour, 0.7),
        1.5,
    )
    view.line("M-84 172Q0 186 84 172", GILT, 2.5)
    for side in view.both():
        side.fill(half("M0 0Q4 1 2 5L5 19H0").at(85, 171), GOLD_ROD)


def jade_dragon(canvas: SceneCanvas) -> None:
    plinth(canvas, 150)
    spine = path(
        "M76 56C128 44 116 92 88 112C56 138 84 168 116 156"
        "C150 142 122 100 152 88C176 80 186 60 170 40"
    )
    track = Track(spine)
    for step in range(1, 22):
        at, way = track.pose(step / 23)
        side = path("M-6 0L3 -21L7 0Z").placed(at, way * (1.15 - step / 40))
        canvas.draw(side, GILT, BRONZE, 0.8)
    canvas.draw(
        "M172 48C150 40 158 22 154 12C168 18 170 24 174 14C188 28 186 42 172 48Z", GOLD, BRONZE, 1
    )
    for leg in ("M86 150L70 168H56", "M124 150L136 168H150", "M88 108L62 118L48 108"):
        canvas.line(leg, DEEP_JADE, 11)
        canvas.line(leg, "#48c488", 8)
    canvas.draw(brush(spine, 22, 26, 27, 27, 25, 22, 18, 14, 10, 6), JADE, DEEP_JADE, 1.6)
    for step in range(2, 27):
        at, way = track.pose(step / 30)
        canvas.line(path("M-2 -7Q5 0 -2 7").placed(at, way * (1.1 - step / 40)), DEEP_JADE, 1, 0.5)
    for horn in ("M72 40Q84 22 104 16M88 24L88 12", "M62 38Q68 22 76 12"):
        canvas.line(horn, BRONZE, 5.5)
        canvas.line(horn, "#f4d070", 3.4)
    canvas.draw("M78 40L100 38L90 50L102 60L88 64L92 80L72 72Z", GOLD, BRONZE, 1)
    canvas.fill("M26 58L58 58L32 74Z", "#6a1420")
    canvas.fill("M28 58L31 66L35 58ZM38 58L41 64L44 58Z", "#fff")
    head = (
        "M20 48Q22 38 32 44Q44 46 50 38C66 28 86 38 84 56"
        "C82 76 56 78 32 80L28 73L56 60L24 59Q18 56 20 48Z"
    )
    canvas.draw(head, JADE, DEEP_JADE, 1.6)
    canvas.draw("M52 48Q58 40 68 44Q62 53 52 48Z", "#ff4040", DEEP_JADE, 1.2)
    canvas.fill(circle(28, 49, 1.8) + circle(60, 46, 1.8), DEEP_JADE)
    canvas.line("M26 54C4 58 22 82 8 90M34 46C30 28 16 34 12 22", GILT, 1.8)
    canvas.glow(40, 102, 26, 26, "#fff", 0.6)
    canvas.fill(circle(40, 102, 11), domed("#f4ecff"))
    glint(canvas, 106, 62, 11)


def golden_yacht(canvas: SceneCanvas) -> None:
    plinth(canvas, 160)
    canvas.line("M102 8V142M102 12L192 134M102 12L18 136", "#f4d070", 1.2)
    canvas.draw(
        "M97 16C84 60 58 100 30 124H97Z", across("#c8902c", "#fff2b8", "#e8b84e"), BRONZE, 1.5
    )
    canvas.draw("M108 22C148 52 170 94 176 126Q140 116 110 126Q124 76 108 22Z", GOLD, BRONZE, 1.5)
    canvas.line("M82 56H97M68 80H97M50 104H97", BRONZE, 1, 0.5)
    canvas.fill(pip("d").at(78, 98, 0.28), domed("#e02c44"))
    canvas.fill(post(102, 8, 5, 140), GOLD_ROD)
    canvas.fill("M104 7L130 12L104 19Z", "#e02c44")
    canvas.draw(post(78, 129, 50, 142, 4), IVORY, BRONZE, 1.2)
    canvas.draw(
        "M14 138Q110 144 192 132C174 156 156 168 130 168H52Q26 162 14 138Z", GOLD_RAIL, BRONZE
    )
    for x in range(54, 150, 22):
        canvas.draw(circle(x, 150, 3.6), "#38a8f0", "#fff2b8", 1.2)
    for x in range(30, 170, 28):
        wave = path("M-4 12Q6 10 10 0Q18 -8 26 0Q18 0 20 6Q24 12 32 12Z").at(x - 2, 161)
        canvas.draw(wave, down("#d8f4ff", "#2c78e0"), "#123a78", 1)
    glint(canvas, 136, 56, 15)
    glint(canvas, 30, 140, 10)


def star_sapphire(canvas: SceneCanvas) -> None:
    _cushion(canvas, "#e8e0f0")
    view = canvas.at(100, 90)
    view.glow(0, 0, 96, 88, "#78b0ff", 0.8)
    view.draw(half("M0 56H16L30 74H0"), GOLD_ROD, BRONZE, 1)
    view.draw(ellipse(0, 0, 56, 64), GOLD, BRONZE)
    for turn in range(0, 360, 20):
        at = polar(1, turn)
        view.draw(star(4, 8.5, 7).at(at.real * 56, at.imag * 64), SILVER_ROD, "#58647c", 0.8)
    gem = outward("#78b8ff", "#2454e0", "#0c1870", x=0.46, y=0.42, reach=0.62)
    view.draw(ellipse(0, 0, 45, 53), gem, "#fff2b8", 2.5)
    view.glow(-2, -4, 26, 26, "#fff", 0.8)
    view.fill(star(6, 44, 3.4).at(-2, -4, 1, 10), "#f4faff")
    view.fill("M-36 -14Q-32 -42 -8 -46Q-26 -34 -36 -14Z", "#fff", 0.55)
    for x, y, size in ((152, 42, 16), (38, 124, 11), (44, 34, 8)):
        glint(canvas, x, y, size)


def laurel_crown(canvas: SceneCanvas) -> None:
    _cushion(canvas, "#a81c48")
    canvas.glow(100, 90, 92, 86, "#ffe090", 0.6)
    bough = path("M0 156C72 150 84 70 28 30")
    track, leaf = Track(bough), path("M0 0Q12 -11 32 0Q12 11 0 0Z")
    for side in canvas.at(100, 0).both():
        side.line(bough, "#c8902c", 4)
        for step in range(9, 0, -1):
            at, way = track.pose(step / 9.3)
            for turn in (0,) if step == 9 else (38, -34):
                size = way * polar(1.12 - step * 0.04, turn)
                side.draw(leaf.placed(at, size), GOLD, BRONZE, 1.1)
                side.line(path("M3 0H24").placed(at, size), BRONZE, 0.7, 0.7)
            if step % 2 == 0:
                side.fill(circle(at.real, at.imag, 4), domed("#e02c44"))
        side.draw("M0 154L28 176L16 176L14 186Z", IVORY, "#8a7a66", 1)
    canvas.draw(star(4, 17, 14).at(100, 152), GOLD, BRONZE, 1.2)
    canvas.fill(star(4, 11, 9).at(100, 152), domed("#20c878"))
    for x, y, size in ((100, 26, 17), (166, 74, 11), (36, 104, 10)):
        glint(canvas, x, y, size)


def champions_cup(canvas: SceneCanvas) -> None:
    view = canvas.at(100, 0)
    view.glow(0, 86, 96, 84, "#ffe090", 0.55)
    view.draw(CROWN.at(0, 30, 0.52), GOLD, BRONZE, 1.2)
    cup(view.at(0, 166, 1.22))
    view.draw(post(0, 40, 92, 48, 4), GOLD_RAIL, BRONZE, 1.2)
    view.draw(circle(0, 76, 19), domed(CRIMSON), "#fff2b8", 2.5)
    view.fill(pip("s").at(0, 75, 0.25), "#fff2b8")
    view.draw(ellipse(0, 126, 12, 6), GOLD_ROD, BRONZE, 1)
    view.draw(half("M0 164H38L44 191H0"), rounded("#34303c"), "#0c0a10", 1.2)
    view.fill(post(0, 171, 46, 184, 2), GOLD)
    view.fill(gather(star(5, 4.5, 2).at(x, 178) for x in (-13, 0, 13)), BRONZE)
    for side in view.both():
        side.draw("M58 66Q78 90 66 128L76 122L82 132Q90 88 62 62Z", domed("#d82c38"), "#5a0c14", 1)
    glint(canvas, 68, 56, 15)


def veiled(canvas: SceneCanvas) -> None:
    view, velvet = canvas.at(100, 0), "#6a2488"
    cloth = half(
        "M0 40C30 40 48 52 52 80C56 120 60 160 76 182Q62 194 48 186Q32 196 18 188Q8 192 0 192"
    )
    view.draw(cloth, rounded(velvet), dim(velvet, 0.7), 1.5)
    for side in view.both():
        side.fill(
            brush(path("M34 64Q42 130 48 184M12 70Q16 130 18 186"), 0, 5, 8), dim(velvet, 0.7), 0.6
        )
        side.fill(
            brush(path("M42 66Q50 130 62 184M22 62Q30 130 33 186"), 0, 4, 5), lit(velvet, 0.4), 0.35
        )
        side.line("M76 182Q62 194 48 186Q32 196 18 188Q8 192 0 192", GILT, 3.5)
    view.glow(-14, 56, 28, 14, "#f0c8ff", 0.5)
    view.line("M-54 112Q0 132 54 112M8 122Q0 138 4 150M8 122Q18 132 20 144", GILT, 3)
    for x, y in ((4, 148), (20, 142)):
        view.fill(half("M0 0Q5 1 3 6L6 20H0").at(x, y), GOLD_ROD)
    view.fill(circle(8, 122, 5), domed(GILT))
