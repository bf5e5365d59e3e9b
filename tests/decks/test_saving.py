"""Names for new decks, and how a deck arrives in the player's folder."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from cardsuite.core.errors import BadInputError
from cardsuite.decks.deck import Deck
from cardsuite.decks.readers.finding import decks_in
from cardsuite.decks.readers.source import tidy_name
from cardsuite.decks.saving import check_name, copy_deck, write_blank_back, write_cards
from cardsuite.workers.jobs import CancelledError, Progress
from tests.decks.support import paint, paint_pack

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.mark.parametrize(
    "name",
    [
        "\u06a9\u0627\u0631\u062a\u200c\u0647\u0627",
        "👩\u200d👩\u200d👧\u200d👦" * 5,
        "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
        "\U0001faea",
        "Console",
        "v1.2",
    ],
)
def test_a_name_in_any_script_is_kept_whole(decks, name):
    assert decks_in(write_blank_back(decks, check_name(name)).parent) == [decks / f"{name}.bmp"]
    assert tidy_name(name) == name


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        (("CON", "nul", "Com1", "LPT²", "aux.old deck", "con .x"), "for a device"),
        (("", " \u200d "), "needs a name"),
        (("a.", ".a"), "full stop"),
        (("../x",), "cannot hold /"),
        (("a\u202eb",), "cannot hold U.202E"),
        (("x" * 201,), "too long"),
        (("#1", "mine.bak"), "temporary file"),
    ],
)
def test_a_name_that_would_not_work_is_refused(names, cause):
    for name in names:
        with pytest.raises(BadInputError, match=cause):
            check_name(name)


def test_decks_that_are_copied_at_once_neither_double_nor_replace_each_other(decks, tmp_path):
    shades = ["red", "blue", "red", "blue"]
    packs = [paint_pack(tmp_path / f"{n}/pack", shade) for n, shade in enumerate(shades)]
    with ThreadPoolExecutor(4) as threads:
        copies = list(threads.map(lambda pack: copy_deck(pack, decks, Progress()), packs))
    assert copies[:2] == copies[2:]
    assert sorted(copies[:2]) == decks_in(decks) == [decks / "pack", decks / "pack 2"]


def test_a_sheet_with_another_toml_is_another_deck(decks, tmp_path):
    sheet = paint(tmp_path / "x.bmp", "red")
    for name in ("One", "Two", "One"):
        (tmp_path / "x.toml").write_text(f'name = "{name}"')
        assert name in copy_deck(sheet, decks, Progress()).with_suffix(".toml").read_text()
    assert len(decks_in(decks)) == 2


def test_a_cancelled_deck_leaves_nothing(decks, tmp_path):
    class Impatient(Progress):
        def report(self, done, total):
            self.cancelled = done > total / 2
            super().report(done, total)

    with pytest.raises(CancelledError):
        copy_deck(paint_pack(tmp_path / "pack", "red"), decks, Impatient())
    with pytest.raises(CancelledError):
        write_cards(decks, "New", Deck(), Impatient())
    assert list(decks.iterdir()) == []


def test_a_deck_that_a_scanner_holds_is_renamed_once_it_lets_go(decks, monkeypatch):
    held, rename = [PermissionError(13, "held")], Path.rename
    held[0].winerror = 32

    def rename_unless_held(path, target):
        if held:
            raise held.pop()
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", rename_unless_held)
    assert write_blank_back(decks, "Mine").is_file()
