"""What each mood and each syllable does to a face at rest."""

from dataclasses import replace

from tools.art.portraits.expression import Brows, Mouth
from tools.art.portraits.portrait import Portrait


def in_moods(calm: Portrait) -> dict[str, Portrait]:
    weight, wide = calm.brows.weight, calm.mouth.width

    def face(opening: tuple[float, float], brows: Brows, mouth: Mouth) -> Portrait:
        return replace(
            calm,
            eyes=replace(calm.eyes, opening=opening),
            brows=brows,
            mouth=replace(mouth, lipstick=calm.mouth.lipstick),
        )

    return {
        "calm": calm,
        "glad": face((0.9, 0.9), Brows(weight, (4, 4), -1.5), Mouth(wide + 3.5, 4.6, parted=9)),
        "glum": face((0.56, 0.56), Brows(weight, (-2, -2), -6.5), Mouth(wide - 0.5, -4.2)),
        "sly": face((0.42, 0.56), Brows(weight, (-2.5, 4.5), 4), Mouth(wide + 1.5, 0.8, 5.5)),
        "shocked": face((1.3, 1.3), Brows(weight, (6.5, 6.5), -4), Mouth(5.4, 0, parted=10)),
    }


def speaking(rest: Mouth) -> tuple[Mouth, Mouth, Mouth]:
    """At rest, a little open and wide open. One that rests wide open closes instead."""
    little, wide = (3, 6.5) if rest.parted > 7 else (rest.parted / 2 + 4, 10)
    return (
        rest,
        replace(rest, parted=little, smile=rest.smile * 0.8),
        replace(rest, parted=wide, smile=rest.smile * 0.5, width=rest.width * 0.86),
    )
