"""The players' portraits, by the name of each one's file."""

from tools.art.portraits import men, women
from tools.art.portraits.clothes import trench_coat
from tools.art.portraits.expression import Brows, Eyes, Mouth
from tools.art.portraits.head import Head
from tools.art.portraits.headwear import fedora
from tools.art.portraits.paint import DARK
from tools.art.portraits.portrait import Portrait
from tools.art.portraits.trinkets import domino

STRANGER = Portrait(
    "#c2a56e",
    Head("#c79a78", jaw=20, chin=47, nose_width=6, nose_length=17, blush=0.1),
    DARK,
    Eyes("#d9a441", (0.8, 0.8), gaze=2, lid=DARK),
    Brows(2.6, frown=2),
    Mouth(10, 0.5, smirk=3.2),
    on_skin=((domino, DARK),),
    front=((trench_coat, "#566079"), (fedora, "#3c4058")),
    drop=4,
    shaded_to=-12,
)

CAST = {
    **{f"man-{number}": portrait for number, portrait in enumerate(men.PLAYERS, 1)},
    **{f"woman-{number}": portrait for number, portrait in enumerate(women.PLAYERS, 1)},
    "stranger": STRANGER,
}
