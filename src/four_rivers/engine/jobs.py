"""Long work as a generator, so that its caller can pause it, count it or drop it."""

from collections.abc import Generator
from typing import Generic, TypeVar

T = TypeVar("T")

# It yields after each step, and a step takes at most about as long as one playout of a table.
Sliced = Generator[None, None, T]


class Job(Generic[T]):
    """Sliced work under way. Any number of callers may step it or wait for its result."""

    result: T

    def __init__(self, work: Sliced[T]) -> None:
        self._work = work
        self.done = False
        self.steps = 0

    def step(self) -> None:
        try:
            next(self._work)
            self.steps += 1
        except StopIteration as end:
            self.done, self.result = True, end.value

    def wait(self) -> Sliced[T]:
        while not self.done:
            self.step()
            if not self.done:
                yield
        return self.result


def finish(work: Sliced[T]) -> T:
    """Run the work to its end."""
    job = Job(work)
    while not job.done:
        job.step()
    return job.result


def within(steps: int | None, work: Sliced[T]) -> Sliced[T | None]:
    """The work's result, or None if it needs more than so many steps."""
    job = Job(work)
    for _ in job.wait():
        if steps is not None and job.steps > steps:
            return None
        yield
    return job.result
