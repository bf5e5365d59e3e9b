"""The mouse, the keyboard and hints."""

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QApplication, QWidget

from cardsuite.core.cards import PACK, parse_card, parse_cards, spell
from tests.patience.support import GAMES, laid_out
from tests.patience.ui.hands import RIGHT
from tests.support import control

_RULES = GAMES["klondike"].rules()
STOCK, WASTE, FOUNDATIONS, COLUMN = _RULES.stock, _RULES.waste, _RULES.foundations, _RULES.columns
_SHOWN = ("Kd | 9h 8s", "Tc", "Ts", "5d 2h Ah", "Qs | 4c", "7c")


@pytest.fixture
def table(open_game):
    """A known table, with all other cards in the stock and the Seven of Hearts on top there."""

    def table(**options):
        named = parse_cards(" ".join(_SHOWN).replace("|", "") + " 7h")
        stock = "7h " + spell(card for card in PACK if card not in named)
        hands = open_game(**options)
        hands.lay(laid_out("klondike", *_SHOWN, stock=stock))
        return hands

    return table


def colour_at(hands, point):
    return hands.board.grab().toImage().pixelColor(point.toPoint())


def test_a_press_lifts_a_run_and_nothing_else(table):
    hands = table()
    for card, lifted in {"9h": "9h 8s", "8s": "8s", "5d": "", "Kd": ""}.items():
        hands.down(point := hands.on(card))
        assert {s.card for s in hands.board.sprites.values() if s.held} == set(parse_cards(lifted))
        hands.up(point)
    assert hands.moves == ""


@pytest.mark.parametrize(("share", "move"), [(0.4, "9h-2"), (0.6, "9h-3")])
def test_the_drop_goes_to_the_legal_pile_that_is_overlapped_most(table, share, move):
    hands = table()
    hands.drag(hands.on("9h"), hands.over(COLUMN[1]) * (1 - share) + hands.over(COLUMN[2]) * share)
    assert hands.moves == move


def test_a_legal_pile_wins_over_an_illegal_one_that_is_overlapped_more(table):
    hands = table()
    hands.drag(hands.on("9h"), hands.over(COLUMN[2]) * 0.35 + hands.over(COLUMN[3]) * 0.65)
    assert hands.moves == "9h-3"


def test_an_ace_may_be_dropped_on_any_empty_foundation(table):
    hands = table()
    hands.drag(hands.on("Ah"), hands.over(FOUNDATIONS[0]))
    assert hands.moves == "Ah-f"


def test_an_illegal_drop_glides_back_and_says_why(table, qtbot):
    hands = table(animate=True)
    hands.drag(hands.on("9h"), hands.over(COLUMN[5]))
    sprite = hands.board.sprites[parse_card("9h")]
    assert sprite.moving
    assert sprite.pose.x > sprite.rest.x
    assert hands.remark == "The Nine of Hearts does not go on the Seven of Clubs."
    qtbot.waitUntil(lambda: not hands.board.moving)
    hands.assert_drawn_true()
    assert hands.moves == ""


@pytest.mark.parametrize("drag", ["full", "outline"])
def test_a_legal_target_shows_in_inverse_video(table, qtbot, drag):
    hands = table(drag=drag)
    qtbot.waitUntil(lambda: hands.board.pictures.complete)
    paper = hands.on("Tc") + QPointF(0, 4)
    assert colour_at(hands, paper).lightness() > 220
    hands.down(hands.on("9h"))
    hands.slide(hands.over(COLUMN[1]) + QPointF(0, 30))
    qtbot.waitUntil(lambda: colour_at(hands, paper).lightness() < 35)
    sprite = hands.board.sprites[parse_card("9h")]
    assert (sprite.pose == sprite.rest) == (drag == "outline")
    hands.slide(end := hands.over(COLUMN[5]))
    assert not hands.board.inverted
    hands.up(end)


@pytest.mark.parametrize("by_focus", [False, True])
def test_esc_or_losing_focus_cancels_a_drag(table, qtbot, by_focus):
    hands = table()
    hands.down(hands.on("9h"))
    hands.slide(end := hands.over(COLUMN[1]))
    if by_focus:
        qtbot.addWidget(other := QWidget())
        other.show()
        other.activateWindow()
        qtbot.waitUntil(other.isActiveWindow)
    else:
        hands.keys(Qt.Key.Key_Escape)
    hands.assert_drawn_true()
    hands.up(end)
    assert hands.moves == ""


def test_a_double_click_sends_home_and_a_triple_click_loses_no_card(table, qtbot):
    hands = table(animate=True)
    hands.click(hands.on("Ah"))
    assert hands.moves == ""
    hands.double_click(point := hands.on("Ah"))
    hands.click(point)
    assert hands.moves == "Ah-f"
    qtbot.waitUntil(lambda: not hands.board.moving)
    hands.assert_drawn_true()


def test_with_click_to_move_a_double_click_moves_one_card(table):
    hands = table(click_to_move=True)
    hands.double_click(hands.on("Ah"))
    assert hands.moves == "Ah-f"
    hands.click(hands.on("9h"))
    assert hands.moves == "Ah-f 9h-2"


def test_quick_clicks_on_the_stock_each_turn_one_card(table):
    hands = table(animate=True)
    for _ in range(3):
        hands.double_click(hands.over(STOCK))
    assert len(hands.position.waste) == 6


def test_undo_in_the_middle_of_an_animation_leaves_the_right_card_on_top(table, qtbot):
    hands = table(animate=True)
    hands.double_click(hands.over(STOCK))
    qtbot.wait(50)
    control(hands.window, Qt.Key.Key_Z)
    qtbot.waitUntil(lambda: not hands.board.moving)
    hands.assert_drawn_true()
    on_waste = [s for s in hands.board.shown() if s.pose.rect.contains(hands.over(WASTE))]
    assert str(on_waste[-1].card) == "7h"


def test_input_during_an_animation_acts_on_the_true_position(table):
    hands = table(animate=True)
    hands.click(hands.over(STOCK))
    hands.drag(hands.over(WASTE), hands.over(COLUMN[0]))
    assert hands.moves == "draw 7h-1"


def test_a_card_may_wait_for_a_click_to_turn_up(table):
    hands = table(turn_up=False)
    king = hands.board.sprites[parse_card("Kd")]
    hands.drag_move("9h-2")
    assert (king.pose.face, hands.position.hidden[COLUMN[0]]) == (0, 0)
    hands.keys("H")
    assert hands.remark == "Column 1: turn up the card."
    hands.click(hands.on("Kd"))
    assert (king.pose.face, hands.moves) == (1, "9h-2")
    control(hands.window, Qt.Key.Key_Z)
    assert king.pose.face == 0
    hands.assert_drawn_true()


def lit(hands):
    cards = hands.position.piles
    return [spell(cards[pile][-count:]) for pile, count in hands.board.highlight.lit.items()]


def test_a_right_click_lights_the_run_and_its_destination_until_the_next_action(table):
    hands = table()
    paper = hands.on("Tc") + QPointF(0, 5)
    unlit = colour_at(hands, paper)
    hands.click(hands.on("9h"), RIGHT)
    hands.slide(hands.on("4c"))
    hands.keys(Qt.Key.Key_Right)
    assert (lit(hands), hands.board.inverted) == (["9h 8s", "Tc"], ())
    assert colour_at(hands, paper).red() < unlit.red() - 20
    hands.keys("D")
    assert lit(hands) == []
    assert colour_at(hands, paper).red() > unlit.red() - 5


@pytest.mark.parametrize(("pile", "ghost"), [(COLUMN[0], ["9h", "8s"]), (STOCK, ["None"])])
def test_a_ghost_glides_to_the_destination_and_shows_no_unseen_card(table, qtbot, pile, ghost):
    hands = table(animate=True)
    qtbot.waitUntil(lambda: not hands.board.moving)
    hands.click(hands.over(STOCK) if pile == STOCK else hands.on("9h"), RIGHT)
    flash = hands.board.highlight
    assert [str(card) for card, _ in flash._ghost] == ghost
    qtbot.waitUntil(lambda: not flash._ghost)
    assert flash._glide.currentValue().x() == hands.board.place_rect([*flash.lit][1]).x()
    hands.assert_drawn_true()


def test_in_inverse_video_a_hint_flashes_the_run_and_then_its_destination(table, qtbot):
    hands = table(inverse_hints=True)
    hands.click(hands.on("9h"), RIGHT)
    assert spell(hands.board.inverted) == "9h 8s"
    qtbot.waitUntil(lambda: spell(hands.board.inverted) == "Tc")
    qtbot.waitUntil(lambda: not hands.board.inverted)
    hands.click(hands.on("4c"), RIGHT)
    assert (hands.remark, hands.moves) == ("The Four of Clubs has no useful move.", "")


def test_h_hints_for_the_whole_table(table, qtbot):
    hands = table()
    hands.keys("H")
    qtbot.waitUntil(lambda: lit(hands) == ["Ah", ""])
    assert hands.remark == "Send the Ace of Hearts home."


def test_level_0_gives_no_hints(table, qtbot):
    hands = table(hints=0)
    hands.click(hands.on("9h"), RIGHT)
    hands.keys("H")
    qtbot.wait(30)
    assert (lit(hands), hands.remark) == ([], "")


@pytest.mark.parametrize("by_key", [False, True])
@pytest.mark.parametrize(("level", "flashed"), [(1, ""), (2, "7h")])
def test_only_level_2_flashes_a_turned_card_that_can_play(table, level, flashed, by_key):
    hands = table(hints=level)
    hands.keys("D") if by_key else hands.drag_move("draw")
    assert spell(lit(hands)) == flashed


def test_the_keyboard_frame_shows_and_enter_sends_to_the_best_place(table):
    hands = table()
    edge = QPointF(
        hands.board.area(COLUMN[3]).center().x(), hands.board.area(COLUMN[3]).bottom() + 1
    )
    assert colour_at(hands, edge).red() < 100
    hands.keys("4", Qt.Key.Key_Escape)
    assert colour_at(hands, edge).red() > 200
    hands.keys(Qt.Key.Key_Return)
    assert hands.moves == "Ah-f"


def test_the_keyboard_marks_a_target_only_while_cards_are_in_hand(table):
    hands = table()
    hands.keys("1", Qt.Key.Key_Right)
    assert spell(hands.board.inverted) == "Tc"
    hands.keys("W")
    assert not hands.board.inverted


def test_moves_and_refusals_have_their_sounds(table):
    hands, heard = table(), []
    hands.window.host.speaker.play = heard.append
    for move in ("draw", "9h-2", "Ah-f"):
        hands.drag_move(move)
    hands.drag(hands.on("4c"), hands.over(COLUMN[5]))
    control(hands.window, Qt.Key.Key_Z)
    control(hands.window, Qt.Key.Key_N)
    assert heard == ["TurnCard", "PlaceCard", "CardHome", "Refused", "Undo", "Shuffle"]


def test_the_figures_give_way_to_a_long_remark(launch):
    view = launch("klondike", 937532035, size=(640, 480)).view
    status, table = view.status, view.board.size()
    view.status.say("The game cannot be won. Put the Five of Diamonds on the Six of Spades.")
    QApplication.processEvents()
    assert status.remark.width() >= status.remark.sizeHint().width()
    assert not status.deal.isVisible()
    assert view.board.size() == table
    view.status.say("Short.")
    assert all(widget.isVisible() for widget in status.widgets if widget.text())


@pytest.mark.parametrize("size", [(640, 480), (1200, 740)])
def test_the_stock_stays_under_the_pointer(open_game, size):
    hands = open_game("six-by-six", 3, size=size)
    place, cards = hands.board.place_rect(STOCK), len(hands.position.stock)
    for _ in range(cards):
        hands.click(place.topLeft() + QPointF(3, 3))
        assert hands.board.place_rect(STOCK) == place
    assert hands.moves.split() == ["draw"] * cards
    hands.assert_drawn_true()
