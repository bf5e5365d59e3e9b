"""Each catalogue is whole and current. If not: `python -m tools.translating missing CODE`."""

import pytest

from cardsuite.core.language import TRANSLATIONS
from tools.translating.catalogues import Translation, merge, missing_lines
from tools.translating.texts import Text, fault, find_texts

CATALOGUES = sorted(TRANSLATIONS.glob("*.po"))


@pytest.mark.parametrize("path", CATALOGUES, ids=lambda path: path.stem)
def test_every_text_is_translated_none_is_obsolete_and_the_compiled_file_is_current(path):
    translation, texts = Translation(path), find_texts()
    assert path.with_suffix(".mo").read_bytes() == translation.compiled()
    assert [text.one for text in texts.keys() - translation.entries().keys()] == []
    assert [text.one for text in translation.entries().keys() - texts.keys()] == []
    assert translation.faults() == {}


@pytest.mark.parametrize(
    "wrong", ["", "&Topf", "&Topf {pot}", "&Topf {topf:,}", "&Topf {pot:,", "Topf {pot:,}"]
)
def test_a_faulty_translation_is_found(wrong):
    assert fault(Text("&Pot {pot:,}"), [wrong])
    assert not fault(Text("&Pot {pot:,}"), ["{pot:,} im &Topf"])


def test_a_catalogue_is_started_topped_up_and_pruned(tmp_path):
    source, path = tmp_path / "game.py", tmp_path / "nl.po"
    head = "from cardsuite.core.language import tr, trn\n"
    source.write_text(head + 'tr("A\\nb"); tr("Old"); trn("{count} pot", "{count} pots", 2)')
    dutch = Translation(path)
    dutch.set_texts(texts := find_texts(tmp_path))
    *_, heading, lines, old, pots = missing_lines(dutch, texts)
    assert (heading, lines[9:], pots[9:]) == ("# game.py", "A\\nb", "{count} pot | {count} pots")
    lines = [f"{lines[:8]} Een\\ntwee", f"{old[:8]} Oud", f"{pots[:8]} een pot | {{count}} pots"]
    refused = merge(dutch, "\n".join([*lines, f"{pots[:8]} alleen", "123 niets"]))
    assert [line.rpartition(": ")[2] for line in refused] == [
        "it needs 2 forms, not 1",
        "no text has this key",
    ]
    dutch.save()

    source.write_text(source.read_text().replace("Old", "New"))
    dutch = Translation(path)
    dutch.set_texts(find_texts(tmp_path))
    assert list(dutch.entries().values())[2:] == [
        ("Een\ntwee",),
        ("",),
        ("een pot", "{count} pots"),
    ]
