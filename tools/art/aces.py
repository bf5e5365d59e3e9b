"""The aces: a large pip in a gold ring, and an ornamented Ace of Spades."""

from tools.art.filigree import garland, scroll
from tools.art.geometry import circle, path, polar
from tools.art.motifs import DOT, FLEUR, LOZENGE, PETAL, SPARK
from tools.art.pips import pip
from tools.art.style import BRASS, GOLD, PAPER, Palette
from tools.art.svg import Canvas


def _draw_great_spade(canvas: Canvas, palette: Palette) -> None:
    canvas.fill(garland(path("M10 122C56 120 98 88 106 30"), 1.9).paired(), BRASS)
    canvas.fill(LOZENGE.at(0, 122, 1.5), palette.pip)
    crown = path("M0 -25L7 -11L14 -19L17 -8L26 -15L19 4Q10 1.5 0 1.5").symmetric()
    pearls = circle(0, -28, 3) + (circle(14.5, -22, 2.4) + circle(28, -17, 2.4)).paired()
    band = path("M0 4Q10 4 18.4 6.5L17.4 10.5Q9 8 0 8").symmetric()
    canvas.fill((crown + pearls + band).at(0, -128), BRASS)
    canvas.fill(pip("s").at(0, -2, 2.1), palette.pip)
    inset = path("M0 -92C28 -50 85 -24 85 21C85 45 69 60 50 60C30 60 12 46 0 20").symmetric()
    canvas.line(inset, GOLD, 1.6)
    tendrils = scroll().at(5, 13, 1.12, 50) + scroll().at(1, -6, 0.66, -2)
    canvas.fill(tendrils.paired() + PETAL.stretched(0.6, 1).at(0, 20, 3).solid(), GOLD)
    canvas.fill(FLEUR.at(0, -60, 1.7) + SPARK.at(0, 88, 1.7), PAPER)


def draw_ace(canvas: Canvas, suit: str, palette: Palette) -> None:
    if suit == "s":
        _draw_great_spade(canvas, palette)
        return
    canvas.draw(circle(0, 0, 94), PAPER, BRASS, 2)
    canvas.draw(circle(0, 0, 89), palette.wash, BRASS, 0.9)
    finial = FLEUR.at(0, -111, 2.2) + DOT.at(0, 0, 2.6).placed(polar(103, -78)).paired()
    canvas.fill(finial.spun(2), BRASS)
    canvas.fill(
        pip(suit).at(0, {"h": 7, "c": -5}.get(suit, 0), 1.4 if suit == "d" else 1.26), palette.pip
    )
