import errno
import json
import os
import sys
import threading
from pathlib import Path
from queue import Queue
from typing import NamedTuple

import msgspec
import pytest

from cardsuite.core import writer
from cardsuite.core.documents import Count, Format, decode_record
from cardsuite.core.folders import player_folders
from cardsuite.core.settings import Section, Settings

FORM = Format("test", 2, "test file")


class Score(msgspec.Struct):
    score: Count


def score(document):
    return decode_record(document, Score).score


@pytest.fixture
def path(home):
    home.mkdir()
    return home / "score.json"


def test_the_last_save_is_what_a_new_run_reads(new_store, path, reports):
    store = new_store()
    for value in range(200):
        store.save(path, FORM, {"score": value})
    assert new_store().load(path, FORM, score) == 199
    assert json.loads(path.read_text()) == {"format": "test", "version": 2, "score": 199}
    assert list(path.parent.iterdir()) == [path]
    assert reports == []


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "cut short"),
        (b'{"format": "test", "vers', "cut short"),
        (b"\xff\xfe\xfd", "not JSON"),
        (b"[" * 100_000, "not JSON"),
        (b"null", "'format' is missing"),
        (b"[]", "'format' is missing"),
        (b'{"format": "other", "version": 1}', "its format is 'other'"),
        (b'{"format": "test", "version": 2, "score": true}', "should be a whole number"),
        (b'{"format": "test", "version": 2, "score": -1}', "'score' should be at least 0, not -1"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_damaged_file_is_set_aside_with_its_cause(store, path, reports, content, cause):
    for number in (1, 2):
        path.write_bytes(content)
        assert store.load(path, FORM, score) is None
        assert (path.parent / f"score.json.damaged-{number}").read_bytes() == content
        assert cause in reports[-1]
    assert not path.exists()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_as_notepad_saves_it_is_read(store, path, encoding):
    path.write_bytes('{"format": "test",\r\n"version": 2, "score": 7}\r\n'.encode(encoding))
    assert store.load(path, FORM, score) == 7


def test_a_file_from_a_newer_release_is_left_alone(store, path, reports):
    path.write_text(newer := '{"format": "test", "version": 3, "points": 5}')
    assert store.load(path, FORM, score) is None
    store.save(path, FORM, {"score": 1})
    store.flush()
    assert path.read_text() == newer
    assert store.load(path, FORM, score) == 1
    assert len(reports) == 1
    assert "newer" in reports[0]


def test_a_full_disk_is_reported_once_and_caught_up_with(new_store, path, reports, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    store = new_store()
    store.save(path, FORM, {"score": 1})
    store.flush()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        for value in (2, 3):
            store.save(path, FORM, {"score": value})
            store.flush()
    assert json.loads(path.read_text())["score"] == 1
    assert store.load(path, FORM, score) == 3
    assert len(reports) == 1
    assert "No space left" in reports[0]
    store.save(path.with_name("other.json"), FORM, {"score": 0})
    assert new_store().load(path, FORM, score) == 3


def test_only_what_is_on_the_disk_is_forgotten(store, path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    refused = path.with_name("refused.json")
    store.save(path, FORM, {"score": 1})
    store.flush()
    path.unlink()
    monkeypatch.setattr(os, "fsync", full)
    store.save(refused, FORM, {"score": 2})
    store.flush()
    store.forget_written(path.parent)
    assert store.listing(path.parent) == [refused]
    assert store.load(refused, FORM, score) == 2


def test_a_file_on_its_way_to_the_disk_is_not_forgotten(store, path, monkeypatch):
    begun, go_on = threading.Event(), threading.Event()
    monkeypatch.setattr(writer, "write_whole", lambda *_, **__: begun.set() or go_on.wait(30))
    store.save(path, FORM, {"score": 1})
    begun.wait(30)
    store.forget_written(path.parent)
    go_on.set()
    assert store.load(path, FORM, score) == 1


def test_a_file_is_never_written_before_one_that_was_saved_earlier(store, home, monkeypatch):
    written, go_on = [], threading.Event()
    monkeypatch.setattr(
        writer, "write_whole", lambda p, _, **__: go_on.wait() and written.append(p.name)
    )
    for name in ("first", "game", "record", "game"):
        store.save(home / name, FORM, {})
    go_on.set()
    store.flush()
    assert written == ["first", "record", "game"]


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege on Windows")
def test_a_linked_file_is_written_through_its_link(store, path, tmp_path):
    (target := tmp_path / "dotfile.json").write_text("{}")
    path.symlink_to(target)
    store.save(path, FORM, {"score": 1})
    store.flush()
    assert path.is_symlink()
    assert json.loads(target.read_text())["score"] == 1


class Preferences(NamedTuple):
    size: int = 1
    name: str = "none"
    tags: tuple[str, ...] = ()


PREFERENCES = Section("taste", Preferences(), {"size": (1, 2, 3)})


def write_settings(home, sections):
    document = {"format": "cardsuite.settings", "version": 1, "sections": sections}
    (home / "settings.json").write_text(json.dumps(document))


def test_applied_settings_pass_and_kept_ones_stay(new_store):
    settings = Settings(new_store())
    settings.keep(PREFERENCES, Preferences(2, "Zoë", ("a",)))
    settings.apply(PREFERENCES, Preferences(3))
    assert settings.get(PREFERENCES) == Preferences(3)
    assert Settings(new_store()).get(PREFERENCES) == Preferences(2, "Zoë", ("a",))


def test_one_bad_setting_costs_only_itself(new_store, home, path, reports):
    write_settings(home, {"taste": {"size": 9, "name": "Ann", "new": 1}, "other": {"x": 1}})
    assert Settings(new_store()).get(PREFERENCES) == Preferences(1, "Ann")
    assert Settings(new_store()).get(PREFERENCES) == Preferences(1, "Ann")
    (report,) = reports
    assert "'size' should be one of 1, 2, 3, not 9" in report
    assert '"size": 9' in (home / "settings.json.damaged-1").read_text()
    kept = json.loads((home / "settings.json").read_text())["sections"]
    assert (kept["other"], kept["taste"]["new"]) == ({"x": 1}, 1)


def test_cardsuite_home_holds_everything(home):
    assert (*player_folders(), player_folders().decks) == (home, home, home / "decks")


@pytest.mark.skipif(sys.platform != "linux", reason="XDG variables are for Linux")
def test_empty_xdg_variables_count_as_unset(monkeypatch):
    for name in ("CARDSUITE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, "")
    usual = Path.home() / ".config/cardsuite", Path.home() / ".local/share/cardsuite"
    assert player_folders() == usual


def test_a_document_that_cannot_be_written_holds_up_no_other(store, tmp_path, monkeypatch):
    faults = Queue()
    monkeypatch.setattr(sys, "excepthook", lambda kind, *_: faults.put(kind))
    store.save(tmp_path / "odd.json", FORM, {"value": object()})
    store.save(tmp_path / "sound.json", FORM, {"value": 1})
    store.flush()
    assert faults.get(timeout=30) is TypeError
    assert [path.name for path in tmp_path.glob("*.json*")] == ["sound.json"]


def held_by_a_scanner(monkeypatch, method, times):
    """Windows refuses to rename or delete a file that another program has open."""
    real, refusals = getattr(Path, method), iter(range(times))

    def refusing(*arguments, **options):
        if next(refusals, None) is None:
            return real(*arguments, **options)
        error = PermissionError(errno.EACCES, "Access is denied")
        error.winerror = 5
        raise error

    monkeypatch.setattr(Path, method, refusing)
    monkeypatch.setattr(writer.time, "sleep", lambda _: None)


def test_a_file_that_a_scanner_holds_is_tried_again(store, path, reports, monkeypatch):
    for method in ("replace", "rename", "unlink"):
        held_by_a_scanner(monkeypatch, method, 3)
    path.write_text("{")
    store.load(path, FORM, score)
    assert "It was set aside" in reports.pop()
    store.save(path, FORM, {"score": 1})
    store.flush()
    assert json.loads(path.read_text())["score"] == 1
    store.remove(path)
    store.flush()
    assert (path.exists(), reports) == (False, [])


def test_a_file_that_is_held_for_good_is_reported(store, path, reports, monkeypatch):
    held_by_a_scanner(monkeypatch, "replace", 1000)
    store.save(path, FORM, {"score": 1})
    store.flush()
    assert "cannot save" in reports[0]


def test_each_spell_of_failed_writes_is_reported_once(store, path, reports, monkeypatch):
    for spell in (1, 2):
        with monkeypatch.context() as patch:
            held_by_a_scanner(patch, "replace", 1000)
            for points in (1, 2):
                store.save(path, FORM, {"score": points})
                store.flush()
        store.flush()
        assert len(reports) == spell
