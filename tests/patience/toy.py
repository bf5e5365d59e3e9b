"""A game declared by its piles: two packs, two cells, and a reserve under two others."""

from cardsuite.patience import (
    Gap,
    Patience,
    Suits,
    cell,
    column,
    foundations,
    reserve,
    stock,
    waste,
)

KEEP = Patience(
    id="keep",
    name="Keep",
    packs=2,
    piles=[
        # The first reserve is out of play until piles 1 and 2, which overlap it, are empty.
        reserve(0.5, 1, cards=3, covered_by=[1, 2]),
        reserve(0, 1.4, cards=1),
        reserve(1, 1.4, cards=1),
        *(column(x, 1, cards=2, build=Suits.ANY, gap=Gap.ANY) for x in range(2, 8)),
        cell(8, 1),
        cell(9, 1),
        stock(0, 0),
        waste(1, 0),
        *foundations(2, 0),
        *foundations(6, 0),
    ],
    passes=None,
)
