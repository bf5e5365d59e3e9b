"""Whole deals, won through the window."""

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QPushButton

from cardsuite.core.cards import PACK, spell
from cardsuite.patience.rules.moves import DRAW, legal_moves
from tests.patience.support import GAMES, WINS, laid_out
from tests.patience.ui.hands import LEFT, Hands
from tests.support import click, click_button, control, dialog


def panel_text(hands):
    return [label.text() for label in hands.view.board.panel.findChildren(QLabel)]


@pytest.mark.parametrize(
    ("id", "drag"),
    [
        *((id, "full") for id in GAMES),
        *((id, "outline") for id in ("klondike", "yukon", "pyramid")),
    ],
)
def test_a_whole_deal_is_won_with_the_mouse(open_game, id, drag):
    number, moves = WINS[id]
    hands = open_game(id, number, drag=drag, size=(640, 480), name="<b>Ann</b>")
    for move in moves:
        hands.drag_move(move)
        assert hands.session.history.steps[-1] == (move,)
    hands.assert_drawn_true()
    assert hands.position.won
    assert {"Well played, <b>Ann</b>!", str(len(moves)), "Streak", "1"} <= set(panel_text(hands))


@pytest.mark.parametrize(
    "id",
    ["klondike", "six-by-six", "freecell", "spider", "canfield", "golf", "tripeaks", "pyramid"],
)
def test_a_whole_deal_is_won_with_the_arrows_and_space(open_game, id):
    """One game of each layout: the others differ only in which moves are legal."""
    number, moves = WINS[id]
    hands = open_game(id, number, size=(640, 480))
    for move in moves:
        hands.key_move(move)
        assert hands.session.history.steps[-1] == (move,)
    assert hands.session.totals().won == 1


def test_a_whole_deal_is_won_with_the_keys_that_name_piles(open_game):
    number, moves = WINS["westcliff"]
    hands = open_game("westcliff", number)
    for move in moves:
        hands.type_move(move)
    assert hands.position.won


def test_from_the_picker_with_the_default_options_to_a_win(launch, qtbot):
    number, moves = WINS["thumb-and-pouch"]
    launch("thumb-and-pouch", number)
    window = launch(animate=True)
    click(next(tile for tile in window.picker.tiles if tile.game.id == "thumb-and-pouch"))
    hands = Hands(window)
    for move in moves:
        if not hands.position.won and (move == DRAW or not hands.position.is_home(move.card)):
            hands.drag_move(move)
    assert hands.position.won
    qtbot.waitUntil(lambda: hands.board.celebration is not None)


def test_one_click_finishes_and_one_undo_takes_that_back(open_game):
    hands = open_game("westcliff")
    hands.lay(start := laid_out("westcliff", "Kh Qs", "Ks Qh", stock="Kd"))
    click_button(hands.view.board.panel, "Finish")
    assert hands.position.won
    control(hands.window, Qt.Key.Key_Z)
    assert hands.position == start


@pytest.mark.parametrize("by_key", [False, True])
def test_any_key_or_click_stops_the_celebration(open_game, qtbot, by_key):
    hands = open_game(animate=True)
    hands.lay(laid_out("klondike", "Kh"))
    hands.double_click(hands.on("Kh"))
    qtbot.waitUntil(lambda: any(sprite.pose.angle for sprite in hands.board.sprites.values()))
    hands.keys("X") if by_key else hands.click(QPointF(5, 300))
    assert not hands.board.celebration
    qtbot.waitUntil(lambda: not hands.board.moving)
    hands.assert_drawn_true()
    click_button(hands.view.board.panel, "Next Deal")
    assert (hands.position.won, hands.view.board.panel) == (False, None)


def test_the_end_game_display_can_be_turned_off(open_game, qtbot):
    hands = open_game(animate=True, celebrate=False)
    hands.lay(laid_out("klondike", "Kh"))
    hands.double_click(hands.on("Kh"))
    qtbot.waitUntil(lambda: hands.view.board.panel is not None)
    assert (panel_text(hands), hands.board.celebration) == (["You won."], None)


def test_a_dead_end_is_announced_with_ways_out(open_game, qtbot):
    hands = open_game("westcliff")
    rest = spell(card for card in PACK if str(card) not in ("9h", "4c"))
    hands.lay(laid_out("westcliff", f"{rest} | 9h", stock="4c"))
    qtbot.wait(20)
    assert hands.view.board.panel is None
    hands.drag_move("draw")
    qtbot.waitUntil(lambda: hands.view.board.panel is not None)
    assert panel_text(hands) == ["No move is left that turns up a card or sends one home."]
    offers = [button.text() for button in hands.view.board.panel.findChildren(QPushButton)]
    assert offers == ["Undo", "Review", "Restart", "Next Deal"]
    click_button(hands.view.board.panel, "Undo")
    assert (len(hands.position.stock), hands.view.board.panel) == (1, None)


def test_a_game_that_clears_has_a_dead_end_of_its_own(open_game, qtbot):
    hands = open_game("golf", 1)
    while moves := legal_moves(hands.position):
        hands.drag_move(moves[0])
    qtbot.waitUntil(lambda: hands.view.board.panel is not None)
    assert panel_text(hands) == ["No more cards can be cleared."]
    assert hands.view.status.score.text() == f"Score {hands.position.cards_left}"


def test_a_card_that_waits_to_be_turned_is_no_dead_end(open_game, qtbot):
    hands = open_game("westcliff", turn_up=False)
    rest = spell(card for card in PACK if str(card) not in ("9h", "Ac"))
    hands.lay(laid_out("westcliff", f"{rest} 9h | Ac"))
    hands.double_click(hands.on("Ac"))
    qtbot.wait(50)
    assert hands.view.board.panel is None
    hands.click(hands.on("9h"))
    qtbot.waitUntil(lambda: hands.view.board.panel is not None)


def covered_cards(hands):
    """Those whose top quarter, with the rank and the suit, is not clear of the banner."""
    banner = hands.view.board.panel.geometry().toRectF()
    rects = {card: sprite.pose.rect for card, sprite in hands.board.sprites.items()}
    return [
        c for c, r in rects.items() if r.adjusted(0, 0, 0, -0.76 * r.height()).intersects(banner)
    ]


@pytest.mark.parametrize("animate", [False, True])
@pytest.mark.parametrize("size", [(640, 480), (1500, 700)])
def test_the_dead_end_banner_covers_no_card(open_game, qtbot, size, animate):
    hands = open_game("six-by-six", 12, size=size, animate=animate)
    hands.keys(*"D" * 13)
    qtbot.waitUntil(lambda: hands.view.board.panel is not None and not hands.board.moving)
    assert covered_cards(hands) == []
    hands.assert_drawn_true()
    hands.window.resize(700, 520)
    qtbot.waitUntil(lambda: hands.board.width() == 700)
    assert covered_cards(hands) == []


def test_the_last_cards_can_be_played_by_hand_beside_the_finish_banner(open_game):
    hands = open_game("thirty-six", size=(640, 480))
    hearts = [card for card in PACK if str(card).endswith("h")]
    hands.lay(laid_out("thirty-six", "", "", "", spell(sorted(hearts, key=lambda c: -c.rank))))
    assert covered_cards(hands) == []
    hands.double_click(hands.on("Ah"))
    assert hands.moves == "Ah-f"


def test_closing_the_options_does_not_celebrate_again(open_game, qtbot):
    hands = open_game(animate=True)
    hands.lay(laid_out("klondike", "Kh"))
    hands.double_click(hands.on("Kh"))
    qtbot.waitUntil(lambda: hands.board.celebration is not None)
    hands.keys(Qt.Key.Key_F5)
    click_button(dialog(), "OK")
    qtbot.waitUntil(lambda: not hands.board.moving)
    assert hands.board.celebration is None
    assert hands.view.board.panel.isVisible()


def test_a_double_click_that_changes_the_page_does_nothing_on_the_new_one(open_game):
    hands = open_game("westcliff")
    window = hands.window
    stock = hands.board.mapTo(window, hands.board.area(hands.rules.stock).bottomRight().toPoint())
    control(window, Qt.Key.Key_G)
    QTest.mouseDClick(window.windowHandle(), LEFT, pos=stock - QPointF(8, 8).toPoint())
    assert not Hands(window).session.attempt.begun
    window.open_game("westcliff")
    (hands := Hands(window)).lay(laid_out("westcliff", "Kh"))
    hands.keys("1", "F")
    button = hands.view.board.panel.findChildren(QPushButton)[-1]
    QTest.mouseDClick(window.windowHandle(), LEFT, pos=button.mapTo(window, button.rect().center()))
    assert window.picker


def test_a_notice_lies_above_the_banner_of_the_game(open_game):
    hands = open_game("westcliff", size=(640, 480))
    hands.window.host.notify("Something happened.")
    notice = hands.window.notices.banner
    alone = notice.geometry()
    hands.lay(laid_out("westcliff", "Kh Qh"))
    assert not notice.geometry().intersects(hands.view.board.panel.geometry())
    control(hands.window, Qt.Key.Key_G)
    assert notice.parentWidget().height() - notice.geometry().bottom() < alone.height()
