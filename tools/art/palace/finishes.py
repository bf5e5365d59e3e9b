"""The metals, woods and lights that the scenes share."""

from tools.art.palace.canvas import Gradient, across, down, outward, slant
from tools.art.portraits.paint import mix

GILT = "#e2b356"
BRONZE = "#6b4212"
LAMPLIGHT = "#ffc466"
IVORY = "#fbf2dc"
SOOT = "#120806"
CRIMSON = "#a81c2a"

GOLD = slant("#fff2b8", "#e8b84e", "#a86e22", "#e6bc5c")
GOLD_ROD = across("#7a4c16", "#ffeeb0", "#dba540", "#9a6420", "#5c380e")
GOLD_RAIL = down("#fff0b4", "#dba540", "#6b4212")
SILVER_ROD = across("#55627a", "#ffffff", "#c4cedc", "#58647c", "#dde5f0", "#6a768c")
WOOD = down("#7d4622", "#4a2512")
DARK_WOOD = down("#48230f", "#2a130a")
WOOD_RAIL = down("#b0703a", "#6e3a1a", "#34180b")
FROSTED = outward("#fffdf0", "#ffe6a8", "#f0a040", reach=0.62)


def lit(colour: str, share: float = 0.25) -> str:
    return mix(colour, "#fff6e0", share)


def dim(colour: str, share: float = 0.4) -> str:
    return mix(colour, "#08040c", share)


def rounded(colour: str) -> Gradient:
    """An upright cylinder, lit from the left."""
    return across(dim(colour, 0.35), lit(colour, 0.18), colour, dim(colour, 0.3), dim(colour, 0.6))


def domed(colour: str) -> Gradient:
    return outward(lit(colour, 0.45), colour, dim(colour, 0.55), x=0.36, y=0.3, reach=0.8)


def fading(colour: str) -> Gradient:
    return down(colour, f"{colour} 0.35", f"{colour} 0")
