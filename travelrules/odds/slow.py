"""Long computations as generators, which yield their progress and return their result.

Nothing can interrupt Python in a browser, so a caller abandons a computation between two yields.
"""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

Slow = Generator[float, None, T]
"""A generator that yields the share of its work that is done, and returns a T."""


def finish(work: Slow[T]) -> T:
    """Run a computation to its end, and return its result."""
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: T = done.value
            return result


def as_part(work: Slow[T], index: int, parts: int) -> Slow[T]:
    """Run `work`, and report its progress as one of several equal parts of a larger job."""
    while True:
        try:
            yield (index + next(work)) / parts
        except StopIteration as done:
            result: T = done.value
            return result
