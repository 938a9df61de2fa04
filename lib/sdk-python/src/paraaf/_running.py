from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Run:
    """The claim under which a tool runs. In shadow mode there is none, and both fields are None."""

    execution: str | None = None
    receipt: str | None = field(default=None, repr=False)


_current: ContextVar[Run | None] = ContextVar("paraaf_run", default=None)


def current_run() -> Run | None:
    """Inside a guarded tool, its claim. Anywhere else, None."""
    return _current.get()


@contextmanager
def running(run: Run) -> Iterator[None]:
    token = _current.set(run)
    try:
        yield
    finally:
        _current.reset(token)
