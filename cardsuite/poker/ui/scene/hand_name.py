"""What the player holds, in words."""

from cardsuite.core.language import tr
from cardsuite.poker.rules.draws import name_before_draw
from cardsuite.poker.rules.ranking import Kind, described
from cardsuite.poker.rules.showdown import value_so_far
from cardsuite.poker.ui.scene.commentary import in_symbols
from cardsuite.poker.ui.scene.scene import Scene


def hand_name(scene: Scene) -> str:
    """What the player holds."""
    variant, seat = scene.variant, scene.seats[scene.player]
    cards, first = seat.cards, variant.streets[0]
    if len(cards) < first.down + first.up:
        return ""
    if scene.before_draw and not isinstance(draw := name_before_draw(cards), Kind):
        return draw.in_words
    hand = described(value_so_far(variant, cards, scene.board))
    for ranking in variant.rankings[1:]:
        if claim := ranking.claim(variant, cards, seat.up, scene.board):
            return tr("{hand}, with {card} down", hand=hand, card=in_symbols(claim.cards))
    return hand
