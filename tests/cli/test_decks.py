import json

import pytest
from PySide6.QtGui import QImage

from cardsuite.cli.main import main
from tests.decks.support import paint, paint_pack
from tests.support import cardsuite


def test_decks_are_listed_with_their_problems_and_need_no_display(home, qapp):
    pack = paint_pack(home / "decks/pack", "red")
    (home / "decks/bad.png").write_text("words")
    result = cardsuite("decks", "--json", DISPLAY=None, QT_QPA_PLATFORM=None)
    listed = {each["name"]: each for each in json.loads(result.stdout)}
    assert listed["pack"] == {"name": "pack", "path": str(pack), "faces": 52, "problem": None}
    assert "not an image" in listed["bad"]["problem"]
    assert (listed["Midnight"]["faces"], listed["Large index"]["faces"], len(listed)) == (0, 52, 17)


def test_a_name_that_the_terminal_cannot_show_is_still_listed(home, qapp):
    paint(home / "decks/Атласные.bmp", "red")
    result = cardsuite("decks", PYTHONIOENCODING="cp1252")
    assert (result.returncode, "???????? " in result.stdout) == (0, True)


def test_one_card_is_drawn_at_its_size_and_what_a_deck_lacks_is_the_defaults(home, qapp, tmp_path):
    paint(home / "decks/Red.bmp", "#ff0000")
    out = tmp_path / "card.png"
    assert main(["render", "red", "--out", str(out), "--card", "back", "--size", "142x192"]) == 0
    back = QImage(str(out))
    assert (back.size().toTuple(), back.pixelColor(70, 90).name()) == ((142, 192), "#ff0000")
    assert back.pixelColor(0, 0).alpha() == 0
    faces = []
    for deck in ("red", "classic", "Four-colour"):
        assert main(["render", deck, "--out", str(out), "--card", "10d"]) == 0
        faces.append(QImage(str(out)))
    assert faces[0] == faces[1] != faces[2]


def test_a_rendered_sheet_is_itself_a_deck(qapp, tmp_path):
    pack = paint_pack(tmp_path / "pack", "#00ff00", "#0000ff")
    paint(pack / "Qh.bmp", "#ff0000")
    sheet, out = str(tmp_path / "sheet.png"), str(tmp_path / "card.png")
    assert main(["render", str(pack), "--out", sheet, "--size", "71x96"]) == 0
    for card, colour in {"Qh": "#ff0000", "Qd": "#00ff00", "back": "#0000ff"}.items():
        assert main(["render", sheet, "--out", out, "--card", card]) == 0
        assert QImage(out).pixelColor(140, 190).name() == colour


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["nothing"], "no deck 'nothing'"),
        (["classic", "--card", "Zz"], "not a card"),
        (["classic", "--size", "0x5"], "not a size"),
        (["classic", "--size", "9000x9000"], "64 megapixels"),
        (["classic", "--out", "absent/x.png"], "no folder absent"),
        (["classic", "--out", "x.txt"], ".png"),
    ],
)
def test_bad_input(qapp, capsys, tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    assert main(["render", "--out", "x.png", *arguments]) == 2
    assert cause in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []
