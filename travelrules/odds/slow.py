"""Work that can pause. Nothing can interrupt Python in a browser, so long sums yield instead."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

Slow = Generator[float, None, T]
"""Yields the share of the work that is done, and returns the result."""


def finish(work: Slow[T]) -> T:
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: T = done.value
            return result


def as_part(work: Slow[T], index: int, parts: int) -> Slow[T]:
    """Report `work` as one of several equal parts of a larger job."""
    while True:
        try:
            yield (index + next(work)) / parts
        except StopIteration as done:
            result: T = done.value
            return result
