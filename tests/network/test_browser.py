"""The guests' page in a real Chromium, against the window."""

import os

import pytest
from playwright.sync_api import sync_playwright

from cardsuite.poker.histories.files import read_hands
from installer.libraries import chromium
from tests.support import choose_from_menu, click_button, dialog

MARKUP = "<img src=x onerror=alert(1)>"
PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}
WIDE = {"viewport": {"width": 1280, "height": 800}}
READY = "#choices:not(.guarded) "

pytestmark = pytest.mark.skipif(
    not (chromium() or os.environ.get("CI")), reason="Chromium is not installed"
)


@pytest.fixture
def visit():
    """Opens a link. A page must raise no error and ask nothing of any other host."""
    faults = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium())

        def visit(link, device=PHONE, **options):
            page = browser.new_page(ignore_https_errors=True, **device, **options)
            own = link.partition("/#")[0], "blob:", "data:"
            page.on("pageerror", faults.append)
            page.on(
                "dialog", lambda box: box.accept() if box.type == "confirm" else faults.append(box)
            )
            page.on("request", lambda asked: asked.url.startswith(own) or faults.append(asked.url))
            page.goto(link)
            return page

        yield visit
        browser.close()
    assert faults == []


def sit_down(page, name):
    page.fill("#name", name)
    page.click("#sit")
    page.wait_for_selector(".own .plate")
    return page


def own_cards(page):
    return page.locator(".own .card").evaluate_all("all => all.map(card => card.dataset.card)")


def until_shown(page, host, selector):
    """The host plays on meanwhile."""
    host.wait(lambda: page.query_selector(selector) or host.play_safe())


def end_after_this_hand(host):
    host.wait(lambda: host.view.status.in_hand)
    choose_from_menu(host.window, "Game", "End the Table")
    click_button(dialog(), "After This Hand")


def call_down(page, host):
    while until_shown(page, host, f"{READY}.obvious") or not page.is_visible("#standings"):
        page.click(f"{READY}.obvious")


def assert_fits(page):
    """Nothing is cut off at the sides, and each button suits a thumb."""
    boxes = page.locator(".who, .card, #bar button:visible").evaluate_all(
        "all => all.map(each => [each.tagName, each.getBoundingClientRect().toJSON()])"
    )
    for tag, box in boxes:
        assert 0 <= box["left"] < box["right"] <= page.viewport_size["width"]
        assert tag != "BUTTON" or box["height"] >= 44


def test_a_phone_plays_no_limit_and_has_its_cards_back_after_a_reload(player, visit, tmp_path):
    host = player("host").host("<i>Hana</i>", count="2")
    page = sit_down(visit(host.link), MARKUP)
    host.press("Deal")
    end_after_this_hand(host)
    until_shown(page, host, f"{READY}.bold")
    cards = own_cards(page)
    assert len({*cards, *host.cards}) == 4
    page.reload()
    page.wait_for_selector(f"{READY}.bold")
    assert own_cards(page) == cards
    assert page.locator(".seat:not(.own) .card.down").count() == 2
    assert_fits(page)
    page.fill("#amount", "5000")
    assert page.is_disabled("#choices .bold")
    page.get_by_label("The whole pot").tap()
    assert page.inner_text("#choices .bold") == "Raise to 30"
    page.fill("#amount", "77")
    page.tap("#choices .bold")
    host.wait(lambda: f"{MARKUP} raises to 77." in host.view.table.log.toPlainText())
    page.tap("#open-side")
    page.fill("#line", "<script>alert(2)</script>")
    page.keyboard.press("Enter")
    page.wait_for_selector("#chat li >> text=<script>")
    page.tap("#close-side")
    call_down(page, host)
    assert sorted(page.locator("#places .name").all_inner_texts()) == ["<i>Hana</i>", MARKUP]
    assert page.locator("img[src=x], i, body script").count() == 0
    host.wait(lambda: host.view.result)
    page.reload()
    page.wait_for_selector("#standings")
    assert page.locator("#places td:last-child").all_inner_texts() == [
        row[3] for row in host.view.result.rows
    ]
    with page.expect_download() as download:
        page.get_by_role("button", name="Save the Hands").tap()
    download.value.save_as(path := tmp_path / "kept.phhs")
    (hand,) = (each.history() for each in read_hands([path]))
    assert sorted(map(str, hand.hand.cards[hand.player])) == sorted(cards)


def test_a_phone_draws_cards_in_its_own_language(player, visit):
    host = player("host").host(game="Five-Card Draw", count="2")
    page = sit_down(visit(host.link, locale="de-DE"), "Jo")
    host.press("Deal")
    end_after_this_hand(host)
    until_shown(page, host, f"{READY}.obvious")
    page.tap(f"{READY}.obvious")
    until_shown(page, host, ".card[role=button]")
    cards = own_cards(page)
    for place in (0, 4):
        page.locator(".own .card").nth(place).tap()
    assert_fits(page)
    page.get_by_role("button", name="2 tauschen").tap()
    host.wait(lambda: host.play_safe() or "Jo draws 2." in host.view.table.log.toPlainText())
    until_shown(page, host, f"{READY}.obvious")
    drawn = own_cards(page)
    page.reload()
    page.wait_for_selector(f"{READY}.obvious")
    assert (own_cards(page), len(drawn)) == (drawn, 5)
    assert set(drawn) & set(cards) == set(cards[1:4])
    call_down(page, host)
    assert page.inner_text("#ending").startswith("Du hast")


def test_a_wide_window_is_played_by_keyboard_and_outlasts_the_host(player, visit):
    host = player("host").host(game="Draw Poker", count="2")
    page = visit(host.link, WIDE)
    page.get_by_label("Your name").press_sequentially("Kim")
    page.keyboard.press("Enter")
    host.press("Deal")
    until_shown(page, host, f"{READY}.bold")
    cards = own_cards(page)
    assert_fits(page)
    assert page.get_by_role("img", name="Kim has 990").count() == 1
    assert page.get_by_role("img", name=" of ").count() == 5
    assert "Your turn. Check, Bet 10" in page.text_content("#spoken")
    choose_from_menu(host.window, "File", "All Games")
    click_button(dialog(), "Stop for Now")
    page.wait_for_selector("#lost")
    click_button(host.window.picker, "Host a Table")
    host.wait(lambda: page.query_selector(f"{READY}.bold"))
    assert own_cards(page) == cards
    page.keyboard.press("b")
    until_shown(page, host, ".card[role=button]")
    page.wait_for_selector(f"{READY}button")
    page.keyboard.press("2")
    page.keyboard.press("d")
    host.wait(lambda: "Kim draws 1." in host.view.table.log.toPlainText())
    page.get_by_label("Menu").first.click()
    page.get_by_role("button", name="Leave the Table").click()
    host.wait(lambda: "Kim has left." in host.view.company.chat.toPlainText())


def test_a_phone_on_its_side_reaches_every_game_and_keeps_its_buttons_in_place(player, visit):
    host = player("host").host(game="Dealer’s Choice", count="2")
    page = visit(host.link, PHONE | {"viewport": {"width": 740, "height": 360}})
    sit_down(page, "Jo")
    host.press("Deal")
    while not page.query_selector(".games"):
        if "Choose the Game" in host.buttons:
            host.press("Choose the Game")
            click_button(dialog(), "7   Texas Hold’em")
        elif fold := page.query_selector(f"{READY}button >> text=Fold"):
            fold.tap()
        elif "Fold" in host.buttons:
            host.press("Fold")
        host.qtbot.wait(20)
    for game in page.locator("#choices button").all():
        game.tap(trial=True)
    page.get_by_role("button", name="Texas Hold’em").tap()
    places = {}
    while len(places) < 2:
        until_shown(page, host, f"{READY}.obvious")
        stay_in = page.locator("#choices .obvious")
        places[stay_in.inner_text().split()[0]] = stay_in.bounding_box()
        stay_in.tap()
    assert places["Call"] == places["Check"]


def test_a_link_with_a_wrong_key_shows_only_why(player, visit):
    link = player("host").host().link
    for wrong in (link.partition("#")[0] + "#", link.replace("#", "#0")):
        page = visit(wrong)
        page.wait_for_selector("#refusal >> text=key is wrong")
        assert not page.is_visible("#join")
        assert "Hana" not in page.content()
