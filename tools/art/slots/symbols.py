"""What is on the reels. Each symbol fills a square of 100 units and has an outline of its own."""

from collections.abc import Callable
from functools import partial

from tools.art.geometry import Shape, circle, ellipse, path, polygon
from tools.art.glyphs import glyph
from tools.art.slots.canvas import CHROME, GILT, Colours, GlossyCanvas, bearing, slab, star

_RED = ("#ff8a7a", "#e01b2c", "#7d0716")


def _leaf(c: GlossyCanvas, x: float, y: float, turn: float, size: float = 1) -> None:
    blade = path("M0 0C8 -12 24 -12 34 -2C24 9 9 10 0 0Z").at(x, y, size, turn)
    c.plate(blade, ("#9bdc56", "#2b8a35"), "#17481f", 1.6)
    c.line(path("M2 0Q15 -4 27 -2").at(x, y, size, turn), "#1f6a2a", 1.2)


def cherry(c: GlossyCanvas) -> None:
    for colour, width in (("#2c3d12", 5.4), ("#7fa437", 2.6)):
        c.line(path("M30 54Q38 24 60 10M68 58Q58 34 60 10"), colour, width)
    _leaf(c, 60, 12, 24, 0.95)
    for x, y in ((28, 67), (68, 73)):
        c.swell(circle(x, y, 20), _RED, "#4a0610")
        c.gleam(x - 8, y - 8, 6)


def lemon(c: GlossyCanvas) -> None:
    peel = path(
        "M-47 0C-47 -5 -41 -6 -38 -11C-24 -37 24 -37 38 -11C41 -6 47 -5 47 0"
        "C47 5 41 6 38 11C24 37 -24 37 -38 11C-41 6 -47 5 -47 0Z"
    )
    c.swell(peel.at(50, 52, 1, -24), ("#fffbc2", "#fbdc22", "#d09a05"), "#6e4d05")
    for x, y in ((62, 62), (70, 54), (53, 70), (64, 70), (73, 63), (44, 73)):
        c.fill(circle(x, y, 1.2), "#c28f08")
    c.gleam(36, 39, 11, -32)


def orange(c: GlossyCanvas) -> None:
    c.swell(circle(50, 56, 36), ("#ffd383", "#fb8a14", "#bd4705"), "#662605")
    for n in range(9):
        dimple = bearing(21 + n % 2 * 8, 85 + n * 14)
        c.fill(circle(50 + dimple.real, 56 + dimple.imag, 1.2), "#bb4e08")
    c.gleam(34, 42, 9)
    _leaf(c, 52, 24, -22)
    _leaf(c, 52, 24, 212, 0.7)


def plum(c: GlossyCanvas) -> None:
    skin = path("M52 25C70 14 86 32 83 55C80 78 62 93 47 93C30 91 16 74 18 52C20 30 36 17 52 25Z")
    c.swell(skin, ("#d29bf2", "#7a2fb8", "#34105e"), "#220a40")
    c.line(path("M53 27Q70 54 53 88"), "#41156f", 2)
    c.line(path("M52 26Q52 14 59 7"), "#54340f", 4)
    _leaf(c, 53, 17, 192, 0.85)
    c.gleam(33, 43, 9, -62)


def bell(c: GlossyCanvas) -> None:
    edge = "#5a3606"
    c.swell(circle(50, 85, 9), GILT, edge)
    c.swell(circle(50, 13, 7), GILT, edge)
    body = path(
        "M50 15C70 15 74 32 75 48C76 63 82 68 89 75H11C18 68 24 63 25 48C26 32 30 15 50 15Z"
    )
    c.draw(body, edge, edge, 2)
    c.shade(body, ("#b87410", "#f6c643", "#fff3b5", "#f2b92e", "#c98613", "#94590a"), across=True)
    c.line(path("M23 60Q50 54 77 60"), "#a86a0c", 2)
    c.plate(slab(8, 73, 84, 9, 4.5), GILT, edge)


def bar(c: GlossyCanvas) -> None:
    c.plate(slab(3, 26, 94, 48, 8), GILT, "#3a2605")
    c.shade(slab(7, 30, 86, 40, 5), ("#4a4a58", "#111116", "#08080b"))
    letters = path(
        "M17 49.5H25C35 49.5 35 61 25 61H17V39H24C33 39 33 49.5 24 49.5"
        "M39 61L48.5 39L58 61M43 55H54M66 61V39H74C84 39 84 51 74 51H66M74 51L82 61"
    )
    c.line(letters, "#fffaea", 4.8)


def seven(c: GlossyCanvas) -> None:
    figure = glyph("7").centred().stretched(1.02, 0.82).mapped(lambda p: p - p.imag * 0.1)
    c.draw(figure.at(47, 50), "#f7c63e", "#4a0610", 6)
    c.plate(figure.at(47, 50), _RED, "#f7c63e", 3.6)
    c.sparkle(76, 17, 12)


def _cut(c: GlossyCanvas, rim: list[complex], tones: Colours) -> None:
    """A stone with a flat table, and facets that darken as they turn from the light."""
    middle = sum(rim) / len(rim)
    table = [middle + (corner - middle) * 0.56 for corner in rim]
    c.plate(polygon(rim), GILT, "#f0c766", 2.2)
    for n in range(len(rim)):
        facing = (rim[n - 1] + rim[n]) / 2 - middle
        away = (facing / abs(facing) / bearing(1, 150)).real
        tone = tones[min(int((away + 1) / 2 * len(tones)), len(tones) - 1)]
        c.draw(polygon([rim[n - 1], rim[n], table[n], table[n - 1]]), tone, tone, 0.3)
    c.swell(polygon(table), tones[:-1])
    for corner, inner in zip(rim, table, strict=True):
        c.line(polygon([corner, inner], closed=False), tones[1], 0.7)
    c.line(polygon(table), tones[0], 0.9)
    c.sparkle(table[-1].real, table[-1].imag, 12)


def _corners(*numbers: float) -> list[complex]:
    return [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]


def diamond(c: GlossyCanvas) -> None:
    c.draw(path("M26 17H74L95 41L50 91L5 41Z"), "#bfeaff", "#fff", 1.6)
    facets = {
        "M26 17L30 41H5Z": "#d9f4ff",
        "M26 17H50L30 41Z": "#fff",
        "M50 17L70 41H30Z": "#c4ecff",
        "M50 17H74L70 41Z": "#eefaff",
        "M74 17L95 41H70Z": "#86c9f0",
        "M5 41H30L50 91Z": "#8fd2f5",
        "M70 41H95L50 91Z": "#4a9ad6",
    }
    for facet, tone in facets.items():
        c.fill(path(facet), tone)
    c.shade(path("M30 41H70L50 91Z"), ("#fff", "#a5dcfa"))
    c.sparkle(80, 20, 13)


def pearl(c: GlossyCanvas) -> None:
    for turn in (-66, 66, -44, 44, -22, 22, 0):
        rib = path("M0 0L-12 -54C-12 -70 12 -70 12 -54Z").at(50, 80, 1 - abs(turn) / 230, turn)
        c.plate(rib, ("#ffc9d6", "#d8718f"), "#7c2b4c", 1.2)
    c.plate(path("M12 72Q50 82 88 72Q80 91 50 91Q20 91 12 72Z"), ("#ffc9d6", "#b85275"), "#7c2b4c")
    c.swell(circle(50, 60, 19), ("#fff", "#f4eef8", "#a99cc4"), "#8a4a6e")
    c.gleam(43, 52, 6)


def crown(c: GlossyCanvas) -> None:
    edge = "#5a3606"
    c.swell(path("M18 70C10 26 90 26 82 70Z"), _RED)
    c.plate(path("M17 74L9 33L32 53L50 19L68 53L91 33L83 74Z"), GILT, edge, 1.5)
    c.plate(slab(14, 71, 72, 15, 5), GILT, edge, 1.5)
    for x, y in ((9, 30), (50, 15), (91, 30)):
        c.swell(circle(x, y, 6), ("#fff", "#d6cbe0"))
    c.swell(path("M50 43L58 56L50 68L42 56Z"), _RED)
    for x, tone in ((28, "#1d66e0"), (50, "#0da55e"), (72, "#1d66e0")):
        c.swell(circle(x, 78.5, 4.6), ("#fff", tone, tone))


def gold_star(c: GlossyCanvas) -> None:
    c.glow(circle(50, 52, 48), "#ffd85a", 0.5)
    c.plate(star(5, 43, 20).at(50, 54), GILT, "#fff2b0", 1.5)
    for n in range(5):
        ridge = polygon([0, bearing(43, n * 72), bearing(20, n * 72 + 36)])
        c.veil(ridge.at(50, 54), "#a85c00", 0.38)


def moon(c: GlossyCanvas) -> None:
    crescent = path(
        "M60 10C30 6 11 29 12 53C14 90 66 105 88 67C66 79 42 66 41 42C41 28 48 16 60 10Z"
    )
    c.swell(crescent, ("#fff", "#dfe4f7", "#8f9bcb"), "#6f7cb5")
    for x, y, size in ((26, 46, 5), (36, 70, 6.5), (56, 80, 3.5), (31, 29, 3)):
        c.veil(circle(x, y, size), "#6f7cb5", 0.4)
    c.sparkle(72, 38, 10, "#dfe4f7")


def earth(c: GlossyCanvas) -> None:
    c.glow(circle(50, 50, 50), "#6fd0ff", 1)
    c.swell(circle(50, 50, 37), ("#9fe6ff", "#1f84e6", "#0d3a94"), "#a6e6ff")
    lands = (
        "M25 26C32 18 44 15 50 19C52 27 42 27 43 35C42 42 33 39 36 48C28 47 18 38 25 26Z",
        "M36 51C44 47 56 55 53 63C50 70 45 72 43 81C36 74 39 67 35 62Q32 55 36 51Z",
        "M66 21C78 26 86 39 85 54C82 62 79 70 73 70C69 62 74 54 65 51C56 46 62 38 68 36"
        "Q60 28 66 21Z",
    )
    for land in lands:
        c.shade(path(land), ("#a8ec72", "#2ea34f"))


def planet(c: GlossyCanvas) -> None:
    ring = (ellipse(0, 0, 49, 15) - ellipse(0, -1, 36, 8)).at(50, 50, 1, -24)
    c.shade(ring, ("#ffe9c4", "#d79a58"))
    c.swell(circle(50, 50, 29), ("#ffd0ee", "#e055b4", "#6d1a80"))
    for band in ("M-24 -14Q0 -6 24 -14", "M-28 -3Q0 6 28 -3"):
        c.line(path(band).at(50, 50, 1, -24), "#f7a6dc", 2.4)
    near = path("M-49 0C-49 8 -27 15 0 15S49 8 49 0L36 -1C36 3.5 20 7 0 7S-36 3.5 -36 -1Z")
    c.shade(near.at(50, 50, 1, -24), ("#ffe9c4", "#f0bd7c"))


def comet(c: GlossyCanvas) -> None:
    tail = path("M16 54L58 14L52 29L94 6L73 46L88 41L47 85Z")
    c.shade(tail, ("#1668c9", "#2fe0d6"))
    c.shade(path("M22 58L51 35L48 44L76 24L57 53L66 51L43 79Z"), ("#5af0e4", "#fff"))
    c.glow(circle(31, 69, 30), "#c8fff8", 1)
    c.swell(circle(31, 69, 19), ("#fff", "#d4fff9", "#3fc9d0"))


def rocket(c: GlossyCanvas) -> None:
    def aloft(data: str) -> Shape:
        return path(data).at(53, 47, 1, 42)

    c.shade(aloft("M-10 28C-15 42 -5 50 0 63C5 50 15 42 10 28Z"), ("#ffd23e", "#ff5a1c"))
    c.fill(aloft("M-5 28Q-7 40 0 49Q7 40 5 28Z"), "#fffbd6")
    c.plate(aloft("M-14 2Q-33 14 -29 40L-11 26H11L29 40Q33 14 14 2Z"), _RED, "#4a0610", 1)
    c.swell(aloft("M0 -54C22 -34 22 4 12 30H-12C-22 4 -22 -34 0 -54Z"), ("#fff", "#eef", "#89b"))
    c.swell(aloft("M0 -54Q11 -44 15 -29Q0 -25 -15 -29Q-11 -44 0 -54Z"), _RED)
    c.shade(circle(59, 40, 10), CHROME)
    c.swell(circle(59, 40, 7), ("#c9f4ff", "#1f84e6", "#0d3a94"))


def wild(c: GlossyCanvas) -> None:
    c.shade(star(12, 49, 33).at(50, 50), ("#ffb62e", "#ff5a1c"))
    c.swell(circle(50, 50, 32), ("#fffbd6", "#ffd23e", "#ff8a1c"))
    c.plate(slab(5, 35, 90, 30, 7), ("#e5283a", "#8d0a1c"), "#fff2b0", 1.8)
    letters = "M13 42L18 58L24 45L30 58L35 42M43 42V58M52 42V58H62M70 42V58H75C88 58 88 42 75 42Z"
    c.line(path(letters), "#fff", 4.4)


SYMBOLS: dict[str, Callable[[GlossyCanvas], None]] = {
    **{draw.__name__: draw for draw in (cherry, lemon, orange, plum, bell, bar, seven)},
    **{draw.__name__: draw for draw in (diamond, pearl, crown)},
    **{draw.__name__: draw for draw in (moon, earth, planet, comet, rocket, wild)},
    "star": gold_star,
    "ruby": partial(
        _cut,
        rim=_corners(50, 26, 63, 13, 81, 14, 93, 30, 89, 52, 50, 91, 11, 52, 7, 30, 19, 14, 37, 13),
        tones=("#ffc2c8", "#ff5d70", "#e6193a", "#b00c2b", "#7a061e"),
    ),
    "emerald": partial(
        _cut,
        rim=_corners(68, 9, 81, 22, 81, 78, 68, 91, 32, 91, 19, 78, 19, 22, 32, 9),
        tones=("#c6ffdf", "#55e89f", "#14b86a", "#0a8a4e", "#055a34"),
    ),
    "sapphire": partial(
        _cut,
        rim=_corners(50, 7, 72, 32, 83, 59, 74, 82, 50, 93, 26, 82, 17, 59, 28, 32),
        tones=("#cfe4ff", "#6aa8ff", "#2a6cf0", "#1a48bd", "#102c80"),
    ),
}


def symbol(name: str) -> str:
    canvas = GlossyCanvas()
    SYMBOLS[name](canvas)
    return canvas.document(100, 100)
