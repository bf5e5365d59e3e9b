import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible

from cardsuite.core.cards import PACK, card_name
from cardsuite.patience.rules.moves import legal_moves
from tests.patience.support import columns_of, laid_out
from tests.support import choose_from_menu, control

NAME = QAccessible.Text.Name


def children(interface):
    return [interface.child(n) for n in range(interface.childCount())]


def names(interface):
    return [name for each in children(interface) for name in (each.text(NAME), *names(each))]


def test_piles_and_cards_have_names_and_places(open_game):
    hands = open_game()
    piles = children(QAccessible.queryAccessibleInterface(hands.board))
    top = columns_of(hands.position)[2][-1]
    assert [pile.text(NAME) for pile in (*piles[:3], piles[8])] == [
        "Stock, 24 face down",
        "Waste, empty",
        "Clubs foundation, empty",
        f"Column 3, 2 face down, {card_name(top)}",
    ]
    (card,) = children(piles[8])
    assert card.text(NAME) == card_name(top)
    assert card.rect().contains(hands.board.mapToGlobal(hands.on(top).toPoint() + QPoint(0, 3)))


def test_no_face_down_card_is_ever_named(open_game, heard):
    hands = open_game(turn_up=False)
    table, waited = QAccessible.queryAccessibleInterface(hands.board), False
    for _ in range(25):
        heard.clear()
        hands.view.play(legal_moves(hands.position)[0])
        position, words = hands.position, " ".join(heard + names(table))
        hidden = {c for n, pile in enumerate(position.piles) for c in pile[: position.face_down(n)]}
        assert heard
        assert not {card for card in PACK if card_name(card) in words} & (
            hidden | hands.board.unturned
        )
        for card in list(hands.board.unturned):
            hands.click(hands.on(card))
            assert heard[-1] == f"The {card_name(card)} is turned up."
            waited = True
    assert waited


def test_the_cursor_moves_refusals_and_hints_are_told(open_game, heard, qtbot):
    hands = open_game()
    first = columns_of(hands.position)[0][0]
    hands.keys(Qt.Key.Key_Down, Qt.Key.Key_Down)
    assert heard[-2:] == ["Stock, 24 face down", f"Column 1, {card_name(first)}"]
    assert QAccessible.queryAccessibleInterface(hands.board).focusChild().state().focused
    hands.keys(Qt.Key.Key_Right, "F")
    assert heard[-1].endswith("must go home first.")
    hands.keys("D")
    assert f"The {card_name(hands.position.waste[-1])} is on the waste." in heard
    control(hands.window, Qt.Key.Key_Z)
    assert heard[-2:] == ["Undone.", "Stock, 24 face down. Waste, empty."]
    hands.keys("H")
    qtbot.waitUntil(lambda: heard[-1].startswith(("Send the", "Put the", "Turn the")))


@pytest.mark.parametrize("reduced", [False, True])
def test_a_win_is_told_and_reduced_motion_stills_it(open_game, heard, qtbot, reduced):
    hands = open_game(animate=True)
    if reduced:
        choose_from_menu(hands.window, "View", "Reduce Motion")
    king = PACK[-1]
    hands.lay(laid_out("klondike", "Ks"))
    hands.view.finish()
    assert hands.board.sprites[king].moving != reduced
    qtbot.waitUntil(lambda: heard[-1].startswith("You won."))
    assert heard[-2] == "The King of Spades goes home."
    assert (hands.board.celebration is None) == reduced
