"""Sets of up to 63 small numbers, held in an int."""

from collections.abc import Iterable
from functools import lru_cache

from fourcures.core.compilable import rule

MOST_MEMBERS = 63
_BITS = tuple(1 << member for member in range(MOST_MEMBERS + 1))


def count(members: int) -> int:
    return members.bit_count()


def lowest(members: int) -> int:
    """The smallest member of a set that is not empty."""
    return (members & -members).bit_length() - 1


def bit(member: int) -> int:
    """The set of one member. Past the limit this raises `IndexError`, where compiled code would wrap around."""
    return _BITS[member]


@rule
def under(limit: int) -> int:
    """The set of 0 to limit - 1."""
    return bit(limit) - 1


@rule
def has(members: int, member: int) -> bool:
    return members & bit(member) != 0


@rule
def without_lowest(members: int) -> int:
    return members & (members - 1)


@rule
def nth(members: int, n: int) -> int:
    """The member that has n smaller ones."""
    for _ in range(n):
        members = without_lowest(members)
    return lowest(members)


@rule
def next_subset(subset: int, members: int) -> int:
    """Steps from a whole set through each of its subsets, ending at the empty one."""
    return (subset - 1) & members


@lru_cache(maxsize=2**12)
def each(members: int) -> tuple[int, ...]:
    """For plain code only. Most sets, such as a city's neighbours or a discard pile, come up again and again."""
    found = []
    while members:
        found.append(lowest(members))
        members = without_lowest(members)
    return tuple(found)


def set_of(members: Iterable[int]) -> int:
    return sum(1 << member for member in set(members))
