"""Which of the Palace's drawings goes in which file."""

from collections.abc import Callable

from tools.art.palace import curios, lounge, luxuries, salon, saloon, saloon_hall, treasures
from tools.art.palace.canvas import SceneCanvas
from tools.art.palace.cashier import cashier
from tools.art.palace.elevator import car
from tools.art.palace.facade import facade, street
from tools.art.palace.gallery import gallery
from tools.art.palace.stage import stage

SCENES: dict[str, Callable[[], SceneCanvas]] = {
    "facade": street,
    "floor-1": saloon_hall.hall,
    "floor-2": lounge.hall,
    "floor-3": salon.hall,
    "room-1": saloon.card_room,
    "room-2": lounge.card_room,
    "room-3": salon.card_room,
    "cashier": cashier,
    "elevator": car,
    "prizes": gallery,
    "stage": stage,
}
OBJECTS = {
    "prizes/lucky-horseshoe": curios.lucky_horseshoe,
    "prizes/brass-spittoon": curios.brass_spittoon,
    "prizes/cuckoo-clock": curios.cuckoo_clock,
    "prizes/stuffed-pike": curios.stuffed_pike,
    "prizes/silver-shaker": luxuries.silver_shaker,
    "prizes/gramophone": luxuries.gramophone,
    "prizes/pocket-watch": luxuries.pocket_watch,
    "prizes/toy-roadster": luxuries.toy_roadster,
    "prizes/jade-dragon": treasures.jade_dragon,
    "prizes/golden-yacht": treasures.golden_yacht,
    "prizes/star-sapphire": treasures.star_sapphire,
    "prizes/laurel-crown": treasures.laurel_crown,
    "prizes/cup": treasures.champions_cup,
    "prizes/veiled": treasures.veiled,
    "scenes/padlock": curios.padlock,
}


def palace_drawings() -> dict[str, str]:
    """Each picture, and beside each scene the spots that the window needs to find in it."""
    files = {"cover.svg": facade(1500).document()}
    for name, scene in SCENES.items():
        canvas = scene()
        files |= {f"scenes/{name}.svg": canvas.document(), f"scenes/{name}.json": canvas.plan()}
    for name, draw in OBJECTS.items():
        canvas = SceneCanvas(200, 200)
        draw(canvas)
        files[f"{name}.svg"] = canvas.document()
    return {f"resources/palace/{name}": text for name, text in files.items()}
