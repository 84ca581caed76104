"""The tasks that a job can name."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, TypeVar

Work = Callable[..., dict[str, Any] | None]
W = TypeVar("W", bound=Work)


@dataclass(frozen=True)
class Task:
    work: Work
    every: timedelta | None


TASKS: dict[str, Task] = {}


def task(name: str, *, every: timedelta | None = None) -> Callable[[W], W]:
    """Register `work(job, **arguments)`, which must be safe to run twice.

    What it returns becomes the job's result. With `every`, it also runs once in each such period.
    """

    def register(work: W) -> W:
        if name in TASKS:
            raise ValueError(f"There are two tasks called {name}.")
        TASKS[name] = Task(work, every)
        return work

    return register
