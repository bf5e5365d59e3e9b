"""How a patience game is played with the mouse and the keyboard, in words."""

from cardsuite.core.language import tr
from cardsuite.patience.rules.rulebook import Home, Rules, Turned


def mouse_in_words(rules: Rules) -> list[str]:
    if rules.home is Home.PAIRS:
        sentences = [
            tr(
                "A click removes a King, or a card with its only partner. If it has several, "
                "click the one that you want next, or drag one card onto the other."
            )
        ]
        if rules.stock in rules.routes:
            sentences.append(
                tr("Next Card turns the stock, as does a click on its card if that has no partner.")
            )
    elif rules.clears:
        sentences = [tr("A click plays a free card.")]
    else:
        twice = tr("A double-click sends a card home.")
        if rules.home is Home.WHOLE_SUITS:
            twice = tr("A double-click sends a run to its best place.")
        elif rules.cells:
            twice = tr("A double-click sends a card home, or else to a cell.")
        sentences = [tr("Drag a card or a run to its place."), twice]
    return [" ".join((*sentences, tr("A right-click shows where a card can go.")))]


def keys_in_words(rules: Rules) -> list[str]:
    if rules.clears:
        frame = tr(
            "Left and Right move the gold frame among the free cards, and Up and Down reach the "
            "others. Space or Enter does what a click does."
        )
        digits = tr("A column’s number plays its last card.")
        waste = tr("T and W play the top cards of the stock and the waste.")
    else:
        frame = tr(
            "The arrow keys move the gold frame. Space picks cards up and puts them down, "
            "Enter sends them to their best place, and Esc lets go."
        )
        digits = tr("A column’s number picks up from it or puts down on it.")
        waste = tr("W picks up from the waste.")
    keys = {
        digits: bool(rules.columns),
        tr("0 is the tenth column."): len(rules.columns) == 10,
        waste: rules.waste is not None,
        tr("R picks up from the reserve."): len(rules.reserves) == 1,
        tr("C puts a card in a cell."): bool(rules.cells),
        tr("F sends a card home."): rules.home is Home.IN_SUIT,
        tr("D deals a row.") if rules.turned is Turned.EVERY_COLUMN else tr("D turns the stock."): (
            rules.stock is not None
        ),
        tr("H gives a hint."): True,
    }
    return [frame, " ".join(text for text, applies in keys.items() if applies)]
