"""Hosting and joining in the window."""

import socket
import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QLabel

from cardsuite.core.own_games import JOIN
from cardsuite.network.invitation import parse_invitation
from cardsuite.poker.histories.files import read_hands
from cardsuite.poker.session.options import GENERAL
from cardsuite.poker.ui.review.window import ReviewWindow
from cardsuite.shell.startup.request import Request
from tests.support import choose_from_menu, click, click_button, dialog, notice

MARKUP = "<img src=x onerror=alert(1)>"


def listens(link):
    with socket.socket() as probe:
        return not probe.connect_ex(("127.0.0.1", parse_invitation(link).port))


def play_until(true, *players):
    def step():
        for each in players:
            true() or each.play_safe()
        return true()

    players[0].wait(step)


@pytest.fixture
def pair(player):
    """A hand of No-Limit Hold'em for two has begun."""
    host = player("host").host(count="2")
    guest = player("guest").join(host.link, MARKUP)
    host.press("Deal")
    host.wait(lambda: len(host.cards + guest.cards) == 4)
    host.wait(lambda: host.view.playback.view or guest.view.playback.view)
    return host, guest


def test_an_evening_from_the_invitation_to_review(pair):
    host, guest = pair
    link, first = host.link, (host.view.playback.view and host) or guest
    assert "YourTurn" in first.sounds
    assert first.view.table.clock.seat == first.view.seat
    host.window.host.settings.change(GENERAL, show_all_hands=True)
    host.view.table.show_scene()
    assert sorted(str(c) for c, s in host.view.table.sprites.items() if s.rest.face) == host.cards
    commands = {each.action.text().replace("&", ""): each.action for each in host.view.commands}
    assert not {"Ask", "Odds"} & commands.keys()
    assert not commands["Review"].isEnabled()
    choose_from_menu(host.window, "Game", "End the Table")
    click_button(dialog(), "After This Hand")
    play_until(lambda: "Review" in host.buttons and "Review" in guest.buttons, host, guest)
    assert host.view.result.rows == guest.view.result.rows
    assert {row[1] for row in host.view.result.rows} == {"Hana", MARKUP}
    (hand,) = read_hands([guest.view.link.hands])
    assert hand.history().names[hand.history().player] == MARKUP
    guest.keys("T")
    QTest.keyClicks(QApplication.focusWidget(), "good game\r")
    host.wait(lambda: "good game" in host.view.company.chat.toPlainText())
    guest.press("Review")
    guest.wait(lambda: guest.window.findChildren(ReviewWindow))
    for window in (host.window, guest.window):
        with_name = [each for each in window.findChildren(QLabel) if "<img" in each.text()]
        assert {each.textFormat() for each in with_name} == {Qt.TextFormat.PlainText}
    review = guest.window.findChild(ReviewWindow)
    assert set(review.hand.table.faces.values()) <= set(guest.view.table.faces.values())
    review.close()
    guest.press("All Games")
    host.wait(lambda: not listens(link))


def test_both_come_back_to_their_cards_when_started_again(pair, player):
    host, guest = pair
    link, cards = host.link, (host.cards, guest.cards)
    host = player("host")
    host.wait(lambda: host.view and guest.view.connected and not host.view.room.people[1].away)
    guest = player("guest")
    guest.wait(lambda: guest.view)
    assert (host.link, (host.cards, guest.cards)) == (link, cards)
    play_until(lambda: host.view.room.hands, host, guest)


def test_chat_stays_text_and_its_keys_bet_nothing(pair):
    host, guest = pair
    acting, other = pair if host.view.playback.view else pair[::-1]
    acting.keys("T")
    QTest.keyClicks(QApplication.focusWidget(), "fold <b>call</b>")
    acting.keys(Qt.Key.Key_Return)
    other.wait(lambda: "fold <b>call</b>" in other.view.company.chat.toPlainText())
    assert f"{MARKUP} has joined." in guest.view.company.chat.toPlainText()
    acting.keys("I", "R", Qt.Key.Key_Return, Qt.Key.Key_Up, Qt.Key.Key_Escape)
    assert acting.view.playback.view
    assert not acting.view.bar.sizer.touched
    assert acting.view.table.hasFocus()


def test_the_chat_keeps_to_its_last_line_when_it_shrinks(pair):
    host, guest = pair
    for _ in range(3):
        host.keys("T")
        QTest.keyClicks(QApplication.focusWidget(), "word " * 58 + "\r")
    guest.wait(lambda: guest.view.company.chat.toPlainText().count("Hana:") == 3)
    guest.window.resize(640, 480)
    scroll = guest.view.company.chat.verticalScrollBar()
    guest.wait(lambda: scroll.value() == scroll.maximum() > 0)


def test_the_host_pauses_replaces_the_link_and_removes_a_guest(pair, player):
    host, guest = pair
    choose_from_menu(host.window, "Game", "Pause")
    guest.wait(lambda: guest.view.room.phase == "paused")
    assert (guest.view.table.clock, guest.view.table.headline) == (None, "The table is paused.")
    old = host.link
    QTest.mouseClick(
        tabs := host.view.side.tabBar(), Qt.MouseButton.LeftButton, pos=tabs.tabRect(0).center()
    )
    click(host.view.invitation.replace)
    click_button(dialog(), "Replace")
    host.wait(lambda: host.link != old)
    click(host.view.invitation.copy)
    assert QGuiApplication.clipboard().text() == host.link
    late = player("late")
    click_button(asking := late.ask_to_join(old, "Late"), "Sit Down")
    late.wait(lambda: "out of date" in asking.error.text())
    click_button(asking, "Cancel")
    QGuiApplication.clipboard().clear()
    host.keys("T")
    people = host.view.company.people
    middle = people.visualItemRect(people.item(1)).center()
    QTest.mouseClick(people.viewport(), Qt.MouseButton.LeftButton, pos=middle)
    click(host.view.company.remove)
    click_button(dialog(), "Remove")
    guest.wait(lambda: "removed you" in guest.view.bar.prompt.text())
    assert player("guest").window.picker


def test_a_routers_name_can_be_typed_for_the_link(player):
    host = player("host").host()
    field = host.view.invitation.addresses.lineEdit()
    for typed in ("not a name", "Poker.Example"):
        field.selectAll()
        QTest.keyClicks(field, typed + "\r")
        host.wait(lambda typed=typed: field.text() != typed)
    assert "not an address" in notice(host.window)
    assert parse_invitation(host.link).host == "poker.example"
    assert listens(host.link)


def test_a_watcher_sees_no_hole_card_and_can_take_a_seat(player):
    host = player("host").host(game="Seven-Card Stud", count="3", seat2="Computer: Fair")
    host.press("Deal")
    watcher = player("watcher").join(host.link, "Eve", watch=True)
    watcher.wait(lambda: watcher.view.table.scene.seats[0].up)
    assert all(
        each.cards == each.up for each in watcher.view.table.scene.seats.values() if not each.shown
    )
    assert (watcher.view.bar.boxes, watcher.view.bar.hand.text()) == ([], "")
    assert watcher.view.sit_out.text() == "Take a Seat"
    click(watcher.view.sit_out)
    play_until(lambda: watcher.view.table.scene.own_seat == 1 and len(watcher.cards) > 2, host)
    choose_from_menu(watcher.window, "Game", "Leave the Table")
    click_button(dialog(), "Leave")
    watcher.wait(lambda: "You have left" in watcher.view.bar.prompt.text())
    host.wait(lambda: host.view.room.free == [1])


def test_the_dealer_names_the_game_of_a_knockout(player):
    host = player("host").host(game="Dealer’s Choice", format="Tournament", count="5")
    guest = player("guest", Request(JOIN, invitation=host.link, name="Gus"))
    guest.wait(lambda: guest.view)
    host.press("Deal")
    host.wait(lambda: host.view.room.clock and guest.view.room.clock)
    (guest if host.view.room.clock.seat else host).press("Choose the Game")
    assert dialog().time_left.text().endswith("seconds left")
    click_button(dialog(), "A   Razz")
    guest.wait(lambda: guest.view.table.scene.variant.id == "razz")
    assert (len(guest.view.table.faces), guest.view.table.notes[-1]) == (2, "Prize 200")


def test_leaving_the_window_asks_first_and_keeps_the_hand(pair):
    host, guest = pair
    link, cards = host.link, host.cards
    choose_from_menu(host.window, "File", "All Games")
    click_button(dialog(), "Stop for Now")
    assert not listens(link)
    guest.wait(lambda: not guest.view.connected)
    click_button(host.window.picker, "Host a Table")
    guest.wait(lambda: guest.view.connected and host.view)
    assert host.cards == cards


def test_a_guest_whose_host_has_gone_can_join_another_table(pair, player):
    host, _ = pair
    choose_from_menu(host.window, "File", "All Games")
    click_button(dialog(), "Stop for Now")
    guest = player("guest")
    guest.wait(lambda: guest.window.findChildren(QDialog))
    click_button(dialog(), "Join Another Table")
    guest.wait(lambda: hasattr(QApplication.activeModalWidget(), "link"))
    click_button(dialog(), "Cancel")
    assert player("guest").window.picker


def test_a_solo_player_loads_no_network_library_and_opens_no_port():
    code = """
import sys
from PySide6.QtWidgets import QApplication
sys.addaudithook(lambda event, _: event == "socket.bind" and print(event))
import cardsuite.cli.main
from cardsuite.core.catalogue import Catalogue
from cardsuite.core.folders import player_folders
from cardsuite.shell.startup.request import Request
from cardsuite.shell.window import MainWindow
application, window = QApplication(), MainWindow(player_folders(), Catalogue())
window.start(Request())
window.open_game("no-limit-holdem")
application.processEvents()
window.shut_down()
heavy = ("cardsuite.network", "aiohttp", "cryptography", "segno", "ssl", "asyncio")
print(*(name for name in sys.modules if name.startswith(heavy)))
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout) == (0, "\n")
