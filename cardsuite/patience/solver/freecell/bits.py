"""Sets as bit masks, in compiled code."""

# mypy: allow-untyped-calls, allow-untyped-decorators

from typing import Any

from numba import boolean, int64
from numba.extending import intrinsic


def _count_bits(context: object, bits: object) -> Any:
    return int64(int64), lambda context, builder, types, values: builder.ctpop(values[0])


def _lowest_bit(context: object, bits: object) -> Any:
    """The place of the lowest bit, of which there must be one."""
    return int64(int64), lambda context, builder, types, values: builder.cttz(
        values[0], context.get_constant(boolean, True)
    )


count_bits: Any = intrinsic(_count_bits)
lowest_bit: Any = intrinsic(_lowest_bit)
