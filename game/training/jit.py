"""numba's compiler, in a form that keeps a function's type.

Compiled code cannot allocate an array, so it needs no reference counting.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

Function = TypeVar("Function", bound=Callable[..., Any])

njit: Any = numba.njit  # Its stub lacks the option _nrt.


def compile_function(function: Function) -> Function:
    return cast(Function, njit(error_model="numpy", _nrt=False)(function))


def compile_kernel(function: Callable[..., None]) -> Callable[..., None]:
    """Return `launch_kernel(call_count, *arguments)` for `function(index, *arguments)`.

    It calls `function` for each index below `call_count`, in order, with the GIL released.
    """
    compiled_function = compile_function(function)

    def launch_kernel(call_count: int, *arguments: Any) -> None:
        for index in range(call_count):
            compiled_function(index, *arguments)

    return cast(Callable[..., None], njit(nogil=True, _nrt=False)(launch_kernel))
