"""The first floor's prizes. Each is 200 square and stands on y = 190."""

from tools.art.geometry import circle, ellipse, gather, path, polar
from tools.art.palace.canvas import SceneCanvas, arch, down, post, rule, slant, star
from tools.art.palace.finishes import (
    BRONZE,
    CRIMSON,
    DARK_WOOD,
    GILT,
    GOLD,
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


def plinth(canvas: SceneCanvas, width: float) -> None:
    canvas.draw(post(100, 172, width - 14, 182, 2), WOOD_RAIL, SOOT, 1)
    canvas.draw(post(100, 180, width, 191, 2), DARK_WOOD, SOOT, 1)
    canvas.fill(post(100, 182, 34, 188, 1), GOLD)


def lucky_horseshoe(canvas: SceneCanvas) -> None:
    view = canvas.at(100, 0)
    plinth(canvas, 110)
    shoe = half("M0 140C44 140 46 92 28 44L26 26H60L56 44C88 110 66 174 0 174")
    view.draw(shoe, slant("#f0f4f8", "#9aa4b4", "#dde2ea", "#566072"), "#262c3a", 2.5)
    for side in view.both():
        side.line("M44 52C64 100 58 142 22 154", "#566072", 3, 0.6)
        for x, y in ((48, 64), (54, 92), (51, 120), (37, 144)):
            side.fill(post(x, y - 4, 5.5, y + 4, 1), "#1c2028")
    view.line("M0 92Q2 120 -8 142", "#2a7a2c", 3.5)
    for turn in (40, 130, 220, 310):
        view.at(0, 90, 1, turn).draw(pip("h").at(0, -15, 0.3), domed("#4cb840"), "#1a5220", 1.2)
    for side in view.both():
        side.draw(
            "M0 158L26 146Q32 160 24 172ZM0 158L16 182L6 180Z", domed("#d82c38"), "#5a0c14", 1.2
        )
    view.draw(circle(0, 159, 6), domed("#d82c38"), "#5a0c14", 1.2)
    glint(canvas, 46, 32, 13)


def brass_spittoon(canvas: SceneCanvas) -> None:
    view = canvas.at(100, 0)
    pot = half("M0 74H62C50 90 30 92 30 106C84 116 84 168 44 180L48 190H0")
    view.draw(pot, GOLD_ROD, BRONZE)
    view.draw(ellipse(0, 73, 62, 13), GOLD, BRONZE)
    view.fill(ellipse(0, 75, 36, 7), "#2a1806")
    view.line("M-31 106Q0 114 31 106M-44 179Q0 187 44 179M-64 130Q0 146 64 130", BRONZE, 2, 0.7)
    view.line("M-54 142Q-56 158 -42 168", "#fffbe0", 4, 0.8)
    view.draw(star(5, 15, 6).at(0, 160), "#fff0b0", BRONZE, 1)
    view.line("M38 146Q48 152 42 164", BRONZE, 2.5, 0.7)
    view.line("M0 76C-4 56 4 46 16 36", "#3a8a34", 3.5)
    view.fill("M0 62Q-22 60 -26 42Q-4 42 0 62Z", "#4cb840")
    view.draw(ellipse(0, -14, 4.6, 10).spun(9).at(18, 32), "#fff", "#b8b8c8", 0.8)
    view.fill(circle(18, 32, 7), domed("#f8c020"))
    glint(canvas, 58, 78, 12)


def cuckoo_clock(canvas: SceneCanvas) -> None:
    view = canvas.at(100, 0)
    for x, y in ((-22, 172), (22, 160)):
        view.line(rule(x, 140, x, y), GILT, 2)
        view.draw(ellipse(x, y + 6, 7, 13), domed("#a8642c"), SOOT, 1)
    view.line("M0 140L4 176", "#b0703a", 3)
    view.draw(circle(4, 180, 9), GOLD, BRONZE, 1)
    view.draw(half("M0 22L48 62V142H0"), down("#c8884a", "#8a4c22"), SOOT)
    view.draw(half("M0 8L68 64L60 74L0 26"), WOOD, SOOT)
    view.draw(post(0, 138, 112, 148, 3), WOOD_RAIL, SOOT, 1.5)
    for side in view.both():
        for x, y, turn in ((20, 26, 100), (38, 42, 110), (56, 58, 120), (42, 132, 30)):
            side.draw(half("M0 -16Q9 -4 0 6").at(x, y, 1, turn), "#4c9a3c", "#1a4018", 1)
    view.draw(circle(0, 106, 28), IVORY, GILT, 4)
    view.fill(post(0, -24, 2, -19).spun(12).at(0, 106), SOOT)
    view.line("M0 88V106L12 112", SOOT, 2.6)
    view.draw(arch(0, 46, 26, 73), SOOT, GILT)
    view.line("M0 66L10 56L16 68L26 54L33 66L44 50L50 58L58 44", "#e8ecf4", 2)
    bird = view.at(66, 34, 1, -12)
    bird.draw(
        "M-24 -8L-12 -2C-6 -4 -4 -18 7 -18C20 -18 18 12 0 12C-12 12 -18 4 -24 -8Z",
        domed("#48a8f0"),
        "#123a68",
        1.2,
    )
    bird.fill("M14 -14L28 -17L17 -8L27 -2L14 -4Z", "#f8a820")
    bird.fill(circle(8, -11, 3.6), "#fff")
    bird.fill(circle(9, -11, 1.8), SOOT)
    bird.line("M-10 2Q-2 9 4 0", "#123a68", 1.4)


def stuffed_pike(canvas: SceneCanvas) -> None:
    canvas.fill(post(100, 150, 22, 176), rounded("#6e3a1a"))
    plinth(canvas, 100)
    canvas.draw(ellipse(100, 104, 84, 58), WOOD_RAIL, SOOT)
    canvas.draw(ellipse(100, 104, 74, 49), down("#e0b070", "#a8682c"), BRONZE, 1.5)
    fins = "M160 98L194 70Q184 98 195 124L160 110ZM128 88Q142 62 158 76L154 96Z"
    canvas.draw(
        fins + "M130 118Q144 140 156 128L152 110Z", down("#d8782c", "#8a3c1c"), "#3a2410", 1.4
    )
    body = (
        "M5 98C30 92 44 76 86 78C120 80 146 92 166 98V110"
        "C140 116 116 130 80 130C50 130 30 124 8 120L44 108Z"
    )
    canvas.fill("M10 99L46 106L12 120Z", "#6a1420")
    for x in (12, 20, 28):
        canvas.fill(
            path("M0 0L3 7L6 1Z").at(x, 97 + x / 5) + path("M0 0L2 -7L6 -2Z").at(x, 123 - x / 3),
            "#fff",
        )
    canvas.draw(body, down("#28502c", "#6a9c44", "#c8d488", IVORY), "#16280f", 1.8)
    spots = (ellipse(74 + n * 9, 92 + n % 3 * 7 + n / 2, 3.4, 1.8) for n in range(9))
    canvas.fill(gather(spots), "#f4f0b0", 0.85)
    canvas.line("M58 86Q70 104 58 124", "#16280f", 1.6)
    canvas.draw("M68 116Q74 142 92 138Q88 122 68 116Z", "#c86828", "#3a2410", 1.2)
    canvas.draw(circle(44, 94, 6), "#ffe060", "#16280f", 1)
    canvas.fill(circle(43, 94, 3), SOOT)
    canvas.line(circle(44, 94, 10), GILT, 2.2)
    canvas.line("M48 103Q44 140 62 146", GILT, 1.2)
    hat = canvas.at(52, 82, 1, -16)
    hat.fill(half("M0 -34H15L13 -5H24V1H0"), rounded("#34303c"))
    hat.fill(post(0, -12, 27, -5), CRIMSON)


def padlock(canvas: SceneCanvas) -> None:
    for way in (-24, 24):
        for link in range(-4, 5):
            at = 100 + 122j + polar(link * 21, way)
            ring = ellipse(0, 0, 13, 2 if link % 2 else 7).placed(at, polar(1, way))
            canvas.line(ring, "#14161e", 7.5)
            canvas.line(ring, "#c4cedc", 4)
    for colour, width in (("#14161e", 17), ("#dde5f0", 11)):
        canvas.line("M78 106V84C78 54 122 54 122 84V106", colour, width)
    canvas.draw(post(100, 100, 80, 166, 12), SILVER_ROD, "#14161e", 4)
    canvas.fill(circle(100, 126, 9) + half("M0 126H3L6 150H0").at(100, 0).solid(), "#14161e")
