"""The Tartan back: a woven check, pinned with a silver thistle brooch."""

from collections.abc import Iterator

from tools.art.backs.frame import begin, draw_band, finish
from tools.art.geometry import Shape, box, circle, gather, path
from tools.art.motifs import DOT, PETAL, scallops
from tools.art.style import DULL_STEEL, GOLD, STEEL
from tools.art.svg import Canvas

PINE, NAVY, SOOT, SCARLET, CREAM = "#1f7a4c", "#1c3478", "#10161f", "#d42a30", "#f4ecd4"
SETT = ((54, SOOT), (46, PINE), (22, SOOT), (18, SCARLET), (6, NAVY), (2, CREAM))
"""The half widths of stripes laid one over another, on a navy ground."""
REPEAT = 128


def _stripes() -> Iterator[tuple[Shape, str]]:
    """Upright stripes that do not overlap and that cover the card."""
    sett = ((REPEAT // 2, GOLD), (REPEAT // 2 - 2, NAVY), *SETT)
    for (outer, colour), (inner, _) in zip(sett, (*sett[1:], (0, "")), strict=True):
        pair = box((outer - inner) / 2, 192).at((outer + inner) / 2, 0).paired()
        yield gather(pair.at(n * REPEAT, 0) for n in (-1, 0, 1)), colour


def _draw_brooch(canvas: Canvas) -> None:
    canvas.draw(scallops(20, 54, 4), STEEL, SOOT, 2.5)
    canvas.fill(DOT.at(0, -51, 2.4).spun(20), "#66748c")
    canvas.draw(circle(0, 0, 43), "#141f42", DULL_STEEL, 2.5)
    leaf = path(
        "M0 35Q2 20 12 17L13 9L19 12L22 2L27 6L36 -5L35 9L39 11L31 18L33 23L23 25L22 31Q10 28 0 35Z"
    )
    canvas.fill(leaf.paired().solid() + box(2, 14).at(0, 25), "#7cc496")
    for turns, colour in (((-40, -14, 14, 40), "#a455c8"), ((-27, 0, 27), "#dc9cf0")):
        tuft = gather(PETAL.stretched(0.55, 1).at(0, -4, 3.3, turn) for turn in turns)
        canvas.fill(tuft, colour)
    canvas.draw(path("M0 -11H7C7 -6 12 -4 12 3S6 14 0 14").symmetric(), STEEL, "#141f42")
    scales = path("M-6 -6L10 8M-11 0L2 13M1 -9L12 1").paired()
    canvas.line(scales, "#66748c", 1)


def tartan() -> str:
    canvas = begin(NAVY)
    for stripes, colour in _stripes():
        canvas.fill(stripes, colour)
    for stripes, colour in _stripes():
        canvas.veil(stripes.at(0, 2, 1, 90), colour, 0.5)
    draw_band(canvas, 6, "#8c1a24", GOLD)
    _draw_brooch(canvas.at(0, 2, 1.2))
    return finish(canvas)
