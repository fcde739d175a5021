"""The operations of `core.lanes` as LLVM vector instructions, which LLVM fits to the processor at hand."""

import operator
from collections.abc import Callable
from functools import reduce
from typing import Any

from llvmlite import ir  # type: ignore[import-untyped]
from numba import extending
from numba.core import cgutils, types

from fourcures.core import lanes
from fourcures.core.bits import bit, each

extend: Any = extending
LANE, SET = ir.IntType(32), ir.IntType(64)
FUSING = ("contract",)  # lets a multiplication and an addition become one instruction


class Vector(types.Type):
    """Held in pieces whose widths are powers of two, since LLVM makes slow code of any other."""

    def __init__(self, element: Any, width: int) -> None:
        self.element = element
        self.pieces = [bit(power) for power in reversed(each(width))]
        super().__init__(f"Vector({element} x {width})")


def _model(manager: Any, kind: Vector) -> Any:
    element = manager.lookup(kind.element).get_value_type()
    held = ir.LiteralStructType([ir.VectorType(element, width) for width in kind.pieces])
    return extend.models.PrimitiveModel(manager, kind, held)


extend.register_model(Vector)(_model)


class Piece:
    """Writes the instructions for one piece of a call's vectors."""

    def __init__(self, context: Any, builder: Any, signature: Any, args: Any, number: int) -> None:
        self.context, self.builder, self.kinds, self.args, self.number = context, builder, signature.args, args, number
        vector = _vector_of(signature)
        self.element, self.width, self.first_lane = vector.element, vector.pieces[number], sum(vector.pieces[:number])
        self.held = context.get_value_type(vector).elements[number]
        self.floats = isinstance(vector.element, types.Float)

    def lanes(self, n: int) -> Any:
        """An argument; a number is spread over all lanes."""
        if isinstance(self.kinds[n], Vector):
            return self.builder.extract_value(self.args[n], self.number)
        number = self.context.cast(self.builder, self.args[n], self.kinds[n], self.element)
        return self.shuffled(self.builder.insert_element(self.held(None), number, LANE(0)), [0] * self.width)

    def shuffled(self, vector: Any, order: list[int]) -> Any:
        return self.builder.shuffle_vector(vector, vector, ir.VectorType(LANE, len(order))(order))

    def address(self) -> Any:
        array = self.context.make_array(self.kinds[0])(self.context, self.builder, self.args[0])
        start = self.builder.gep(array.data, [self.context.cast(self.builder, self.args[1], self.kinds[1], types.intp)])
        return self.builder.bitcast(self.builder.gep(start, [LANE(self.first_lane)]), self.held.as_pointer())

    def compare(self, relation: str) -> Any:
        compare = self.builder.fcmp_ordered if self.floats else self.builder.icmp_signed
        return compare(relation, self.lanes(0), self.lanes(1))

    def combine(self, operation: str) -> Any:
        if self.floats:
            return getattr(self.builder, f"f{operation}")(self.lanes(0), self.lanes(1), flags=FUSING)
        return getattr(self.builder, operation)(self.lanes(0), self.lanes(1))

    def choose(self, relation: str) -> Any:
        return self.builder.select(self.compare(relation), self.lanes(0), self.lanes(1))

    def read(self) -> Any:
        return self.builder.load(self.address(), align=1)

    def write(self) -> None:
        self.builder.store(self.lanes(2), self.address(), align=1)

    def above(self) -> Any:
        members = self.builder.zext(self.builder.bitcast(self.compare(">"), ir.IntType(self.width)), SET)
        return self.builder.shl(members, SET(self.first_lane))

    def where_above(self) -> Any:
        return self.builder.select(self.compare(">"), self.lanes(2), self.held(None))

    def total(self) -> Any:
        vector, width = self.lanes(0), self.width
        while width > 1:
            width //= 2
            vector = self.builder.fadd(*(self.shuffled(vector, [*range(at, at + width)]) for at in (0, width)))
        return self.builder.extract_element(vector, LANE(0))


def _vector_of(signature: Any) -> Vector:
    return next(kind for kind in (*signature.args, signature.return_type) if isinstance(kind, Vector))


def _lower(emit: Callable[[Piece], Any], context: Any, builder: Any, signature: Any, args: Any) -> Any:
    results = [emit(Piece(context, builder, signature, args, n)) for n in range(len(_vector_of(signature).pieces))]
    if isinstance(signature.return_type, Vector):
        return cgutils.make_anonymous_struct(builder, results)  # type: ignore[no-untyped-call]
    if signature.return_type == types.none:
        return context.get_dummy_value()
    return reduce(builder.or_ if signature.return_type == types.int64 else builder.fadd, results)


def _define(plain: Any, takes: tuple[Any, ...], returns: Callable[..., Any], emit: Callable[[Piece], Any]) -> None:
    """`returns` is given the types of the arguments, and must name each of them."""

    def typer(*kinds: Any) -> Any:
        return returns(*kinds) if all(map(isinstance, kinds, takes)) else None

    typer.__wrapped__ = returns  # type: ignore[attr-defined]
    extend.type_callable(plain)(lambda _context: typer)
    extend.lower_builtin(plain, *takes)(lambda *call: _lower(emit, *call))


_TWO = (Vector, types.Type)
_PLACE = (types.Array, types.Integer)

_define(lanes.read, (*_PLACE, types.IntegerLiteral), lambda a, _at, n: Vector(a.dtype, n.literal_value), Piece.read)
_define(lanes.read_like, (*_PLACE, Vector), lambda _values, _at, like: like, Piece.read)
_define(lanes.write, (*_PLACE, Vector), lambda _values, _at, _lanes: types.none, Piece.write)
_define(operator.add, _TWO, lambda vector, _other: vector, lambda piece: piece.combine("add"))
_define(operator.mul, _TWO, lambda vector, _other: vector, lambda piece: piece.combine("mul"))
_define(lanes.smaller, _TWO, lambda vector, _other: vector, lambda piece: piece.choose("<"))
_define(lanes.larger, _TWO, lambda vector, _other: vector, lambda piece: piece.choose(">"))
_define(lanes.above, _TWO, lambda _vector, _limit: types.int64, Piece.above)
_define(lanes.where_above, (*_TWO, Vector), lambda vector, _limit, _kept: vector, Piece.where_above)
_define(lanes.total, (Vector,), lambda vector: vector.element, Piece.total)
extend.type_callable(lanes.width)(lambda _context: lambda vector: types.int64)
extend.lower_builtin(lanes.width, Vector)(
    lambda _context, _builder, signature, _args: SET(sum(signature.args[0].pieces))
)


@extend.lower_builtin(lanes.rarely, types.Type)  # type: ignore[untyped-decorator]
def _expect_false(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    holds = context.is_true(builder, signature.args[0], args[0])
    expect = builder.module.declare_intrinsic(
        "llvm.expect", [holds.type], ir.FunctionType(holds.type, [holds.type] * 2)
    )
    return builder.call(expect, [holds, holds.type(0)])


extend.type_callable(lanes.rarely)(lambda _context: lambda holds: types.boolean)
