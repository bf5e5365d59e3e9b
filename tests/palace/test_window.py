"""The Palace through the window."""

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QWidget

from cardsuite.palace.career.documents import career_document, parse_career
from cardsuite.palace.career.floors import FLOORS, PRIZES
from cardsuite.palace.career.register import Register
from cardsuite.palace.cast.talk import LINES
from cardsuite.palace.game import OPTIONS, PALACE
from cardsuite.palace.ui.table import table_view
from cardsuite.poker.session.options import GENERAL
from cardsuite.poker.ui.scene import pauses
from tests.palace.careers import go_broke, newcomer, peeking, play_hand, squandering, step
from tests.poker.games import (
    ME,
)
from tests.support import choose_from_menu, click_button, control, dialog, press

Key = Qt.Key


class Guest:
    def __init__(self, window, qtbot):
        self.window, self.view, self._qtbot = window, window.view, qtbot

    @property
    def career(self):
        return self.view.visit.career

    @property
    def room(self):
        return self.view.room

    @property
    def words(self):
        """All that the room shows, or tells a screen reader."""
        parts = [part for part in self.room.findChildren(QWidget) if part.isVisible()]
        texts = [part.text() for part in parts if isinstance(part, QLabel)]
        return "\n".join([*texts, *(part.accessibleName() for part in parts)])

    @property
    def focus(self):
        return QApplication.focusWidget().accessibleName()

    def click(self, *names):
        """Through the window, so that a button which something covers is missed."""
        for name in names:
            (button,) = (
                each
                for each in self.room.findChildren(QAbstractButton)
                if each.isVisible()
                and (each.accessibleName() or each.text().replace("&", "")) == name
            )
            middle = button.mapTo(self.window, button.rect().center())
            QTest.mouseClick(self.window.windowHandle(), Qt.MouseButton.LeftButton, pos=middle)
            self.window.grab()

    def press(self, *keys):
        for key in keys:
            press(self.window, key)

    def walk_to(self, name, key=Key.Key_Tab):
        for _ in range(30):
            if self.focus == name:
                self.press(Key.Key_Return)
                return
            self.press(key)
        raise AssertionError(f"the keyboard does not reach {name}")

    def wait(self):
        self._qtbot.waitUntil(lambda: self.room.playback.idle, timeout=20_000)

    def finish_hand(self, move):
        for _ in range(30):
            self.wait()
            if not self.career.table.in_hand:
                return
            move()
        raise AssertionError("the hand does not end")


@pytest.fixture
def visit(launch, qtbot, new_store, monkeypatch):
    monkeypatch.setattr(pauses, "_PAUSES", {})

    def visit(career=None, **how):
        if career:
            account = Register(new_store()).enrol(*career.face)
            account.career = career
            account.save()
            new_store()
        return Guest(launch("palace", 5, **how), qtbot)

    return visit


def before_the_last_hand(career, player):
    """The same contest, stopped before the hand that ends it."""
    while not career.table.finished:
        before = career_document(career)
        play_hand(career, player)
    return parse_career(before)


def test_every_room_of_the_first_floor_is_walked_with_the_mouse(visit):
    guest = visit(size=(640, 480))
    guest.click("Walk In", "Register")
    assert "A name has 1 to 20 characters." in guest.words
    QTest.keyClicks(QApplication.focusWidget(), "<i>Ann/../&")
    guest.click("Picture 11", "Register")
    assert guest.career.face == ("<i>Ann/../&", "woman-2")
    guest.click("To the Saloon", "Slots", "Spin", "Leave", "Prizes")
    assert guest.words.count("A veiled prize") == 12
    assert not any(prize.name in guest.words for prize in PRIZES.values())
    guest.click("Back", "Elevator", "The Emerald Lounge")
    assert "You need 60 more reputation." in guest.words
    guest.click("Back", "Poker Room", "Omaha", "Table of Eight", "Buy In for $1,000", "Deal")
    assert (guest.career.table.game, len(guest.room.table.faces)) == ("omaha", 8)
    guest.finish_hand(lambda: guest.click("Fold" if "&Fold" in buttons(guest) else "Check"))
    guest.click("Leave", "Back", "Tournaments", "Five-Card Stud")
    assert "secret prize" in guest.words
    bankroll = guest.career.bankroll
    guest.click("Enter for $200", "Leave")
    assert guest.career.bankroll == bankroll
    guest.click("Enter for $200", "Pause", "Deal")
    guest.finish_hand(lambda: guest.click("Fold" if "&Fold" in buttons(guest) else "Check"))
    guest.click("Leave")
    assert "fee of $200" in dialog().findChildren(QLabel)[1].text()
    QTest.keyClick(dialog().focusWidget(), Key.Key_Return)
    assert guest.career.table
    guest.click("Leave")
    click_button(dialog(), "Leave")
    guest.click("Back", "Cashier", "Take a $1,000 Advance")
    assert "less than $200" in guest.words
    guest.click("Statistics")
    assert "Game: Omaha, Hands: 1," in guest.words
    assert "Slots, 1 spin" in guest.words
    guest.click("Floor 2")
    assert "Nothing played yet." in guest.words
    assert "Omaha" not in guest.words
    guest.click("Back", "Exit")
    assert "Welcome back, <i>Ann/../&." in guest.words


@pytest.mark.parametrize("room", ["Poker Room", "Tournaments"])
def test_only_a_contest_deals_by_itself_and_it_stops_for_one_who_would_leave(visit, room):
    guest = visit()
    guest.click("Walk In")
    QTest.keyClicks(QApplication.focusWidget(), "Ann")
    contest = room == "Tournaments"
    guest.click("Register", "To the Saloon", room, "Omaha")
    guest.click("Enter for $200" if contest else "Buy In for $1,000", "Deal")
    guest.press(Key.Key_Escape)
    guest.finish_hand(lambda: guest.click("Fold" if "&Fold" in buttons(guest) else "Check"))
    assert not guest.room.auto_deal.timer.isActive()
    control(guest.window, Key.Key_P)
    assert guest.room.auto_deal.timer.isActive() == contest


def buttons(guest):
    return [button.text() for button in guest.room.bar.buttons]


def test_every_room_of_the_first_floor_is_walked_with_the_keyboard(visit):
    guest = visit()
    guest.press(Key.Key_Return, Key.Key_P, Key.Key_A, Key.Key_T, Key.Key_S)
    guest.press(Key.Key_Tab, Key.Key_Right, Key.Key_Down, Key.Key_Return, Key.Key_Return)
    assert guest.career.face == ("pats", "man-7")
    headings = PALACE.rules_page()
    for door in ("Cashier", "Slots", "Poker Room", "Tournaments", "Prizes", "Elevator"):
        guest.walk_to(door, Key.Key_Right)
        assert guest.view.help_topic() == door
        assert door in headings
        guest.press(Key.Key_Escape)
        assert (guest.view.where, guest.focus) == ("hall", door)
    guest.walk_to("Poker Room")
    guest.press(*[Key.Key_Up] * 6, Key.Key_Return, Key.Key_Return)
    guest.wait()
    assert guest.view.help_topic() == "Five-Card Draw"
    guest.press(Key.Key_Escape)
    assert "only between hands" in guest.words
    guest.press(Key.Key_A)
    assert guest.room.advice.isVisible()
    guest.finish_hand(
        lambda: guest.press(*[Key.Key_1] * guest.room.table.discarding, Key.Key_Return)
    )
    chips = guest.career.chips
    guest.press(Key.Key_Escape, Key.Key_Escape)
    assert (guest.view.where, guest.career.bankroll) == ("hall", 1_500 + chips)
    guest.walk_to("Cashier")
    guest.walk_to("Statistics", Key.Key_Right)
    guest.press(Key.Key_Down, Key.Key_Right)
    assert "Game: Five-Card Draw, Hands: 1," in guest.words
    assert guest.focus == "Floor 1"


def test_the_upper_floors_and_the_door_of_the_final_are_walked(visit, finalist):
    guest = visit(finalist)
    guest.click("Continue", "Back")
    for floor in ("The Emerald Lounge", "The Starlight Salon"):
        guest.click("Elevator", floor, "Poker Room")
        assert floor in guest.words
        guest.click("Back", "Tournaments", "Back")
    guest.walk_to("The Final", Key.Key_Left)
    guest.press(Key.Key_Return)
    guest.click("Pause", "Deal")
    guest.finish_hand(lambda: guest.click("Fold" if "&Fold" in buttons(guest) else "Check"))
    guest.press(Key.Key_Escape)
    click_button(dialog(), "Leave")
    assert guest.room.doors["final"].locked
    guest.click("The Final", "Take Your Seat")
    assert "3 more tournaments" in guest.words


def test_the_knockout_is_entered_resumed_and_counted(visit, finalist):
    finalist.ride_to(FLOORS[2])
    finalist.room = "tournament"
    guest = visit(finalist, size=(640, 480))
    guest.click("Continue")
    guest.press(Key.Key_Right)
    assert guest.focus == "Knockout"
    assert all(each in guest.words for each in ("every 5 hands", "Kit Scoop", "5th, –, –"))
    guest.press(Key.Key_Return, Key.Key_Return)
    guest.wait()
    guest = visit()
    guest.press(Key.Key_Return)
    assert guest.room.table.notes == ("Hand 1 · 5 of 5 left", "Stakes rise in hand 6")
    assert guest.view.help_topic() == "No-Limit Hold’em"
    assert "all your chips" in " ".join(PALACE.rules_page()["No-Limit Hold’em"])
    while not guest.career.result:
        guest.finish_hand(lambda: guest.room.playback.act(squandering(guest.career.table)))
        guest.press(*[Key.Key_Return] * (not guest.career.result))
    guest.wait()
    guest.click("Continue")
    assert all(each in guest.words for each in ("You finish", "Knockout", "Kit Scoop"))
    guest.click("Back", "Elevator", "The Saloon", "Cashier", "Statistics")
    assert "Game: Knockout, Hands: " in guest.words


def play_last_hand(guest, player):
    guest.click("Continue", "Deal")
    guest.finish_hand(lambda: guest.room.playback.act(player(guest.career.table)))
    guest.click("Continue")


@pytest.mark.parametrize(
    ("player", "said"), [(peeking, "You win $2,500,000!"), (squandering, "3 more tournaments")]
)
def test_the_final_ends_on_the_stage_and_play_goes_on(visit, finalist, player, said):
    finalist.enter_final()
    guest = visit(before_the_last_hand(finalist, player), animate=True)
    play_last_hand(guest, player)
    assert said in guest.words
    guest.press(Key.Key_Return)
    assert guest.view.where == "hall"


def test_a_tournament_that_is_won_unveils_its_prize(visit):
    career = newcomer()
    career.enter_tournament("holdem")
    guest = visit(before_the_last_hand(career, peeking))
    play_last_hand(guest, peeking)
    assert "Stuffed Pike" in guest.words
    assert "Prize money: $800" in guest.words
    guest.click("Continue", "Back", "Prizes")
    assert "Stuffed Pike, won at Texas Hold’em" in guest.words


def test_closing_in_mid_hand_resumes_the_same_hand(visit):
    guest = visit(newcomer())
    guest.click("Continue", "Tournaments", "Enter for $200", "Deal")
    guest.wait()
    left, held = career_document(guest.career), guest.room.table.own_cards()
    guest = visit()
    guest.press(Key.Key_Return)
    assert (career_document(guest.career), guest.room.table.own_cards()) == (left, held)
    assert guest.career.table.to_act == ME
    assert guest.room.table.notes == ("Hand 1 of 20", "All tied")


def test_the_broke_are_refused_and_then_advanced(visit):
    career = newcomer()
    go_broke(career)
    guest = visit(career)
    guest.click("Continue", "Enter for $200")
    assert "The entry fee is $200, and you have $100." in guest.words
    guest.click("Back", "Cashier")
    guest.press(Key.Key_Return)
    assert "Advances taken: 1" in guest.words
    assert visit().career.bankroll == 1_100


def test_buying_in_again_without_the_money_is_refused_at_the_table(visit):
    career = newcomer()
    career.sit_down("holdem", with_characters=True)
    while career.chips or career.bankroll >= 1_000:
        play_hand(career, squandering)
    guest = visit(career)
    guest.click("Continue", "Buy In Again")
    assert "The buy-in is $1,000, and you have $500." in guest.words


def test_players_are_changed_and_retired_at_the_cashier(visit):
    career = newcomer()
    career.enter_tournament("omaha")
    step(career)
    guest = visit(career)
    guest.click("Change Player", "New Player")
    guest.press(Key.Key_B, Key.Key_Return)
    guest.click("To the Saloon", "Cashier", "Players", "Retire b")
    guest.press(Key.Key_Return)
    guest.click("Ada", "Players", "Retire b", "Retire")
    assert [each.career.face.name for each in guest.view.visit.register.accounts()] == ["Ada"]
    guest.click("Back")
    assert guest.room.table.scene.variant.id == "omaha"


def test_the_account_of_a_seated_player_shows_the_chips_too(visit):
    career = newcomer()
    career.sit_down("holdem", with_characters=True)
    guest = visit(career)
    guest.click("Change Player", "Account")
    assert "Bankroll: $1,500\nOn the table: $1,000" in guest.words


def test_results_and_the_cashiers_pages_are_read_out(visit, heard):
    career = newcomer()
    career.enter_tournament("holdem")
    guest = visit(before_the_last_hand(career, peeking), sections=[(OPTIONS, {"talk": False})])
    play_last_hand(guest, peeking)
    assert all(news in heard[-1] for news in ("You win", "$800", "+8", "Stuffed Pike"))
    guest.click("Continue", "Back", "Prizes")
    assert "1 of 12 prizes\nStuffed Pike" in heard[-1]
    guest.click("Back", "Slots", "Velvet Vault")
    assert "Velvet Vault" in heard[-2:]
    guest.click("Spin")
    shown = guest.room.reel_window.accessibleDescription(), guest.room.message.text()
    assert heard[-3:] == [*shown, f"Bankroll ${guest.career.bankroll:,}"]
    guest.click("Leave", "Cashier", "Players", "Retire Ada")
    assert "gone for good" in heard[-1]


def test_the_price_of_a_call_comes_back_after_a_refusal_to_leave(visit, qtbot, monkeypatch):
    monkeypatch.setattr(table_view, "_REFUSAL_SHOWN", 1)
    guest = visit(newcomer())
    guest.click("Continue", "Tournaments", "Enter for $200", "Deal")
    guest.wait()
    prompt = guest.room.bar.prompt
    asked = prompt.text()
    guest.room.get_up()
    assert prompt.text() == "You can leave only between hands."
    qtbot.waitUntil(lambda: prompt.text() == asked)


def test_characters_greet_unless_talk_is_off(visit):
    guest = visit(newcomer())
    guest.click("Continue", "Poker Room", "Buy In for $1,000")
    seat, line = guest.room.table.speech
    assert line in LINES[guest.room.table.faces[seat].picture]["greeting"]
    choose_from_menu(guest.window, "Game", "Table Talk")
    assert not guest.room.table.speech
    assert not guest.window.host.settings.get(OPTIONS).talk
    guest.click("Leave", "Buy In for $1,000")
    assert not guest.room.table.speech


@pytest.mark.parametrize("size", [(640, 480), (1920, 1080)])
@pytest.mark.parametrize("game", ["seven-stud", "omaha"])
def test_bubbles_hide_no_card_and_no_option_shows_a_hand(visit, size, game):
    career = newcomer()
    career.sit_down(game, with_characters=True)
    step(career)
    guest = visit(career, size=size, sections=[(GENERAL, {"show_all_hands": True})])
    guest.click("Continue")
    guest.wait()
    table = guest.room.table
    for seat in range(1, 5):
        room, _ = table.bubble_room(seat)
        assert QRectF(table.rect()).contains(room)
        assert not any(map(room.intersects, [at.hand for at in table.seating.seats.values()]))
        held = table.scene.seats[seat]
        assert {card for card in held.as_dealt if card.face} <= set(held.up)


def test_every_command_of_the_table_is_offered_there_and_nowhere_else(visit):
    guest = visit(newcomer())

    def offered():
        return {each.action.text() for each in guest.view.commands if each.action.isVisible()}

    outside = offered()
    guest.click("Continue", "Poker Room", "Buy In for $1,000")
    assert offered() - outside == {each.action.text() for each in guest.room.commands}
    guest.press(Key.Key_P)
    dialog().general.speeds["speed_in"].setValue(9)
    click_button(dialog(), "OK")
    assert guest.window.host.settings.get(GENERAL).speed_in == 9
