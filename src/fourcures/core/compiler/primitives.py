"""The few functions whose compiled form is not their Python text."""

from collections.abc import Callable
from typing import Any

import numba
import numpy as np
from numba.core import cgutils
from numba.extending import intrinsic, overload

from fourcures.core import bits, compilable

# Rules allocate nothing and never divide by zero, so reference counts and Python's checks can go.
LEAN: dict[str, Any] = {"_nrt": False, "error_model": "numpy"}
# Only compiled code calls a rule, and wrappers for other callers would take a third of the compiler's time.
INLINED: Any = {**LEAN, "forceinline": True, "no_cfunc_wrapper": True, "no_cpython_wrapper": True}
ENTRY: Any = {**LEAN, "nogil": True}


def replace(plain: Callable[..., Any], lean: Callable[..., Any]) -> None:
    overload(plain, jit_options=INLINED, strict=False)(lambda *_types: lean)


def replace_table(look_up: Callable[..., Any]) -> None:
    values = np.array(compilable.TABLES[look_up], dtype=np.int64)
    replace(look_up, lambda index: values[index])


def _instruction(emit: Callable[[Any, Any], Any]) -> Any:
    """A function of one int64 that is a single LLVM instruction."""

    def typed(_context: Any, members: Any) -> Any:
        return numba.int64(numba.int64), lambda _context, builder, _signature, args: emit(builder, args[0])

    return intrinsic(typed)


def _copying(_context: Any, target: Any, source: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        size = context.get_constant(numba.intp, target.size)
        cgutils.raw_memmove(builder, args[0], args[1], size, 1)  # type: ignore[no-untyped-call]
        return context.get_dummy_value()

    return (numba.none(target, source), emit) if target == source else None


_population = _instruction(lambda builder, members: builder.ctpop(members))
_trailing_zeros = _instruction(lambda builder, members: builder.cttz(members, cgutils.false_bit))
_copy: Any = intrinsic(_copying)

replace(bits.bit, lambda member: 1 << (member & 63))  # the mask widens an int8, which would otherwise shift to nothing
replace(bits.count, lambda members: _population(members))
replace(bits.lowest, lambda members: _trailing_zeros(members))
replace(compilable.assign, lambda target, source: _copy(target, source))
replace(compilable.only, lambda s, options, allowed, why: options & allowed)
replace(compilable.check, lambda s, holds, why: holds)
replace(compilable.tell, lambda s, effect: None)
replace(compilable.reveal, lambda s, draw, number: None)
