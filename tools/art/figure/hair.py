"""Hair and beards, in the coordinates of the face."""

from dataclasses import dataclass

from tools.art.curves import Track, blend, brush, slivers, strands
from tools.art.geometry import Shape, circle, gather, path
from tools.art.motifs import spiral
from tools.art.style import INK
from tools.art.svg import Canvas


@dataclass(frozen=True)
class Tint:
    body: str
    dark: str
    light: str


SILVER = Tint("#dfe1e8", "#7c8196", "#ffffff")
BLOND = Tint("#eabf62", "#96621c", "#fbe7ab")
AUBURN = Tint("#b85a2b", "#5e2412", "#e39455")
BROWN = Tint("#7d4c2c", "#361d12", "#b57d4b")
RAVEN = Tint("#37344c", "#12101c", "#74779c")


@dataclass(frozen=True)
class Tress:
    """Hair that flows between two edges with equally many segments."""

    inner: str
    outer: str
    count: int

    def draw(self, canvas: Canvas, tint: Tint) -> None:
        inner, outer = path(self.inner), path(self.outer)
        gaps = self.count + 1
        shine = gather(blend(inner, outer, (n + 0.5) / gaps) for n in range(1, gaps, 3))
        outline = inner.joined(outer.reversed())
        canvas.draw(outline, tint.body)
        canvas.fill(slivers(shine, 1.5), tint.light)
        canvas.fill(slivers(strands(inner, outer, self.count), 0.9), tint.dark)


@dataclass(frozen=True)
class Curls:
    """Ringlets, each an x, a y and a radius; a negative radius winds the other way."""

    rings: tuple[tuple[float, float, float], ...]

    def draw(self, canvas: Canvas, tint: Tint) -> None:
        scrolls = Shape()
        for x, y, radius in self.rings:
            size = abs(radius)
            canvas.draw(circle(x, y, size), tint.body, INK, 0.9)
            scroll = spiral(size * 0.9).at(0, 0, 1, -40)
            scrolls += (scroll if radius > 0 else scroll.mirrored()).at(x, y)
        canvas.fill(slivers(scrolls, 1.1), tint.dark)


@dataclass(frozen=True)
class Whiskers:
    """Tapering locks along each contour: a moustache."""

    curves: str
    width: float

    def draw(self, canvas: Canvas, tint: Tint) -> None:
        curves, width = path(self.curves), self.width
        canvas.draw(
            brush(curves, width * 0.4, width, width * 0.9, width * 0.5, 0), tint.body, INK, 1
        )
        canvas.fill(slivers(curves, 0.8), tint.dark)


@dataclass(frozen=True)
class Braid:
    curve: str

    def draw(self, canvas: Canvas, tint: Tint) -> None:
        track = Track(path(self.curve))
        lobe = path("M-7 -6C0 -10 7 -4 8 2C1 4 -6 1 -7 -6Z")
        count = round(track.length / 5.2)
        shine = Shape()
        for step in range(count, -1, -1):
            side, pose = (-1) ** step, track.pose(step / count)
            canvas.draw(lobe.stretched(1, side).placed(*pose), tint.body, INK, 1)
            shine += path("M0 -5Q3 -4 5 -1").stretched(1, side).placed(*pose)
        canvas.fill(slivers(shine, 1.4), tint.light)


Lock = Tress | Curls | Whiskers | Braid


@dataclass(frozen=True)
class Hairdo:
    """Locks behind the neck and face, and locks over them."""

    behind: tuple[Lock, ...]
    before: tuple[Lock, ...]


_FAR_SIDE = Tress(
    "M-10 -24C-10 -10 -10 0 -10 10C-10 20 -10 28 -10 40",
    "M-27 -24C-34 -12 -35 0 -34 10C-33 20 -39 26 -37 36",
    6,
)
_NEAR_SIDE = Tress(
    "M15 -24C20 -14 23 -2 22 12C21 22 19 30 22 40",
    "M33 -24C40 -12 42 0 41 12C41 22 49 28 47 38",
    5,
)

PAGE = Hairdo(
    (_FAR_SIDE, Curls(((-31, 37, -7.5),))),
    (_NEAR_SIDE, Curls(((42, 38, 7.5), (28, 41, 8)))),
)
FLOWING = Hairdo(
    (_FAR_SIDE, Curls(((-37, 24, -6), (-34, 36, -7)))),
    (
        Tress(
            "M15 -24C21 -14 24 -6 22 6C20 18 28 24 26 34C25 42 30 48 38 49",
            "M33 -24C42 -16 39 -6 43 4C47 14 42 20 47 28C50 33 53 36 50 42",
            5,
        ),
        Curls(((43, 42, 8),)),
    ),
)
RINGLETS = Hairdo(
    (
        _FAR_SIDE,
        Curls(((-31, -12, -6), (-33, 0, -6), (-33, 12, -6), (-31, 24, -6.5), (-28, 35, -6))),
    ),
    (
        _NEAR_SIDE,
        Curls(((36, -12, 6.5), (39, 1, 7), (41, 15, 7), (43, 29, 7), (39, 41, 6.5))),
        Curls(((24, -14, 6), (27, -2, 6), (28, 10, 6), (29, 22, 6.5), (27, 35, 7))),
    ),
)
BOB = Hairdo(
    (),
    (
        Tress(
            "M-4 -24C2 -14 6 -4 5 10C4 20 3 28 7 38",
            "M31 -24C39 -12 40 0 38 12C37 22 46 28 43 36",
            8,
        ),
        Curls(((39, 36, 7), (26, 39, 7.5), (12, 38, 7.5))),
    ),
)
MANE = Hairdo(
    (),
    (
        Tress(
            "M-6 -24C2 -16 6 -8 4 2C2 12 10 16 9 24C8 34 14 42 24 43",
            "M31 -24C40 -16 36 -6 40 2C45 10 38 16 43 24C47 30 49 36 42 41",
            8,
        ),
        Curls(((40, 37, 7), (26, 40, 7.5))),
    ),
)

_FAR_SWEEP = Tress(
    "M-7 -23C-10 -15 -20 -14 -25 -5C-27 0 -26 4 -27 10",
    "M-5 -36C-18 -38 -30 -30 -33 -16C-35 -6 -35 4 -27 10",
    3,
)
_NEAR_SWEEP = Tress(
    "M-7 -23C-2 -14 14 -16 20 -5C23 1 23 8 25 16",
    "M-5 -36C14 -42 34 -32 38 -14C41 0 37 14 25 16",
    5,
)
_NAPE = Tress("M-26 -10C-30 10 -28 30 -24 56", "M34 -10C38 10 36 30 32 56", 8)

WAVES = Hairdo(
    (
        _NAPE,
        Tress(
            "M-20 -10C-20 4 -18 14 -17 26C-15 40 -22 46 -21 56C-20 64 -26 72 -34 74",
            "M-32 -18C-38 -4 -35 4 -38 16C-41 28 -35 34 -40 46C-45 58 -32 62 -34 74",
            4,
        ),
    ),
    (
        _FAR_SWEEP,
        Tress(
            "M-7 -23C-2 -14 14 -16 20 -5C26 6 21 18 21 28C21 42 32 46 28 58C26 66 29 74 37 78",
            "M-5 -36C14 -42 35 -32 38 -13C40 0 46 8 44 21C42 33 54 41 50 54C47 65 36 68 37 78",
            6,
        ),
    ),
)
BRAIDS = Hairdo(
    (Braid("M-27 4C-28 26 -25 46 -33 74"),),
    (Braid("M30 10C29 30 28 50 36 76"), _FAR_SWEEP, _NEAR_SWEEP),
)
SWEPT = Hairdo((), (_FAR_SWEEP, _NEAR_SWEEP))
COILED = Hairdo(
    (_NAPE, Curls(((-30, 14, -6.5), (-28, 26, -6.5), (-26, 38, -6.5), (-28, 50, -6)))),
    (
        _FAR_SWEEP,
        _NEAR_SWEEP,
        Curls(((40, 8, 6.5), (41, 21, 6.5), (40, 34, 6.5), (29, 17, 6.5))),
        Curls(((28, 30, 6.5), (29, 43, 6.5), (35, 54, 6))),
    ),
)

_DROOP = Whiskers("M-10 22.5C-2 22 4 27 11 36M-11 22.5C-17 22 -22 27 -25 35", 6.4)
_TWIRL = Whiskers("M-10 23C-2 22 2 32 15 23M-11 23C-17 22 -20 31 -30 23", 6.2)

FORKED_BEARD = (
    Tress(
        "M-26.5 12C-30 28 -31 42 -27 54C-25 61 -22 66 -24 74",
        "M-9 35C-9 40 -8 46 -7 52C-7 62 -15 70 -24 74",
        4,
    ),
    Tress("M-9 35C-9 40 -9 46 -8 52C-6 62 0 70 9 74", "M23 6C28 22 26 36 20 48C16 57 8 63 9 74", 7),
    _DROOP,
)
POINTED_BEARD = (
    Tress(
        "M-26.5 14C-29 30 -27 42 -22 52C-18 60 -14 64 -14 73",
        "M-9 35C-9 40 -8 46 -9 52C-9 60 -12 66 -14 73",
        3,
    ),
    Tress(
        "M-9 35C-9 40 -8 46 -9 52C-9 60 -12 66 -14 73",
        "M23 6C27 22 24 36 15 47C8 56 -4 64 -14 73",
        7,
    ),
    _TWIRL,
)
CURLED_BEARD = (
    Tress("M-26.5 12C-30 28 -30 40 -26 54", "M-9 35C-9 42 -9 50 -9 60", 4),
    Tress("M-9 35C-9 42 -9 50 -9 60", "M23 6C28 22 25 38 17 52", 7),
    Curls(((-23, 53, -6), (14, 51, 6), (-13, 59, -6.5), (5, 58, 6), (-4, 62, 6))),
    _TWIRL,
)
PROFILE_BEARD = (
    Tress(
        "M-25 34C-30 40 -32 48 -31 55C-30 61 -30 66 -35 71",
        "M8 4C14 20 14 36 4 49C-5 61 -20 70 -35 71",
        8,
    ),
    Whiskers("M-27.5 22.5C-19 21 -15 33 -3 28", 6.4),
)
MOUSTACHE = (Whiskers("M-10 22.5C-3 22 0 27 9 21M-11 22.5C-16 22 -18 26 -25 21", 3.6),)
PROFILE_MOUSTACHE = (Whiskers("M-27.5 22.4C-21 21.6 -17 28 -8 21", 3.8),)
