"""Tables, chips, drapes and plants. Each stands on the origin, unless it hangs from it."""

from tools.art.curves import Track
from tools.art.geometry import Shape, box, circle, ellipse, gather, path
from tools.art.palace.canvas import Paint, SceneCanvas, across, down, outward, post, rect, rule
from tools.art.palace.finishes import (
    BRONZE,
    CRIMSON,
    GILT,
    GOLD,
    GOLD_ROD,
    IVORY,
    dim,
    domed,
    lit,
    rounded,
)
from tools.art.pips import pip
from tools.art.portraits.paint import half

CHIPS = ("#c22c34", "#2456a8", "#23232c", "#1d8a52")
CUP = half("M0 -100H34C34 -66 24 -50 7 -44C4 -34 4 -24 9 -16L22 -10V0H0")
CUP_HANDLES = path("M32 -90C62 -98 56 -58 20 -54").paired()
CROWN = half("M0 -46L17 -12L36 -34L42 -6L62 -22L48 26H0")


def chips(canvas: SceneCanvas, colour: str, count: int) -> None:
    top = -6 * count
    canvas.fill(ellipse(4, 2, 24, 8), "#000", 0.3)
    canvas.fill(f"M-20 {top}V0C-20 9 20 9 20 0V{top}", rounded(colour))
    marks = (
        rect(x + index * 5 % 7, 0.6 - 6 * index - abs(x + 5) / 7, 4.5, 4.6)
        for index in range(count)
        for x in (-18, -5, 8)
    )
    canvas.fill(gather(marks), IVORY, 0.85)
    canvas.fill(ellipse(0, top, 20, 7), lit(colour, 0.2))
    canvas.line(ellipse(0, top, 12, 4), IVORY, 1.6, 0.8)


def hoard(canvas: SceneCanvas, *counts: int) -> None:
    for index, count in enumerate(counts):
        chips(canvas.at(index * 33, index % 2 * 12 + index), CHIPS[(index + counts[0]) % 4], count)


def card(canvas: SceneCanvas, suit: str) -> None:
    canvas.draw(box(25, 35, 4), IVORY, "#8a7a66", 1)
    ink = CRIMSON if suit in "dh" else "#1c1620"
    canvas.fill(pip(suit).at(0, 0, 0.3) + pip(suit).at(-16, -25, 0.11), ink)


def fan(canvas: SceneCanvas, suits: str) -> None:
    for index, suit in enumerate(suits):
        card(canvas.at(0, 60, 1, 20 * (index - (len(suits) - 1) / 2)).at(0, -60), suit)


def chair(canvas: SceneCanvas, cloth: str, frame: Paint) -> None:
    canvas.fill(rect(-38, -130, 8, 130).paired(), frame)
    canvas.draw(half("M0 -222C34 -222 48 -208 46 -184L38 -110H0"), domed(cloth), frame, 7)
    buttons = ((-16, -192), (16, -192), (0, -172), (-16, -152), (16, -152))
    canvas.fill(gather(circle(x, y, 2.4) for x, y in buttons), dim(cloth, 0.6))
    canvas.fill(post(0, -92, 92, -72, 9), down(cloth, dim(cloth, 0.6)))


def table(canvas: SceneCanvas, felt: str, rail: str, cloth: str = "", frame: Paint = GILT) -> None:
    """A card table with a game on it, and chairs behind it if they are given a cloth."""
    canvas.glow(0, -4, 250, 50, "#000", 0.9)
    for x, y in ((-135, -14), (0, -30), (135, -14)) if cloth else ():
        chair(canvas.at(x, y, 0.95), cloth, frame)
    foot = half("M0 -100H26C14 -70 40 -56 22 -34C50 -26 78 -18 86 4H62Q30 -10 0 -8")
    canvas.fill(foot, rounded(dim(rail, 0.4)))
    canvas.fill("M-198 -126V-110C-198 -40 198 -40 198 -110V-126", rounded(dim(rail, 0.3)))
    canvas.line("M-197 -108C-194 -42 194 -42 197 -108", GILT, 2, 0.7)
    canvas.fill(ellipse(0, -128, 202, 54), down(rail, lit(rail, 0.16), rail))
    canvas.draw(ellipse(0, -130, 178, 42), outward(lit(felt, 0.22), felt, dim(felt)), dim(rail), 2)
    canvas.line(ellipse(0, -130, 128, 27), GILT, 1.2, 0.6)
    for index, suit in enumerate("shcd"):
        card(canvas.at(index * 28 - 42, -133, 0.48).squashed(0.48), suit)
    fan(canvas.at(10, -104, 0.5).squashed(0.4), "sh")
    hoard(canvas.at(-135, -128, 0.5), 5, 8, 3)
    hoard(canvas.at(98, -126, 0.5), 7, 4, 2)


def drape(canvas: SceneCanvas, width: float, height: float, colour: str, folds: int = 5) -> None:
    """A curtain that hangs to the right of the origin, tied back to the left."""
    waist = height * 0.64

    def edge(share: float) -> Shape:
        top, tie, hem = width * share, width * share * 0.3, width * share * 0.46
        return path(
            f"M{top} 0C{top} {waist * 0.5} {top * 0.66} {waist * 0.86} {tie} {waist}"
            f"C{hem} {waist * 1.15} {hem} {height * 0.9} {hem} {height}"
        )

    canvas.fill(edge(1.07).joined(edge(0).reversed()), "#000", 0.3)
    for fold in range(folds, 0, -1):
        for start, end, tone in (
            (1, 0, -0.55),
            (0.84, 0.12, -0.25),
            (0.7, 0.26, 0),
            (0.56, 0.4, 0.1),
        ):
            band = edge((fold - start) / folds).joined(edge((fold - end) / folds).reversed())
            canvas.fill(band, dim(colour, -tone) if tone < 0 else lit(colour, tone))
    tie = canvas.at(0, waist, width / 100)
    tie.line("M0 -6Q18 6 32 -1", GILT, 3)
    tassel = tie.at(20, 2, min(1, 200 / width))
    tassel.line("M0 0V20", GILT, 1.6)
    tassel.fill(half("M0 16Q5 18 3 24L6 42H0"), GOLD_ROD)


def swags(canvas: SceneCanvas, width: float, drop: float, count: int, colour: str) -> None:
    """A fringed pelmet that hangs to the right of the origin."""
    span = width / count
    for index in range(count):
        view = canvas.at(span * (index + 0.5), 0)
        for share in (1, 0.76, 0.52, 0.28):
            low, side = drop * share * 1.33, span * (0.25 + share * 0.33)
            curve = f"M{-side} 0C{-side * 0.7} {low} {side * 0.7} {low} {side} 0"
            if share == 1:
                view.line(curve, GILT, drop / 9)
            view.fill(curve, down(dim(colour, 0.7), dim(colour, 0.45), colour))


def palm(canvas: SceneCanvas, leaf: str, pot: Paint = GOLD_ROD) -> None:
    canvas.glow(0, 0, 70, 14, "#000", 0.9)
    reaches = ((-40, -300), (50, -285), (-105, -235), (112, -222), (-128, -140), (126, -128))
    for index, (x, y) in enumerate((*reaches, (-52, -190), (44, -176))):
        stem = path(f"M0 -70C{x * 0.1} {y * 0.7 - 30} {x * 0.45} {y - 45} {x} {y}")
        track, tone = Track(stem), dim(leaf, 0.55 - index * 5 % 8 * 0.07)
        blade = path("M0 0Q14 12 30 34Q4 20 -6 0Z")
        pair = blade + blade.stretched(1, -1).reversed()
        poses = (track.pose(0.3 + step * 0.07) for step in range(11))
        leaves = (
            pair.placed(at, way * (1.1 - step * 0.055)) for step, (at, way) in enumerate(poses)
        )
        canvas.fill(gather(leaves), tone)
        canvas.line(stem, lit(tone, 0.12), 2)
    canvas.fill(half("M0 -84H40V-74H34C42 -44 30 -24 14 -14L26 -6V0H0"), pot)
    canvas.line("M-34 -73H34M-14 -14H14", "#000", 2, 0.35)


def ropes(canvas: SceneCanvas, colour: str, *posts: tuple[float, float, float]) -> None:
    """Stanchions at each x, y and scale, with a cord from each to the next."""
    last = None
    for x, y, scale in posts:
        top = y - 88 * scale
        if last:
            cord = f"M{last[0]} {last[1]}Q{(last[0] + x) / 2} {top + 60 * scale} {x} {top}"
            canvas.line(cord, dim(colour, 0.35), 8 * scale)
            canvas.at(0, -1.5).line(cord, lit(colour, 0.08), 4 * scale)
        last = x, top
    for x, y, scale in posts:
        view = canvas.at(x, y, scale)
        view.glow(0, 2, 36, 10, "#000", 0.8)
        view.fill(half("M0 -98H7V-90H4V-14Q6 -6 20 -3V2Q10 6 0 6"), GOLD_ROD)
        view.fill(circle(0, -105, 9), domed(GILT))


def cup(canvas: SceneCanvas) -> None:
    canvas.line(CUP_HANDLES, GILT, 6)
    canvas.draw(CUP, GOLD_ROD, BRONZE, 1.5)


def bottle(canvas: SceneCanvas, colour: str) -> None:
    canvas.fill(half("M0 -84H5V-60C6 -52 15 -52 15 -42V0H0"), rounded(colour))
    canvas.fill(post(0, -36, 30, -14), across("#a8926a", IVORY, "#8a7452"))
    canvas.fill(post(0, -88, 11, -78), GOLD)


def dial(canvas: SceneCanvas, pointing: float, face: Paint = IVORY) -> None:
    """An elevator's half-round indicator, 100 wide, with a lamp for each floor."""
    canvas.draw("M-50 0C-50 -66 50 -66 50 0Z", face, GILT, 6)
    for turn in range(-75, 76, 15):
        canvas.at(0, -2, 1, turn).line(rule(0, -43, 0, -39), BRONZE, 1.2)
    for turn in (-55, 0, 55):
        lamp = "#e8402c" if turn == pointing else BRONZE
        canvas.at(0, -2, 1, turn).fill(circle(0, -32, 4.5), lamp)
    canvas.at(0, -4, 1, pointing).fill("M-4 2L0 -28L4 2Z", "#24140c")
    canvas.draw(circle(0, -4, 5), GOLD, BRONZE, 1)
