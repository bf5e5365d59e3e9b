"""Importing miniaudio without NumPy, which it loads if it can and which takes 17 MB."""

import builtins
import sys
from functools import cache
from importlib.util import find_spec, module_from_spec
from typing import Any


@cache
def load_miniaudio() -> Any:
    if "miniaudio" in sys.modules:
        return sys.modules["miniaudio"]
    spec = find_spec("miniaudio")
    assert spec and spec.loader
    module = module_from_spec(spec)
    # Only this module is refused: another thread may be importing NumPy for poker.
    vars(module)["__builtins__"] = vars(builtins) | {"__import__": _import_all_but_numpy}
    spec.loader.exec_module(module)
    return sys.modules.setdefault("miniaudio", module)


def _import_all_but_numpy(name: str, *arguments: Any) -> Any:
    if name == "numpy":
        raise ImportError(name)
    return __import__(name, *arguments)
