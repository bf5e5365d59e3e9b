"""The eight men."""

from tools.art.portraits import clothes, hair, headwear, trinkets, whiskers
from tools.art.portraits.expression import Brows, Eyes, Mouth
from tools.art.portraits.head import Head
from tools.art.portraits.paint import COAL, CREAM, GOLD, RED
from tools.art.portraits.portrait import Portrait

_BLACK, _BROWN, _GREY, _WHITE, _GINGER = "#28202b", "#43291f", "#cbc6c4", "#f0ece4", "#a9502a"

GAMBLER = Portrait(
    "#9c4f4c",
    Head("#e6b088", cheek=32, jaw=19, chin=52, nose_length=19, age=1),
    _BROWN,
    Eyes("#4d7a58", (0.62, 0.78), gaze=-2),
    Brows(lift=(-1, 2.5), frown=2),
    Mouth(10, 0, smirk=3),
    clothes=((clothes.shirt, CREAM), (clothes.cravat, GOLD), (clothes.jacket, COAL)),
    on_skin=((hair.sideburns, _BROWN), (whiskers.goatee, _BROWN)),
    front=((whiskers.handlebar, _BROWN), (headwear.planter, "#f0e2c2")),
    tilt=-5,
    drop=4,
    shaded_to=-17,
)
SKIPPER = Portrait(
    "#5f8ca3",
    Head("#e5a382", cheek=36, jaw=28, chin=54, nose_width=8.5, age=2, blush=0.45),
    _WHITE,
    Eyes("#3f7ba6", (0.8, 0.5)),
    Brows(5.4, (0, -1.5), 1),
    Mouth(9, 1),
    clothes=((clothes.roll_neck, "#d9c9a6"), (clothes.jacket, "#26395f")),
    on_skin=((whiskers.sea_beard, _WHITE),),
    front=((trinkets.pipe, "#7c4226"), (whiskers.walrus, _WHITE), (headwear.peaked_cap, "#26395f")),
    tilt=3,
    shaded_to=-12,
)
PROFESSOR = Portrait(
    "#bd9d60",
    Head("#8f5a3a", cheek=33, jaw=21, chin=53, nose_width=8, age=2, blush=0.1),
    _GREY,
    Eyes(opening=(0.85, 0.95), gaze=1.5),
    Brows(4, (2, 4.5), -2),
    Mouth(9, 2),
    clothes=((clothes.shirt, "#d5e2ea"), (clothes.jacket, "#5f6642"), (clothes.bow_tie, RED)),
    front=((hair.tufts, _GREY), (whiskers.walrus, _GREY), (trinkets.round_glasses, GOLD)),
    tilt=4,
    drop=-4,
    shaded_to=-46,
)
CABBIE = Portrait(
    "#6f9b98",
    Head("#f6cdac", jaw=20, chin=50, neck=15, nose_width=6.5, nose_length=17, freckled=True),
    "#8c3f20",
    Eyes("#4f8a5a", (0.9, 0.9), gaze=1.5),
    Brows(3.8, (0, 1), -1),
    Mouth(12, 2, smirk=1.5, parted=5),
    on_skin=((whiskers.short_beard, _GINGER),),
    clothes=((clothes.shirt, "#e9dcc0"), (clothes.braces, "#8c3030")),
    front=(
        (whiskers.trim_moustache, _GINGER),
        (hair.tousled, _GINGER),
        (headwear.flat_cap, "#565c6c"),
    ),
    tilt=-7,
    drop=2,
    shaded_to=-17,
)
PRIZEFIGHTER = Portrait(
    "#c4805a",
    Head("#7e4d33", cheek=35, jaw=25, chin=52, neck=21, nose_width=8.5, nose_length=17, blush=0.1),
    "#1c141c",
    Eyes(opening=(0.78, 0.78)),
    Brows(4.2, (0, 2)),
    Mouth(13, 3, smirk=1.5, parted=4),
    clothes=((clothes.roll_neck, "#e8dabb"), (clothes.jacket, "#27606a")),
    front=((hair.high_top, _BLACK), (whiskers.pencil, _BLACK)),
    tilt=2,
    shaded_to=-29,
)
SURGEON = Portrait(
    "#7783ad",
    Head("#bd8455", chin=52, nose_length=19, age=1, blush=0.12),
    _BLACK,
    Eyes(opening=(0.78, 0.78), gaze=-1),
    Brows(4.2, frown=0.5),
    Mouth(10, 2.5),
    clothes=((clothes.shirt, CREAM), (clothes.necktie, "#d9902e"), (clothes.jacket, "#3a3f56")),
    on_skin=((whiskers.groomed_beard, _BLACK),),
    front=((whiskers.handlebar, _BLACK), (headwear.turban, "#a52f42")),
    tilt=-2,
    drop=2,
)
CROONER = Portrait(
    "#8d6a94",
    Head("#e9bd90", cheek=33, jaw=21, chin=50, neck=15, nose_width=6.5, blush=0.14),
    _BLACK,
    Eyes("#42291f", (0.76, 0), gaze=1),
    Brows(4, (2.5, -1), 1),
    Mouth(11, 1.5, smirk=3.5, parted=2.5),
    clothes=(
        (clothes.shirt, "#fffaf0"),
        (clothes.jacket, "#eee2ca"),
        (clothes.bow_tie, COAL),
        (trinkets.buttonhole, RED),
    ),
    front=((hair.quiff, _BLACK),),
    tilt=6,
    shaded_to=-27,
)
BANKER = Portrait(
    "#94a07c",
    Head("#f0bb9e", cheek=38, jaw=30, chin=54, neck=22, nose_width=8, age=1, blush=0.42),
    "#72665f",
    Eyes("#56708c", (0.52, 1), gaze=-0.5),
    Brows(4.6, (-2, 4), 2),
    Mouth(9, -2),
    clothes=((clothes.shirt, CREAM), (clothes.cravat, "#6c3a78"), (clothes.jacket, "#4a4452")),
    on_skin=((whiskers.mutton_chops, "#d8d0c6"),),
    front=((trinkets.monocle, GOLD), (headwear.top_hat, COAL)),
    tilt=-3,
    drop=9,
    shaded_to=-19,
)

PLAYERS = (GAMBLER, SKIPPER, PROFESSOR, CABBIE, PRIZEFIGHTER, SURGEON, CROONER, BANKER)
