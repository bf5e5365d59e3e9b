import os

from cardsuite.decks.readers.finding import deck_path, decks_in, installed_decks, parts_of, stamp
from tests.decks.readers.making import write


def test_what_may_be_a_deck_is_listed_and_litter_is_not(tmp_path):
    decks = ["a.png", "B.ZIP", "c", "d.tiff"]
    litter = ["Thumbs.db", "__MACOSX/x", ".x.png", "a.png~", "e.png.part", "README", "a.toml"]
    for name in ("a.png", "B.ZIP", "c/back.png", "d.tiff", *litter):
        write(tmp_path / name, b"")
    assert decks_in(tmp_path) == [tmp_path / name for name in decks]
    assert decks_in(tmp_path / "gone") == []


def test_installed_decks(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "own"))
    monkeypatch.setenv("XDG_DATA_DIRS", f"{tmp_path / 'all'}{os.pathsep}")
    kde = write(tmp_path / "own/carddecks/x/index.desktop", b"").parent
    gnome = write(tmp_path / "all/aisleriot/cards/y.svgz", b"")
    for hidden in ("all/carddecks/x/index.desktop", "all/carddecks/decks/back.png"):
        write(tmp_path / hidden, b"")
    assert installed_decks() == [kde, gnome]


def test_a_decks_parts_and_their_deck(tmp_path):
    names = ("x.PNG", "x.toml", "set/config.txt", "set/more/AS.png", "set/Thumbs.db")
    sheet, layout, config, card, _ = (write(tmp_path / name, b"") for name in names)
    (config.parent / "link.png").symlink_to(sheet)
    assert parts_of(sheet) == [sheet, layout]
    assert parts_of(config.parent) == [config.parent, config, card.parent, card]
    assert [deck_path(path) for path in (layout, config, card)] == [sheet, config.parent, card]


def test_a_stamp_follows_every_part(tmp_path):
    sheet, layout = write(tmp_path / "x.png", b""), write(tmp_path / "x.toml", b"")
    os.utime(layout, ns=(0, 10**9))
    before = stamp(sheet)
    assert before == stamp(sheet)
    assert before[0] == sheet.stat().st_mtime_ns
    os.utime(write(layout, b"rows = 4"), ns=(0, 10**9))
    assert stamp(sheet) != before
    assert stamp(tmp_path / "gone.png") == ()
