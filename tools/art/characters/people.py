"""The Palace's fourteen characters by id, each from head to foot."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from tools.art.characters import chairs, garments, hairdos, hats, outfits, scenery
from tools.art.characters.limbs import Legs, Sleeves
from tools.art.portraits import clothes, hair, trinkets, whiskers
from tools.art.portraits.expression import Brows, Eyes, Mouth
from tools.art.portraits.head import Head
from tools.art.portraits.paint import COAL, CREAM, DARK, GOLD, RED
from tools.art.portraits.portrait import Part, Portrait
from tools.art.svg import Canvas

_BLACK, _WHITE, _LINEN = "#28202b", "#f0ece4", "#fffaf0"
_WOMAN = Head(CREAM, cheek=33, jaw=18, chin=47, neck=12, nose_width=5.5, nose_length=16, blush=0.3)

_SALOON = {
    "dusty": Portrait(
        "#c08a46",
        Head("#e0a078", chin=54, nose_width=10, nose_length=19, age=2, blush=0.55),
        "#fbf6ec",
        Eyes("#4f86b0", (1.05, 0.7)),
        Brows(5.6, (4, -1), -2),
        Mouth(10, 1, smirk=2.5, parted=2),
        clothes=((garments.undershirt, "#b23a34"), (garments.braces, "#5a3a26")),
        on_skin=((hairdos.wild_beard, "#cfc6b8"),),
        front=((hairdos.droopy_moustache, "#dcd5c8"), (hats.slouch_hat, "#7d5636")),
        tilt=-6,
        drop=1,
        shaded_to=-22,
    ),
    "mabel": Portrait(
        "#7d9a6a",
        replace(_WOMAN, skin="#f5cdb4", cheek=36, jaw=25, neck=15, age=2, blush=0.55),
        "#8f7fa0",
        Eyes("#5b8fb0", (1, 1), lashes=True),
        Brows(2.4, (5, 5), -3.5),
        Mouth(8.5, 2.8, lipstick="#d2607c"),
        clothes=(
            (garments.jumper, CREAM),
            (clothes.lace_collar, _LINEN),
            (garments.cardigan, "#c95c7c"),
        ),
        front=((hairdos.rollers, "#c6b6dc"), (outfits.big_glasses, "#2c7f8c")),
        tilt=5,
        shaded_to=-24,
    ),
    "bruno": Portrait(
        "#b0553f",
        Head("#e3a97e", cheek=40, jaw=31, chin=53, neck=23, nose_width=9, age=1, blush=0.45),
        _BLACK,
        Eyes("#5a3420", (0.8, 0.8)),
        Brows(5, (2, 2), -1),
        Mouth(10, 2.5),
        clothes=((garments.chefs_whites, _LINEN), (outfits.neckerchief, "#2f7f58")),
        on_skin=((hair.sideburns, _BLACK),),
        front=((hairdos.curled_moustache, _BLACK), (hats.toque, _LINEN)),
        tilt=4,
        drop=9,
        shaded_to=-25,
    ),
    "jo": Portrait(
        "#5b93a0",
        replace(_WOMAN, skin="#96603c", cheek=34, jaw=20, nose_width=6.8, blush=0.25),
        DARK,
        Eyes("#6a4020", (0.9, 0.9), lashes=True),
        Brows(3, (0, 3), 0.5),
        Mouth(12, 2.4, smirk=2, parted=4, lipstick="#9c4444"),
        behind=((hairdos.puffs_behind, "#33222a"),),
        clothes=((garments.shirt, "#eab844"), (garments.dungarees, "#35598c")),
        on_skin=((outfits.plaster, "#e8c49c"),),
        front=((hair.hairline, "#33222a"), (hats.knotted_band, "#d23c3c")),
        tilt=-5,
        drop=2,
        shaded_to=-29,
    ),
}
_LOUNGE = {
    "eddie": Portrait(
        "#1f7a80",
        Head("#e8b890", cheek=32, jaw=17, chin=55, neck=15, nose_length=20, blush=0.1),
        _BLACK,
        Eyes("#6c8494", (0.62, 0.68)),
        Brows(3.8, (0, 3), 3.5),
        Mouth(15, 4, smirk=2, parted=6),
        clothes=(
            (garments.shirt, COAL),
            (garments.necktie, CREAM),
            (garments.pinstripes, "#66748c"),
        ),
        on_skin=((outfits.scar, "#b06a5c"),),
        front=((hairdos.shark_fin, "#2a2c40"), (whiskers.pencil, _BLACK)),
        tilt=-5,
        drop=7,
        shaded_to=-28,
    ),
    "zora": Portrait(
        "#a03c62",
        replace(_WOMAN, skin="#d09a6c", cheek=32, jaw=17, chin=49, nose_length=18, age=1),
        _BLACK,
        Eyes("#2f8f70", (0.7, 0.7), lashes=True, lid="#3f8f98"),
        Brows(2.6, (4, 1), 1),
        Mouth(9.5, 1.2, smirk=2, lipstick="#8e1f48"),
        behind=((hairdos.ringlets_behind, _BLACK),),
        clothes=((garments.dress, "#1f6e78"), (garments.shawl, "#a8325c"), (trinkets.beads, GOLD)),
        front=(
            (hats.jewelled_wrap, "#5e3a9c"),
            (trinkets.hoops, GOLD),
            (trinkets.beauty_spot, DARK),
        ),
        tilt=4,
        drop=7,
    ),
    "tally": Portrait(
        "#5f8a58",
        Head("#7f4e34", cheek=31, jaw=20, chin=55, neck=14, nose_length=19, age=1, blush=0.08),
        "#1c141c",
        Eyes("#7a4a26", (0.66, 0.66)),
        Brows(3.4, (1.5, 4.5), 0),
        Mouth(9, -0.4, lipstick="#6a342c"),
        clothes=(
            (garments.shirt, _LINEN),
            (garments.necktie, "#8c2c40"),
            (garments.jacket, "#4c4c5c"),
        ),
        on_skin=((hair.sideburns, "#b8b2b0"),),
        front=(
            (outfits.square_glasses, "#e9dcc0"),
            (outfits.pencil_at_ear, GOLD),
            (hats.bowler, COAL),
        ),
        drop=3,
        shaded_to=-22,
    ),
    "kit": Portrait(
        "#3c62a0",
        replace(_WOMAN, skin="#f0c8a0", chin=46, nose_width=5, nose_length=15),
        _BLACK,
        Eyes("#4a2c1e", (0.76, 0.7), lashes=True),
        Brows(2.5, (2.5, -0.5), 1.5),
        Mouth(9.5, 1, smirk=3, lipstick="#cc2c38"),
        behind=((hairdos.pageboy_behind, _BLACK),),
        clothes=((garments.shirt, _LINEN), (garments.necktie, RED), (garments.raincoat, "#c9a066")),
        front=((hairdos.pageboy, _BLACK), (hats.cloche, "#e2a230")),
        tilt=6,
        drop=2,
        shaded_to=-19,
    ),
}
_SALON = {
    "baron": Portrait(
        "#35608f",
        Head("#f0b898", cheek=35, jaw=27, chin=55, neck=19, nose_length=20, age=1, blush=0.4),
        "#b0582a",
        Eyes("#4a84a8", (0.8, 0.85)),
        Brows(5, (-1, 3), 2),
        Mouth(10, 1),
        clothes=((garments.tunic, "#a82c3a"),),
        on_skin=((hair.sideburns, "#c0642e"),),
        front=(
            (outfits.eyepatch, COAL),
            (hairdos.winged_moustache, "#c0642e"),
            (hats.shako, "#f0e8d8"),
        ),
        tilt=-3,
        drop=4,
        shaded_to=-20,
    ),
    "opal": Portrait(
        "#6a3f86",
        replace(_WOMAN, skin="#f6d6c0", cheek=31, jaw=16, chin=50, nose_length=19, age=1),
        "#6e302c",
        Eyes("#4c9490", (0.56, 0.56), lashes=True, lid="#b49ac8"),
        Brows(2, (5.5, 5.5), -1),
        Mouth(7.5, -0.4, smirk=1, lipstick="#c02c54"),
        behind=((hairdos.pompadour_behind, "#8a3a34"),),
        clothes=(
            (garments.gown, "#1f7868"),
            (trinkets.beads, _LINEN),
            (clothes.fur_collar, _WHITE),
        ),
        front=(
            (hairdos.pompadour, "#8a3a34"),
            (hats.tiara, "#30b8b0"),
            (outfits.jewel_drops, "#5fd4c8"),
        ),
        tilt=-4,
        drop=7,
    ),
    "maestro": Portrait(
        "#86304c",
        Head("#c48c60", cheek=32, jaw=19, chin=53, neck=15, nose_length=21, age=2, blush=0.15),
        "#3a3038",
        Eyes("#4a2c1e", (0.95, 0.85)),
        Brows(5.4, (5, 1), 3),
        Mouth(11, 1.5, smirk=1),
        behind=((hairdos.mane_behind, _WHITE),),
        clothes=((garments.shirt, _LINEN), (garments.tailcoat, COAL), (clothes.bow_tie, _LINEN)),
        on_skin=((whiskers.goatee, _WHITE),),
        front=((hairdos.swept_back, _WHITE),),
        tilt=6,
        drop=2,
        shaded_to=-33,
    ),
    "nova": Portrait(
        "#2c3a7c",
        replace(_WOMAN, skin="#7c4a30", cheek=34, jaw=19, chin=48, nose_width=7, blush=0.2),
        DARK,
        Eyes("#6a3c1c", (0.8, 0.8), lashes=True, lid="#a8763c"),
        Brows(2.6, (1.5, 3.5), 0),
        Mouth(11, 2.6, lipstick="#a03450"),
        clothes=(
            (garments.dress, "#2a8c94"),
            (garments.starry_sash, "#ec8a2c"),
            (trinkets.beads, "#ec6a4c"),
        ),
        front=((hats.gele, "#ec8a2c"), (outfits.star_drops, GOLD)),
        tilt=-4,
        drop=7,
        shaded_to=-29,
    ),
}
_SPHINX = Portrait(
    "#221a34",
    replace(_WOMAN, skin="#c48858", cheek=32, jaw=17, chin=49, nose_length=18, blush=0.14),
    DARK,
    Eyes("#e0a628", (0.68, 0.68), lashes=True, lid="#23808c"),
    Brows(2.8, (1, 1), 2.5),
    Mouth(10, 0.8, smirk=1.2, lipstick="#8c2030"),
    behind=((hairdos.sleek_behind, "#1e1a2c"),),
    clothes=((garments.dress, COAL), (garments.girdle, GOLD), (outfits.broad_collar, "#1d5fa8")),
    on_skin=((outfits.kohl, DARK),),
    front=((hairdos.sleek, "#1e1a2c"), (hats.circlet, GOLD)),
    drop=1,
    shaded_to=-20,
)
_CASHIER = Portrait(
    "#2f6a52",
    Head("#efbf9c", cheek=35, jaw=23, chin=50, neck=15, nose_width=8, age=2, blush=0.4),
    "#8e8680",
    Eyes("#5c7c5a", (0.85, 0.85)),
    Brows(4.4, (3, 3), -2.5),
    Mouth(11.5, 3.4),
    clothes=((garments.shirt, CREAM), (garments.waistcoat, "#8c2434"), (clothes.bow_tie, GOLD)),
    front=((hair.tufts, _WHITE), (outfits.half_moons, "#8a5c20"), (hats.pillbox, "#a02838")),
    tilt=-4,
    shaded_to=-36,
)

_LIMBS = {
    "dusty": (Sleeves("#b23a34", "#c9564a", rolled=True), Legs("#4a5a78", "#4a2c1a")),
    "mabel": (Sleeves("#c95c7c", "#dc8ca0"), Legs("#6f6a9c", "#7a4a5c", hem=350)),
    "bruno": (Sleeves(_LINEN, "#e6dccb", rolled=True), Legs("#54505c", _BLACK)),
    "jo": (Sleeves("#eab844", "#f2cf78", rolled=True), Legs("#35598c", "#7a4424")),
    "eddie": (Sleeves("#66748c", COAL, striped=True), Legs("#66748c", CREAM)),
    "zora": (Sleeves("#1f6e78", GOLD, rolled=True, bangles=3), Legs("#5e3a9c", GOLD, hem=425)),
    "tally": (Sleeves("#4c4c5c", _LINEN), Legs("#4c4c5c", _BLACK)),
    "kit": (Sleeves("#c9a066", "#a8824c"), Legs("#c9a066", RED, hem=335)),
    "baron": (Sleeves("#a82c3a", GOLD, gloves=_WHITE), Legs("#f0e8d8", _BLACK)),
    "opal": (Sleeves(gloves=_WHITE, bangles=1), Legs("#1f7868", GOLD, hem=438)),
    "maestro": (Sleeves(COAL, _LINEN), Legs(COAL, _BLACK)),
    "nova": (Sleeves("#2a8c94", "#ec8a2c", rolled=True, bangles=2), Legs("#2a8c94", GOLD, hem=425)),
    "sphinx": (Sleeves(bangles=4), Legs(COAL, GOLD, hem=438)),
    "penny": (Sleeves(CREAM, _LINEN), Legs(COAL, _BLACK)),
}


class Person(NamedTuple):
    """`scenery` is behind the face in a round portrait, and `chair` behind the body at a table."""

    portrait: Portrait
    sleeves: Sleeves
    legs: Legs
    scenery: Part
    chair: Callable[[Canvas], None]


PEOPLE = {
    name: Person(portrait, *_LIMBS[name], behind, chair)
    for portraits, behind, chair in (
        (_SALOON, scenery.planks, chairs.spindle_back),
        (_LOUNGE, scenery.sunburst, chairs.shell_back),
        (_SALON, scenery.night_sky, chairs.gilt_oval),
        ({"sphinx": _SPHINX}, scenery.halo, chairs.throne),
        ({"penny": _CASHIER}, scenery.grille, chairs.spindle_back),
    )
    for name, portrait in portraits.items()
}
