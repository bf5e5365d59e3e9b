"""The Alpine back: a snowy peak at dusk, above a lake and firs."""

from tools.art.backs.frame import begin, draw_band, finish
from tools.art.curves import slivers
from tools.art.geometry import Shape, box, circle, gather, path
from tools.art.motifs import SPARK
from tools.art.svg import Canvas

SKY = ("#35286c", "#543484", "#7e4294", "#b0549a", "#e0749a", "#f8a498", "#fdd0a4")
SNOW, BLUE_SNOW, ROCK, SHADE, FIR = "#fff2ec", "#b8ace0", "#7e64ac", "#4c3c88", "#1c1840"
SHORE = 84
STARS = ((-96, -148, 1.5), (-52, -124, 0.9), (-14, -154, 1.1), (-104, -98, 0.9), (22, -126, 0.8))


def _draw_peak(canvas: Canvas) -> None:
    """The summit is at the origin, lit from the right."""
    canvas.fill(path("M0 0L22 30L32 34L62 82L74 86L130 170H-130L-66 76L-52 70L-24 24Z"), ROCK)
    canvas.fill(path("M0 0L-4 34L10 58L-2 92L20 130L8 170H-130L-66 76L-52 70L-24 24Z"), SHADE)
    canvas.fill(path("M0 0L22 30L32 34L56 72L38 62L40 88L22 66L14 84L10 58L-4 34Z"), SNOW)
    canvas.fill(path("M0 0L-4 34L10 58L14 84L-4 64L-18 88L-24 58L-50 74L-52 70L-24 24Z"), BLUE_SNOW)


def _fir() -> Shape:
    """A hundred units tall, standing on the origin."""
    return path(
        "M0 -100Q4 -86 11 -76L6 -77Q10 -64 17 -56L10 -57Q15 -43 23 -35L14 -36Q20 -20 29 -12"
        "L3 -13V4H0"
    ).symmetric()


def _draw_lake(canvas: Canvas) -> None:
    for step, colour in enumerate(SKY[-2:1:-1]):
        canvas.fill(box(134, 30).at(0, SHORE + 30 + step * 22), colour)
    canvas.fill(path("M-134 84H134V92L86 112L52 100L-8 156L-60 100L-92 110L-134 92Z"), ROCK)
    canvas.fill(path("M-8 156L-32 130L-18 133L-10 125L0 134L18 132Z"), BLUE_SNOW)
    glints = path("M-50 98Q-20 99 10 98M0 112Q26 113 52 112M-66 121Q-40 122 -14 121")
    canvas.fill(slivers(glints + path("M16 144Q36 145 56 144"), 2.6), SKY[-1])
    wood = gather(_fir().at(x, SHORE, 0.17 + x * x % 7 / 60) for x in range(-130, 131, 11))
    canvas.fill(wood + box(134, 3).at(0, SHORE - 1).solid(), SKY[0])


def alpine() -> str:
    canvas = begin(SKY[0])
    for step, colour in enumerate(SKY[1:]):
        edge = path("M-136 0C-80 -14 -50 10 10 0S90 -10 136 2V110H-136Z")
        canvas.fill(edge.at(0, -134 + 28 * step), colour)
    canvas.fill(gather(SPARK.at(*place) for place in STARS), SNOW)
    canvas.glow(circle(72, -122, 50), SNOW, 0.4)
    canvas.fill(circle(72, -122, 21), SNOW)
    canvas.fill(circle(65, -127, 4.5) + circle(78, -114, 3.4) + circle(79, -130, 2.2), "#ecd8e4")
    for place in ((-92, -16, 0.62), (86, -24, 0.66), (-8, -84, 1)):
        _draw_peak(canvas.at(*place))
    _draw_lake(canvas)
    trees = ((-108, 172, 1.4), (-72, 178, 0.85), (110, 174, 1.15), (78, 182, 0.74))
    canvas.fill(gather(_fir().at(*place) for place in trees), FIR)
    canvas.fill(path("M-134 144Q-80 152 -20 172Q40 174 70 164L134 146V184H-134Z"), FIR)
    draw_band(canvas, 6, FIR, SKY[-2])
    return finish(canvas)
