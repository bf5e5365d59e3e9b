"""The poker table as a screen reader finds it. It tells no more than the eye can see."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF

from cardsuite.core.card_names import card_name
from cardsuite.core.cards import Card
from cardsuite.core.language import tr
from cardsuite.poker.commentary import tag
from cardsuite.poker.ui.markings import pot_in_words
from cardsuite.table.spoken import Part

if TYPE_CHECKING:
    from cardsuite.poker.ui.poker_table import PokerTable


def table_parts(table: "PokerTable") -> list[Part]:
    scene, seating = table.scene, table.seating
    parts = [
        Part(
            seat_in_words(table, number),
            seating.plate(number),
            [_card(table, card) for card in table.held(number)],
        )
        for number in table.faces
    ]
    if board := [_card(table, card) for card in scene.board]:
        parts.append(Part(tr("Board"), board[0].rect.united(board[-1].rect), board))
    pot = QRectF(0, 0, 24 * seating.unit, 12 * seating.unit)
    pot.moveCenter(seating.pot_label)
    words = tr("Pot {amount:,}", amount=scene.pot), pot_in_words(scene)
    return [*parts, Part(", ".join(filter(None, words)), pot)]


def seat_in_words(table: "PokerTable", number: int) -> str:
    scene, name = table.scene, table.faces[number].name
    has = tr("{name} has {cash:,}", name=name, cash=scene.seats[number].cash)
    words = (
        name if number in scene.unknown_stacks else has,
        tr("dealer") * (scene.dealer == number),
        tr("to act") * (scene.to_act == number),
        tr("out") * scene.seats[number].out,
        tag(scene, number),
    )
    return ", ".join(filter(None, words))


def _card(table: "PokerTable", card: Card) -> Part:
    pose = table.sprites[card].rest
    words = (
        card_name(card) if pose.face else tr("Face down"),
        tr("marked as a discard") * (card in table.marked),
        tr("wins") * (card in table.scene.winning),
    )
    return Part(", ".join(filter(None, words)), pose.rect)
