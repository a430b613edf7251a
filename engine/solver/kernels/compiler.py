"""How kernels are compiled, and where the machine code is kept between starts."""

import hashlib
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from llvmlite.binding import get_host_cpu_name  # type: ignore[import-untyped]

Array = np.ndarray[Any, Any]
_Function = TypeVar("_Function", bound=Callable[..., Any])
_HERE = Path(__file__).parent


def _build_name() -> str:
    """Changes with any kernel's source: numba alone misses a change to a callee in another file."""
    digest = hashlib.sha256(f"{sys.version}{numba.__version__}{get_host_cpu_name()}{_HERE}".encode())
    for source in sorted(_HERE.glob("*.py")):
        digest.update(source.read_bytes())
    return f"kernels-{digest.hexdigest()[:16]}"


def _cache_directory() -> Path | None:
    """The first writable one of NUMBA_CACHE_DIR, the package and the user's cache."""
    user_cache = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")  # noqa: PTH111
    name = _build_name()
    for root in (os.environ.get("NUMBA_CACHE_DIR"), _HERE / "__pycache__", Path(user_cache, "codebreaker")):
        if not root or not Path(root).is_absolute():
            continue
        try:
            Path(root, name).mkdir(parents=True, exist_ok=True)
        except OSError:
            continue
        if os.access(Path(root, name), os.W_OK):
            return Path(root, name)
    return None


_CACHE = _cache_directory()


def is_compiled() -> bool:
    """Whether an earlier `warm_up` left every kernel in the cache, so that the next will be quick."""
    return _CACHE is not None and (_CACHE / "complete").exists()


def mark_compiled() -> None:
    if _CACHE is not None:
        (_CACHE / "complete").touch()


def kernel(function: _Function) -> _Function:
    """A compiled function for Python to call."""
    config: Any = numba.config
    usual, config.CACHE_DIR = config.CACHE_DIR, str(_CACHE)
    try:
        return _compiled(function, cache=_CACHE is not None, nogil=True)
    finally:
        config.CACHE_DIR = usual


def inner(function: _Function) -> _Function:
    """A compiled function that only kernels may call. It is inlined, and cached as part of them."""
    return _compiled(function, no_cpython_wrapper=True, forceinline=True)


def shared(function: _Function) -> _Function:
    """Like `inner`, for a function too large to copy into each caller."""
    return _compiled(function, no_cpython_wrapper=True)


def _compiled(function: _Function, **options: Any) -> _Function:
    # Without numba's runtime a view of an array is free; with it, each costs two atomic operations.
    options |= {"_nrt": False, "no_cfunc_wrapper": True, "error_model": "numpy"}
    return cast(_Function, numba.njit(**options)(function))
