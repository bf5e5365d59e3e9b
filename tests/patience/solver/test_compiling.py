"""The cache of compiled code, on a small function that is cached as the search is."""

import errno
import importlib.util
import os
import random
import shutil
import subprocess
import sys
from pathlib import Path

import numba
import pytest

from cardsuite.patience.solver import code_cache

_SOURCE = """
from cardsuite.patience.solver.compiling import count_bits, entry_point, lowest_bit

FACTOR = int(open(__file__.replace("product", "factor")).read())

@entry_point
def times(number):
    return number * FACTOR

@entry_point
def bits(number):
    return count_bits(number), lowest_bit(number)
"""
_IN_A_PACKAGE = """
import sys
from numba.core.registry import cpu_target
sys.frozen = True
from product import times
_, processor, features = cpu_target.target_context.codegen().magic_tuple()
print(times(21), bool(times.stats.cache_hits), processor, features)
"""


@pytest.fixture
def sources(tmp_path):
    (folder := tmp_path / "family").mkdir()
    (folder / "product.py").write_text(_SOURCE)
    (folder / "factor.py").write_text("2")
    return folder


@pytest.fixture
def load(sources, monkeypatch):
    def load():
        spec = importlib.util.spec_from_file_location("product", sources / "product.py")
        monkeypatch.setitem(sys.modules, "product", module := importlib.util.module_from_spec(spec))
        spec.loader.exec_module(module)
        return module

    return load


@pytest.fixture
def run(load):
    """Loads the function afresh. Gives its result, and whether it came from the cache."""

    def run():
        times = load().times
        return times(21), bool(times.stats.cache_hits)

    return run


def refuse(monkeypatch, method, number, where):
    usual = getattr(Path, method)

    def refusing(path, *arguments, **options):
        if where(path):
            raise OSError(number, os.strerror(number))
        return usual(path, *arguments, **options)

    monkeypatch.setattr(Path, method, refusing)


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
def test_a_damaged_file_is_rebuilt(run, sources, damage):
    run()
    (path,) = sources.rglob("*.code")
    path.write_bytes(_DAMAGE[damage](path.read_bytes()))
    assert [run(), run()] == [(42, False), (42, True)]


@pytest.mark.parametrize(
    ("method", "number"),
    [
        ("read_bytes", errno.EACCES),
        ("write_bytes", errno.ENOSPC),
        ("replace", errno.EACCES),
        ("mkdir", errno.EROFS),
    ],
)
def test_what_the_system_refuses_is_done_without(run, tmp_path, monkeypatch, method, number):
    refuse(monkeypatch, method, number, lambda path: path.suffix != ".py")
    assert [run(), run()] == [(42, False), (42, False)]
    assert not any(tmp_path.rglob("*.tmp"))


def test_the_players_cache_serves_where_the_sources_cannot_be_written(
    run, sources, home, monkeypatch
):
    refuse(monkeypatch, "write_bytes", errno.EROFS, lambda path: sources in path.parents)
    assert [run(), run()] == [(42, False), (42, True)]
    assert any(home.rglob("*.code"))


def test_an_edit_of_a_neighbouring_file_voids_the_cache(run, sources):
    run()
    (sources / "factor.py").write_text("3")
    assert [run(), run()] == [(63, False), (63, True)]


def test_an_edit_of_a_shared_file_voids_the_cache(run, tmp_path, monkeypatch):
    monkeypatch.setattr(code_cache, "_SHARED_SOURCES", [shared := tmp_path / "shared.py"])
    shared.write_text("one")
    run()
    shared.write_text("two")
    assert [run(), run()] == [(42, False), (42, True)]


def test_another_numba_voids_the_cache(run, monkeypatch):
    run()
    monkeypatch.setattr(numba, "__version__", "0.1")
    assert [run(), run()] == [(42, False), (42, True)]


def test_each_signature_has_code_of_its_own(load):
    assert [load().times(number) for number in (2, 0.25, 2, 0.25)] == [4, 0.5, 4, 0.5]


def test_a_packages_code_is_used_in_another_place_on_another_processor(sources, home, tmp_path):
    def run_in(folder, processor):
        paths = os.pathsep.join([str(folder), str(code_cache.SOLVER.parents[2])])
        env = os.environ | {"PYTHONPATH": paths, "NUMBA_CPU_NAME": processor}
        return subprocess.check_output([sys.executable, "-c", _IN_A_PACKAGE], env=env).split()

    assert run_in(sources, "skylake") in ([b"42", b"False", n] for n in (b"x86-64-v2", b"generic"))
    assert not any(sources.rglob("*.code"))
    (code,) = home.rglob("*.code")
    installed = sources.rename(tmp_path / "elsewhere")
    (installed / "__pycache__").mkdir(exist_ok=True)
    shutil.move(code, installed / "__pycache__")
    assert run_in(installed, "znver2")[:2] == [b"42", b"True"]


def test_bits_are_counted_and_found(load):
    bits = load().bits
    assert [bits(1), bits(0b101100), bits(1 << 62), bits(-2)] == [(1, 0), (3, 2), (1, 62), (63, 1)]
