"""The twelve court figures: their faces, dress and attributes."""

from collections.abc import Callable
from dataclasses import dataclass

from tools.art.figure import attributes, faces, hair, headwear, trims, weaves
from tools.art.figure.headwear import Crown
from tools.art.figure.robes import Robe, doublet, draw_standing_collar, draw_veil, gown, mantle
from tools.art.motifs import CROSS, DOT, FLEUR, LOZENGE, PETAL, QUATREFOIL, SPARK, TREFOIL
from tools.art.pips import pip
from tools.art.style import Palette
from tools.art.svg import Canvas

Part = Callable[[Canvas, Palette], None]

BLUE, GREEN, HAZEL = "#4a7cb4", "#4b8a68", "#8a5a2c"


@dataclass(frozen=True)
class Court:
    """One figure. It looks to the left and holds its attribute on the right unless told."""

    face: faces.Features
    eyes: str
    tint: hair.Tint
    hairdo: hair.Hairdo
    headwear: Part
    robe: Robe
    attribute: Part
    beard: tuple[hair.Lock, ...] = ()
    drape: Part | None = None
    token: Part | None = None
    looks_right: bool = False
    holds_left: bool = False
    tilt: float = 0


CAST = {
    "Ks": Court(
        faces.ELDER,
        BLUE,
        hair.SILVER,
        hair.FLOWING,
        Crown(5, 28, 37, FLEUR.at(0, -5, 1.15), cap=True),
        Robe(mantle, FLEUR.at(0, 0, 0.85), trims.ermine, trims.scrolls, weaves.QUILTING),
        attributes.sword,
        hair.FORKED_BEARD,
        looks_right=True,
        holds_left=True,
    ),
    "Kh": Court(
        faces.ELDER,
        HAZEL,
        hair.BLOND,
        hair.PAGE,
        headwear.imperial_crown,
        Robe(mantle, pip("h").at(0, 0, 0.1), trims.ermine, trims.laurel, weaves.CHEVRONS),
        attributes.sword,
        hair.CURLED_BEARD,
    ),
    "Kc": Court(
        faces.ELDER,
        GREEN,
        hair.BROWN,
        hair.RINGLETS,
        Crown(5, 29, 38, TREFOIL.at(0, -4, 1.25), cap=True),
        Robe(mantle, TREFOIL.at(0, 0, 0.9), trims.ermine, trims.teeth, weaves.FLAMES),
        attributes.sceptre,
        hair.POINTED_BEARD,
        token=attributes.orb,
    ),
    "Kd": Court(
        faces.PROFILE,
        BLUE,
        hair.SILVER,
        hair.MANE,
        Crown(5, 30, 39, CROSS.at(0, -3, 1.1), cap=True),
        Robe(mantle, SPARK.at(0, 0, 1.2), trims.ermine, trims.flowers, weaves.CHEQUER),
        attributes.axe,
        hair.PROFILE_BEARD,
    ),
    "Qs": Court(
        faces.LADY,
        BLUE,
        hair.RAVEN,
        hair.SWEPT,
        Crown(5, 32, 35, LOZENGE.at(0, -2, 0.9), peak=7, pearled=True),
        Robe(gown, SPARK, trims.scrolls, trims.pearls, weaves.PLEATS),
        attributes.wand,
        drape=draw_standing_collar,
        looks_right=True,
        tilt=2,
    ),
    "Qh": Court(
        faces.LADY,
        BLUE,
        hair.BLOND,
        hair.WAVES,
        Crown(5, 30, 35, pip("h").at(0, -3, 0.1), peak=6),
        Robe(gown, QUATREFOIL, trims.pearls, trims.scrolls, weaves.QUILTING),
        attributes.rose,
        drape=draw_veil,
        tilt=-4,
    ),
    "Qc": Court(
        faces.LADY,
        GREEN,
        hair.AUBURN,
        hair.BRAIDS,
        Crown(7, 31, 35, DOT.at(0, -1, 3), peak=8, pearled=True),
        Robe(gown, TREFOIL.at(0, 0, 0.8), trims.flowers, trims.laurel, weaves.PLEATS),
        attributes.lily,
        drape=draw_veil,
        tilt=-3,
    ),
    "Qd": Court(
        faces.LADY,
        HAZEL,
        hair.BROWN,
        hair.COILED,
        Crown(3, 27, 33, FLEUR.at(0, -5, 1.2), peak=4, cap=True),
        Robe(gown, FLEUR.at(0, 0, 0.75), trims.jewels, trims.teeth, weaves.HARLEQUIN),
        attributes.tulip,
        drape=draw_standing_collar,
        looks_right=True,
        tilt=-3,
    ),
    "Js": Court(
        faces.PROFILE,
        HAZEL,
        hair.BROWN,
        hair.BOB,
        headwear.helmet,
        Robe(doublet, CROSS.at(0, 0, 0.8), trims.flowers, trims.scrolls, weaves.CHEVRONS),
        attributes.halberd,
        hair.PROFILE_MOUSTACHE,
        looks_right=True,
    ),
    "Jh": Court(
        faces.PROFILE,
        BLUE,
        hair.BLOND,
        hair.MANE,
        headwear.toque,
        Robe(doublet, PETAL.at(0, 5), trims.laurel, trims.teeth, weaves.BARS),
        attributes.bough,
        holds_left=True,
    ),
    "Jc": Court(
        faces.YOUTH,
        GREEN,
        hair.BLOND,
        hair.PAGE,
        headwear.hunting_cap,
        Robe(doublet, QUATREFOIL, trims.teeth, trims.jewels, weaves.CHEQUER),
        attributes.arrow,
        looks_right=True,
    ),
    "Jd": Court(
        faces.YOUTH,
        HAZEL,
        hair.AUBURN,
        hair.RINGLETS,
        headwear.beret,
        Robe(doublet, LOZENGE, trims.scrolls, trims.pearls, weaves.HARLEQUIN),
        attributes.lance,
        hair.MOUSTACHE,
        looks_right=True,
    ),
}
