"""The cache of compiled code, on a small function that is cached as the search is."""

import errno
import importlib.util
import os
import random
import sys
from pathlib import Path

import pytest
from numba.core import caching

_SOURCE = """
from cardsuite.patience.solver.compiling import entry_point

FACTOR = int(open(__file__.replace("product", "factor")).read())

@entry_point
def times(number):
    return number * FACTOR
"""


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Loads the function afresh. Gives its result, and whether it came from the cache."""
    monkeypatch.setattr(caching.config, "CACHE_DIR", "")
    (tmp_path / "product.py").write_text(_SOURCE)
    (tmp_path / "factor.py").write_text("2")

    def run():
        spec = importlib.util.spec_from_file_location("product", tmp_path / "product.py")
        monkeypatch.setitem(sys.modules, "product", module := importlib.util.module_from_spec(spec))
        spec.loader.exec_module(module)
        return module.times(21), bool(module.times.stats.cache_hits)

    return run


def refuse_to_open(monkeypatch, number, part, mode):
    def opening(path, how):
        if part in path and how == mode:
            raise OSError(number, os.strerror(number))
        return Path(path).open(how)

    monkeypatch.setattr(caching, "open", opening, raising=False)


def with_a_hole(content):
    middle = max(content.find(b"ELF"), len(content) // 4)
    return content[:middle] + bytes(64) + content[middle + 64 :]


_DAMAGE = {
    "empty": lambda _: b"",
    "truncated": lambda content: content[: len(content) // 2],
    "garbage": lambda content: random.Random(1).randbytes(len(content)),
    "zeros": lambda content: bytes(len(content)),
    "hole": with_a_hole,
}


@pytest.mark.parametrize("damage", _DAMAGE)
@pytest.mark.parametrize("suffix", ["nbi", "nbc"])
def test_a_damaged_file_is_rebuilt(run, tmp_path, suffix, damage):
    run()
    (path,) = tmp_path.rglob(f"*.{suffix}")
    path.write_bytes(_DAMAGE[damage](path.read_bytes()))
    assert [run(), run()] == [(42, False), (42, True)]


@pytest.mark.parametrize("suffix", [".nbi", ".nbc"])
@pytest.mark.parametrize(
    ("number", "mode"), [(errno.EACCES, "rb"), (errno.ENOSPC, "wb"), (errno.EROFS, "wb")]
)
def test_a_file_that_the_system_refuses_is_done_without(run, monkeypatch, suffix, number, mode):
    refuse_to_open(monkeypatch, number, suffix, mode)
    assert [run(), run()] == [(42, False), (42, False)]


def test_no_folder_for_a_cache_is_needed(run, monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.EROFS, os.strerror(errno.EROFS))

    monkeypatch.setattr(caching.tempfile, "TemporaryFile", refuse)
    assert [run(), run()] == [(42, False), (42, False)]


def test_an_edit_of_a_neighbouring_file_voids_the_cache(run, tmp_path):
    run()
    (tmp_path / "factor.py").write_text("3")
    assert [run(), run()] == [(63, False), (63, True)]


def test_old_code_is_not_run_after_the_disk_took_only_the_new_index(run, tmp_path, monkeypatch):
    run()
    (tmp_path / "factor.py").write_text("3")
    refuse_to_open(monkeypatch, errno.ENOSPC, ".nbc", "wb")
    assert [run(), run()] == [(63, False), (63, False)]
