"""The backs of the chairs on each floor, as they stand behind someone at the table."""

from tools.art.curves import Track
from tools.art.geometry import box, circle, gather, path
from tools.art.motifs import star
from tools.art.portraits.paint import GOLD, half, light, shade, solid, strokes
from tools.art.svg import Canvas


def spindle_back(canvas: Canvas) -> None:
    wood = "#5c3016"
    solid(canvas, gather(box(4, 90).at(x, 150) for x in range(-54, 55, 27)), shade(wood, 0.15))
    solid(canvas, box(6.5, 104, 3).at(78, 138).paired(), wood)
    solid(canvas, circle(78, 28, 8.5).paired(), light(wood, 0.12))
    solid(canvas, half("M0 24Q40 24 73 42V76Q40 62 0 62"), light(wood, 0.08))
    strokes(canvas, "M-64 46Q0 18 64 46M-60 60Q0 40 60 60", light(wood, 0.3), 1.8)


def shell_back(canvas: Canvas) -> None:
    velvet = "#9c2448"
    for turn in (27, 16.5, 5.5):
        for side in (-1, 1):
            flute = canvas.at(side * turn * 1.6, 238, turn=side * turn * 0.35)
            height = 222 - turn**2 / 22
            outline = half(f"M0 {-height}C14 {-height} 19 {14 - height} 18 {26 - height}L12 0H0")
            flute.draw(outline, shade(velvet, turn / 110), shade(GOLD, 0.25), 1.8)
            strokes(flute, f"M-5 {12 - height}Q-8 {50 - height} -3 -70", light(velvet, 0.2), 4)


def gilt_oval(canvas: Canvas) -> None:
    back = half("M0 18C44 18 84 34 84 84C84 140 66 170 62 240H0")
    solid(canvas, back, GOLD)
    cushion = half("M0 27C40 27 75 40 75 84C75 140 58 170 54 240H0")
    canvas.draw(cushion, "#d8d4ec", shade(GOLD, 0.4), 1.2)
    studs = [(x, y) for y in (56, 104, 152) for x in (-44, 0, 44)]
    studs += [(x, y) for y in (80, 128) for x in (-22, 22)]
    canvas.fill(gather(star(4, 7, 2).at(x, y) for x, y in studs), "#9a96c0")
    solid(canvas, star(6, 11, 6).at(0, 18), light(GOLD, 0.2), 0.8)


def throne(canvas: Canvas) -> None:
    solid(canvas, half("M0 -70C50 -70 70 -40 92 -34L84 240H0"), GOLD)
    cushion = half("M0 -57C46 -57 62 -30 79 -24L72 240H0")
    canvas.draw(cushion, "#173f7c", shade(GOLD, 0.4), 1.4)
    rays = gather(path("M-3 -40L0 -128L3 -40Z").at(0, 80, turn=turn) for turn in range(-32, 33, 8))
    canvas.fill(rays, shade(GOLD, 0.25))
    canvas.fill(Track(path("M86 -20L78 236")).row(box(4, 2.6, 1), 14).paired(), "#2fc4c0")
    solid(canvas, circle(90, -42, 10).paired(), light(GOLD, 0.15))
