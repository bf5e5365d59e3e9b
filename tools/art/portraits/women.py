"""The eight women."""

from dataclasses import replace

from tools.art.portraits import clothes, hair, headwear, trinkets
from tools.art.portraits.expression import Brows, Eyes, Mouth
from tools.art.portraits.head import Head
from tools.art.portraits.paint import COAL, CREAM, DARK, GOLD, RED
from tools.art.portraits.portrait import Portrait

_BLACK, _SILVER, _AUBURN, _BLONDE = "#271d28", "#dddae2", "#bd4c26", "#ecca74"
_HEAD = Head(CREAM, cheek=33, jaw=18, chin=46, neck=12, nose_width=5.5, nose_length=16, blush=0.3)

SINGER = Portrait(
    "#c79a52",
    replace(_HEAD, skin="#8d5536", nose_width=6.8, blush=0.22),
    DARK,
    Eyes(opening=(0.7, 0.7), gaze=-1.5, lashes=True, lid="#6b3f6c"),
    Brows(2.4, (2, 2)),
    Mouth(11, 2.6, parted=3, lipstick="#a02840"),
    behind=((hair.cloud_behind, _BLACK),),
    clothes=((clothes.gown, "#1f7880"),),
    front=((hair.hairline, _BLACK), (trinkets.blossom, CREAM), (trinkets.hoops, GOLD)),
    tilt=6,
    drop=5,
    shaded_to=-29,
)
DOWAGER = Portrait(
    "#80709f",
    replace(_HEAD, skin="#f1cab2", cheek=31, jaw=16, chin=49, nose_length=19, age=2),
    "#857c88",
    Eyes("#56809c", (0.6, 0.7), gaze=2.2),
    Brows(2.4, (0, 4), 1.5),
    Mouth(9.5, 0.8, smirk=2.6, lipstick="#b04860"),
    clothes=(
        (clothes.top, "#4c2a56"),
        (trinkets.beads, "#fffaf0"),
        (trinkets.brooch, "#2c8c78"),
    ),
    front=((hair.bun, _SILVER), (trinkets.winged_glasses, "#8c2240"), (trinkets.ear_drops, CREAM)),
    tilt=-3,
    drop=7,
    shaded_to=-28,
)
AVIATOR = Portrait(
    "#7fa8bf",
    replace(_HEAD, skin="#e8b48c", jaw=20, freckled=True),
    "#6c3c22",
    Eyes("#6a7c3a", (0.95, 0.95), gaze=1.8, lashes=True),
    Brows(2.8, (0.5, 0.5), 1),
    Mouth(12, 3.4, parted=4.5, lipstick="#c8584e"),
    behind=((hair.bob_behind, "#8a4c28"),),
    clothes=((clothes.top, "#6a3f2a"), (clothes.fur_collar, "#dfc79c"), (clothes.scarf, RED)),
    front=((headwear.flying_helmet, "#7d4b2e"),),
    tilt=-6,
    shaded_to=-18,
)
RANCHER = Portrait(
    "#a9634a",
    replace(_HEAD, skin="#c68a5c", cheek=34, jaw=21, chin=47, nose_width=6.2, age=1),
    _BLACK,
    Eyes(opening=(0.66, 0.66), gaze=-1.5, lashes=True),
    Brows(3.2, (0, 1), 1.5),
    Mouth(11, 1.2, smirk=2.6, lipstick="#a8524a"),
    clothes=((clothes.shirt, "#4a7099"), (clothes.bandana, RED)),
    front=(
        (hair.plait, _BLACK),
        (hair.parted, _BLACK),
        (headwear.stetson, "#e2c594"),
        (trinkets.straw, "#f6df94"),
    ),
    tilt=4,
    drop=7,
    shaded_to=-15,
)
FLAPPER = Portrait(
    "#b5707c",
    replace(_HEAD, skin="#f3d0ac", jaw=17, chin=45, nose_width=5, nose_length=15, blush=0.4),
    _BLACK,
    Eyes("#42291f", (0.74, 0.74), gaze=2.4, lashes=True, lid="#c99a94"),
    Brows(1.9, (0, 1.5)),
    Mouth(8, 1.6, smirk=1.2, lipstick="#c4243a"),
    behind=((hair.bob_behind, _BLACK),),
    clothes=((clothes.top, COAL), (clothes.fur_collar, CREAM), (trinkets.beads, CREAM)),
    front=((hair.bob, _BLACK), (headwear.feathered_band, "#8fd4c8"), (trinkets.beauty_spot, DARK)),
    tilt=-6,
    drop=4,
    shaded_to=-16,
)
PAINTER = Portrait(
    "#7a9c94",
    replace(_HEAD, skin="#f7d3b8", cheek=32, chin=47),
    "#8c3a1e",
    Eyes("#3c8462", (0.95, 0.95), gaze=-2, lashes=True),
    Brows(2.3, (0.5, 3), -1),
    Mouth(10, 3, lipstick="#cf5f58"),
    behind=((hair.waves_behind, _AUBURN),),
    clothes=((clothes.top, CREAM), (clothes.stripes, "#2a4272")),
    front=((hair.waves, _AUBURN), (headwear.beret, "#2a3558")),
    tilt=5,
    drop=1,
    shaded_to=-20,
)
JUDGE = Portrait(
    "#5c7fa6",
    replace(_HEAD, skin="#825036", jaw=21, chin=48, neck=13, nose_width=7, age=2, blush=0.14),
    DARK,
    Eyes(opening=(0.74, 0.74), gaze=1, lashes=True),
    Brows(2.6, (3, 0), 0.5),
    Mouth(11, 2.6, lipstick="#94404a"),
    behind=((hair.locs_behind, _SILVER),),
    clothes=((clothes.top, COAL), (clothes.lace_collar, CREAM)),
    front=((hair.locs, _SILVER), (trinkets.ear_drops, GOLD)),
    tilt=-3,
    drop=-1,
)
BOOKKEEPER = Portrait(
    "#9a5f66",
    replace(_HEAD, skin="#e6b48e", cheek=32, jaw=19, chin=47),
    "#6a4426",
    Eyes("#7a5226", (0.62, 0.8), gaze=-2.2, lashes=True),
    Brows(2.8, (-1, 2), 2),
    Mouth(10, 1, smirk=2.4, lipstick="#b04a4c"),
    behind=((hair.ponytail_behind, _BLONDE),),
    clothes=((clothes.shirt, CREAM), (clothes.waistcoat, COAL), (clothes.bow_tie, RED)),
    front=((hair.parted, _BLONDE), (headwear.eyeshade, "#2f9a6c")),
    tilt=3,
    shaded_to=-12,
)

PLAYERS = (SINGER, DOWAGER, AVIATOR, RANCHER, FLAPPER, PAINTER, JUDGE, BOOKKEEPER)
