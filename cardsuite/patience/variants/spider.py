"""Spider."""

from cardsuite.core.language import tr
from cardsuite.patience import Gap, Home, HouseRule, OneOf, Patience, Score, Suits, Turned

SPIDER = Patience(
    id="spider",
    name=tr("Spider"),
    summary=tr("Build whole suits, with one suit, two or four."),
    other_names=[tr("Spider Solitaire")],
    felt="#2d3b5e",
    packs=2,
    suits=1,
    columns=[6, 6, 6, 6, 5, 5, 5, 5, 5, 5],
    build=Suits.ANY,
    run=Suits.SAME_SUIT,
    gap=Gap.ANY,
    home=Home.WHOLE_SUITS,
    turned=Turned.EVERY_COLUMN,
    score=Score.SUITS_LESS_MOVES,
    house_rules=[
        OneOf(
            tr("One suit"),
            HouseRule("two-suits", tr("Two suits"), suits=2),
            HouseRule("four-suits", tr("Four suits"), suits=4),
        )
    ],
)
