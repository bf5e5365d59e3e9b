import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage, QTextDocument
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

from cardsuite.core.games import Game
from cardsuite.decks.library import DeckLibrary
from cardsuite.shell.manual.book import FOLDER, Address, Book, Page, rules_of
from cardsuite.shell.manual.typesetting import headings, parse, runs
from cardsuite.shell.manual.window import ManualWindow
from cardsuite.shell.theme import DARK, LIGHT
from tests.support import ROOT, choose_from_menu, control, dialog, press

Key = Qt.Key
FILLER = "\n\nFiller." * 60


@pytest.fixture
def manual(tmp_path, qtbot, stored_settings):
    (folder := tmp_path / "docs").mkdir()
    picture = QImage(1600, 400, QImage.Format.Format_RGB32)
    picture.fill(0xFF0000)
    for path in (folder / "wide.png", tmp_path / "outside.png"):
        picture.save(str(path))
    pages = {
        "README": "# Contents\n\n## Play\n\n- [One](one.md)\n- [Gone](gone.md)\n- [Two](two.md)",
        "one": f"# One\n\n[onward](two.md#far-down) [out](../outside.md){FILLER}",
        "two": f"# Two\n\n![wide](wide.png){FILLER}\n\n## Far down\n\nA Zebra’s tale.{FILLER}\n\n"
        f"![stray](../outside.png) ![rooted]({tmp_path}/outside.png) <img src='../outside.png'>",
    }
    for name, text in pages.items():
        (folder / f"{name}.md").write_text(text, encoding="utf-8")
    rules = {"The *aim*": ["1. A zebra <b>wins</b> [x](one.md) & `so` on."]}
    snap = Game(id="snap", name="Snap", kind="other", opens="", rules=rules, manual="two")
    decks = DeckLibrary(tmp_path, stored_settings, print)
    qtbot.addWidget(manual := ManualWindow(Book([snap], folder), LIGHT, decks))
    manual.open_at(Address("one.md"))
    qtbot.waitUntil(manual.isActiveWindow)
    yield manual
    decks.close()


def entries(manual):
    return [manual.contents.item(n).text() for n in range(manual.contents.count())]


def click_on(manual, words):
    (cursor := manual.page_view.document().find(words)).setPosition(cursor.anchor() + 1)
    point = manual.page_view.cursorRect(cursor).center()
    QTest.mouseClick(manual.page_view.viewport(), Qt.MouseButton.LeftButton, pos=point)


def in_view(manual, words):
    sheet = manual.page_view
    return sheet.viewport().rect().contains(sheet.cursorRect(sheet.document().find(words)))


def test_the_contents_have_the_rules_and_skip_a_missing_page(manual):
    assert entries(manual) == ["Contents", "Play", "One", "Two", "Rules: Other", "Snap"]
    first = manual.contents.visualItemRect(manual.contents.item(0)).center()
    QTest.mouseClick(manual.contents.viewport(), Qt.MouseButton.LeftButton, pos=first)
    assert manual.page_view.toPlainText().split() == ["Contents", "Play", "One", "Two"]


def test_links_lead_to_headings_and_back_and_never_outside(manual):
    click_on(manual, "out")
    assert (manual.address, manual.back.isEnabled()) == (Address("one.md"), False)
    click_on(manual, "onward")
    assert in_view(manual, "Far down")
    press(manual, Key.Key_Left, Qt.KeyboardModifier.AltModifier)
    assert in_view(manual, "onward")
    press(manual, Key.Key_Right, Qt.KeyboardModifier.AltModifier)
    manual.restyle(DARK)
    assert in_view(manual, "Far down")
    assert not manual.forward.isEnabled()


def test_only_the_manuals_pictures_are_shown_and_at_their_own_pixels(manual, qtbot):
    manual.go(Address("two.md"))
    sheet = manual.page_view

    def fits():
        (shown,) = (s.toImageFormat() for _, s in runs(sheet.document()) if s.isImageFormat())
        drawn = sheet.document().resource(QTextDocument.ResourceType.ImageResource, shown.name())
        return sheet.width() - 80 < drawn.width() == shown.width() < sheet.viewport().width()

    assert fits()
    manual.resize(600, 400)
    qtbot.waitUntil(lambda: manual.width() == 600 and fits())
    assert "stray rooted" in sheet.toPlainText()


def test_search_finds_and_marks_words_in_pages_and_rules(manual, qtbot):
    control(manual, Key.Key_F)
    QTest.keyClicks(manual.search, "ZEBRA")
    found = ["2 places found", "Two · Far down", "Snap · The *aim*"]
    QTest.keyClick(manual.search, Key.Key_Return)  # Before the pages have been read.
    qtbot.waitUntil(lambda: entries(manual) == found)
    assert [mark.cursor.selectedText() for mark in manual.page_view.extraSelections()] == ["Zebra"]
    assert in_view(manual, "Zebra")
    QTest.keyClicks(manual.search, "'s")
    qtbot.waitUntil(lambda: entries(manual) == ["1 place found", found[1]])
    QTest.keyClicks(manual.search, " (")
    qtbot.waitUntil(lambda: entries(manual) == ["Nothing was found"])
    press(manual, Key.Key_Escape)
    assert ("One" in entries(manual), manual.page_view.extraSelections()) == (True, [])


def test_what_a_search_finds_is_listed_from_its_start(launch, qtbot):
    window = launch("holdem")
    press(window, Key.Key_F1)
    manual = window.help.manual
    manual.resize(manual.minimumSize())
    manual.contents.scrollToBottom()
    QTest.keyClicks(manual.search, "flush")
    qtbot.waitUntil(lambda: entries(manual)[0].endswith("found"))
    assert manual.contents.itemAt(5, 5).text() == entries(manual)[0]


def test_hearts_and_diamonds_are_red_in_the_rules(launch):
    press(window := launch("holdem"), Key.Key_F1)
    document = window.help.manual.page_view.document()
    colours = [document.find(card).charFormat().foreground().color() for card in ("9♥", "A♠")]
    assert [each.red() > 2 * each.green() for each in colours] == [True, False]


def test_rules_stay_plain_text_and_link_on_to_the_manual(manual):
    manual.go(Address("rules/snap"))
    assert "1. A zebra <b>wins</b> [x](one.md) & `so` on." in manual.page_view.toPlainText()
    click_on(manual, "More in the manual")
    assert manual.address == Address("two.md")


def test_f1_follows_the_focus_in_the_picker_and_on_the_table(launch):
    window = launch()
    press(window, Key.Key_Right)
    press(window, Key.Key_F1)
    assert window.help.manual.address == rules_of(window.picker.tiles[1].game)
    window = launch("klondike")
    for key in (Key.Key_Down, Key.Key_Down, Key.Key_F1):
        press(window, key)
    assert window.help.manual.address == Address("rules/klondike", "the-columns")
    manual = window.help.manual
    window.close()
    assert not manual.isVisible()


@pytest.mark.parametrize(
    ("menu", "link"),
    [
        (("File", "Decks"), "decks.md"),
        (("Game", "Options"), "patience.md#options"),
        (("Game", "New Game"), "patience.md#a-new-game"),
        (("Game", "Statistics"), "statistics.md"),
        (("Game", "Daily Deals"), "statistics.md#daily-deals"),
    ],
)
def test_f1_in_a_dialog_opens_its_page_which_can_be_used_meanwhile(launch, qtbot, menu, link):
    choose_from_menu(window := launch("klondike"), *menu)
    qtbot.waitUntil(dialog().isActiveWindow)
    press(dialog(), Key.Key_F1)
    manual = window.help.manual
    assert manual.address == Address(*link.split("#"))
    assert manual.address.anchor in ("", *headings(manual.page_view.document()))
    qtbot.waitUntil(manual.isActiveWindow)
    press(manual, Key.Key_Escape)
    assert not (isValid(manual) and manual.isVisible())
    assert not window.help.manual
    QApplication.activeModalWidget().close()


def document_of(path):
    return parse(Page(path.name, "", lambda: path.read_text(encoding="utf-8")))


@pytest.mark.parametrize(
    "path", [ROOT / "README.md", *sorted(FOLDER.glob("*.md"))], ids=lambda p: p.name
)
def test_every_link_anchor_and_picture_resolves(qapp, path):
    document, broken = document_of(path), []
    for _, style in runs(document):
        link = style.toImageFormat().name() if style.isImageFormat() else style.anchorHref()
        name, _, anchor = link.partition("#")
        target = path.parent / name if name else path
        if style.isImageFormat():
            sound = not QImage(target).isNull() and (path.parent == ROOT or Book([]).picture(link))
        elif not link or re.match(r"\w+:", link):
            continue
        else:
            sound = target.exists() and (not anchor or anchor in headings(document_of(target)))
        broken += [] if sound else [link]
    assert not broken


def test_the_contents_list_every_page():
    assert set(Book([]).pages) == {path.name for path in FOLDER.glob("*.md")}


def test_a_click_on_the_page_on_show_goes_to_its_top(manual):
    manual.go(Address("two.md", "far-down"))
    assert manual.page_view.verticalScrollBar().value() > 0
    entry = manual.contents.visualItemRect(manual.contents.currentItem()).center()
    QTest.mouseClick(manual.contents.viewport(), Qt.MouseButton.LeftButton, pos=entry)
    assert manual.page_view.verticalScrollBar().value() == 0


def test_a_patience_page_pictures_its_layout_in_the_players_cards(launch, qtbot):
    window = launch("pyramid")
    press(window, Key.Key_F1)
    sheet = window.help.manual.page_view
    (shown,) = (s.toImageFormat() for _, s in runs(sheet.document()) if s.isImageFormat())

    def colours():
        kind = QTextDocument.ResourceType.ImageResource
        image = sheet.document().resource(kind, shown.name()).toImage()
        row = image.height() * 4 // 5
        return [image.pixelColor(x, row) for x in range(image.width())]

    qtbot.waitUntil(lambda: any(c.red() > 180 and c.green() < 70 for c in colours()))
    assert abs(colours()[3].hue() - QColor(window.game.felt).hue()) < 8
    captions = [caption.text for caption in window.game.diagram().captions]
    assert captions == ["Stock", "Waste", "Foundation"]
