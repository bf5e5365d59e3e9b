"""Where each card of a scene lies."""

from collections.abc import Collection, Iterator, Sequence

from cardsuite.core.cards import CARD_SHAPE, Card
from cardsuite.poker.rules.ranking import Cards
from cardsuite.poker.ui.scene.scene import Scene, SceneCard
from cardsuite.poker.ui.table.seating import LIFT, Seating
from cardsuite.table.sprite import Placement, Pose

AWAY = "away"
"""The pile of the stock and the discards, which are out of sight."""


def put_away(card: SceneCard, seating: Seating) -> Placement:
    """Cards grow out of the bare felt as they are dealt, and shrink into it."""
    middle, width = seating.stock, seating.small_card * 0.4
    pose = Pose(middle.x() - width / 2, middle.y() - width * CARD_SHAPE / 2, width, 0)
    return Placement(card, AWAY, pose)


def on_the_board(scene: Scene, seating: Seating) -> Iterator[Placement]:
    """A second board has only the cards in which it differs, under those of the first."""
    slots, rows = scene.variant.board_size or 1, 2 if scene.second_board else 1
    for row, cards in enumerate((scene.board, scene.second_board)):
        for slot, card in enumerate(cards):
            on_both = card in scene.board and card in scene.second_board
            if not (row and on_both):
                corner = seating.board_card(slot, slots, 0.5 if on_both else row, rows)
                up = int(card not in scene.unknown)
                yield Placement(card, "board", Pose(corner.x(), corner.y(), seating.large_card, up))


def at_a_seat(
    scene: Scene,
    seating: Seating,
    number: int,
    cards: Sequence[SceneCard],
    *,
    lies_open: bool,
    marked: Collection[Card],
) -> Iterator[Placement]:
    """A marked card rises, and so do the player's up cards while the others are secret."""
    seat, place = scene.seats[number], seating.seats[number]
    risen = {*marked, *(seat.up if number == scene.own_seat and keeps_cards_down(scene) else ())}
    faces = [(lies_open or card in seat.up) and card not in scene.unknown for card in cards]
    # But for stud, a hand that is not whole leaves room for the cards to come.
    missing = 0 if scene.variant.streets[0].up else scene.variant.hand_size - len(cards)
    for card, up, corner in zip(
        cards, faces, place.cards(faces + faces[:1] * missing), strict=False
    ):
        top = corner.y() - round(LIFT * seating.unit) * (card in risen)
        yield Placement(card, number, Pose(corner.x(), top, place.card_width, int(up)))


def keeps_cards_down(scene: Scene) -> bool:
    """Whether the others see some of the player's cards, but not all."""
    own = scene.seats[scene.player]
    secret = not (scene.spectating or own.tabled) and own.shown is None
    return bool(own.up) and own.live and secret


def folded_in_sight(scene: Scene, number: int) -> Cards:
    """The player goes on seeing their own cards."""
    folded = scene.seats[number].folded if number == scene.own_seat else ()
    return tuple(card for card in folded if card in scene.muck and card not in scene.unknown)
