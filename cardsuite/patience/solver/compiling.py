"""How the search is compiled and cached, and the processor's instructions for sets of bits."""

# mypy: allow-untyped-calls

import os
import pickle
import platform
import sys
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from llvmlite import ir
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.serialize import dumps
from numba.extending import intrinsic

from cardsuite.patience.solver.code_cache import CodeCache
from cardsuite.workers.child import is_bundled

_Function = TypeVar("_Function", bound=Callable[..., Any])
# Compiled code allocates nothing, so it can do without counting references to its arrays.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}

if is_bundled():  # A package comes compiled, for the oldest processor that its libraries run on.
    _is_x86 = platform.machine().lower() in ("x86_64", "amd64")
    os.environ.update(NUMBA_CPU_NAME="x86-64-v2" if _is_x86 else "generic", NUMBA_CPU_FEATURES="")
    numba.core.config.reload_config()


def compiled(function: _Function) -> _Function:
    """For a function that only compiled code calls."""
    options: dict[str, Any] = _OPTIONS | {"no_cpython_wrapper": True, "forceinline": True}
    return cast(_Function, numba.njit(**options)(function))


def inlined(function: _Function) -> _Function:
    """For a function with one caller, of which it becomes a part before either is compiled."""
    return cast(_Function, numba.njit(inline="always", **_OPTIONS)(function))


def entry_point(function: _Function) -> _Function:
    """For the function that Python calls. It is cached with all that it calls."""
    dispatcher: Any = numba.njit(nogil=True, **_OPTIONS)(function)
    dispatcher._cache = _Cache(function)  # What `cache=True` does, with a class of our own.
    return cast(_Function, dispatcher)


class _Cache(NullCache):
    """The machine code of one function, in a file for each signature and processor.

    Numba's own cache misses edits of other files, and cannot be read where it cannot be written.
    """

    def __init__(self, function: Callable[..., Any]) -> None:
        source = Path(function.__code__.co_filename)
        self._files, self._name = CodeCache(source.parent), f"{source.stem}.{function.__name__}"

    def load_overload(self, signature: object, context: Any) -> object:
        context.refresh()
        if content := self._files.read(*self._name_and_origin(signature, context.codegen())):
            with suppress(Exception):  # What it refers to by name may have gone.
                return CompileResult._rebuild(context, *pickle.loads(content))
        return None

    def save_overload(self, signature: object, result: Any) -> None:
        if not result.library.has_dynamic_globals:  # Those are addresses in this process.
            name, origin = self._name_and_origin(signature, result.codegen)
            self._files.write(name, origin, dumps(result._reduce()))

    def _name_and_origin(self, signature: object, generator: Any) -> tuple[str, str]:
        # The rest of the target triple is left out, as on macOS it holds the system's version.
        triple, *processor = generator.magic_tuple()
        target = repr((signature, triple.partition("-")[0], sys.platform, processor))
        name = f"{self._name}.{sha256(target.encode()).hexdigest()[:12]}"
        return name, f"{numba.__version__} {target}"


def _count_bits(_: object, bits: object) -> Any:
    return numba.int64(numba.int64), lambda _, builder, __, values: builder.ctpop(values[0])


def _lowest_bit(_: object, bits: object) -> Any:
    def emit(context: Any, builder: Any, _: object, values: Any) -> Any:
        return builder.cttz(values[0], context.get_constant(numba.boolean, True))

    return numba.int64(numba.int64), emit


def _equal_bytes(_: object, row: Any, start: object, value: object) -> Any:
    def emit(context: Any, builder: Any, _: object, values: Any) -> Any:
        first = builder.gep(context.make_array(row)(context, builder, values[0]).data, [values[1]])
        vector, mask = ir.VectorType(ir.IntType(8), 16), ir.IntType(16)
        found = builder.load(builder.bitcast(first, vector.as_pointer()), align=1)
        wanted, byte = vector(ir.Undefined), builder.trunc(values[2], vector.element)
        for place in range(vector.count):
            wanted = builder.insert_element(wanted, byte, ir.IntType(32)(place))
        equal = builder.bitcast(builder.icmp_unsigned("==", found, wanted), mask)
        return builder.zext(equal, ir.IntType(64))

    return numba.int64(row, numba.int64, numba.int64), emit


count_bits = cast(Callable[[int], int], intrinsic(_count_bits))
lowest_bit = cast(Callable[[int], int], intrinsic(_lowest_bit))
"""The place of the lowest bit, of which there must be one."""
equal_bytes = cast(Callable[[object, int, int], int], intrinsic(_equal_bytes))
"""Given a row of bytes, a start and a value: a bit for each of 16 bytes that has the value."""
