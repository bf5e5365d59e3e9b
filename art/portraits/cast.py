"""Who sits at the table, by the name of each portrait's file."""

from art.portraits import men, women
from art.portraits.clothes import trench_coat
from art.portraits.expression import Brows, Eyes
from art.portraits.head import Head
from art.portraits.headwear import fedora
from art.portraits.paint import DARK
from art.portraits.sitter import Sitter

STRANGER = Sitter(
    "#b89b68",
    Head("#54464e", nose_length=12, blush=0),
    DARK,
    Eyes("#b98a44", (0.85, 0.85), gaze=2),
    Brows(2.6, frown=2),
    front=((trench_coat, "#566079"), (fedora, "#3c4058")),
    tilt=-3,
    drop=4,
    shaded_to=-8,
)

CAST = {
    **{f"man-{number}": sitter for number, sitter in enumerate(men.PLAYERS, 1)},
    **{f"woman-{number}": sitter for number, sitter in enumerate(women.PLAYERS, 1)},
    "stranger": STRANGER,
}
