"""The SDK is written once, as coroutines. Under BLOCKING they never suspend, so `finish` runs them with no loop."""

import asyncio
import inspect
import threading
import time
from collections.abc import Awaitable, Callable, Coroutine
from concurrent.futures import Future
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Io:
    blocks: bool

    async def sleep(self, seconds: float) -> None:
        if self.blocks:
            time.sleep(max(seconds, 0))  # noqa: ASYNC251
        else:
            await asyncio.sleep(seconds)

    async def wait(self, future: Future[T], seconds: float | None = None) -> T:
        """Others may wait for the same future, so giving up does not cancel it."""
        if self.blocks:
            return future.result(seconds)
        return await asyncio.wait_for(asyncio.shield(asyncio.wrap_future(future)), seconds)

    async def resolve(self, value: T | Awaitable[T]) -> T:
        """The value that a host's callback gave, which may be async."""
        if not inspect.isawaitable(value):
            return value
        if self.blocks:
            raise TypeError("An async callback needs an async call.")
        return await value


BLOCKING = Io(blocks=True)
ASYNCIO = Io(blocks=False)


def finish(work: Coroutine[object, None, T]) -> T:
    try:
        work.send(None)
    except StopIteration as end:
        result: T = end.value
        return result
    raise RuntimeError("Blocking work tried to wait for an event loop.")


def in_background(work: Callable[[], Coroutine[object, None, T]]) -> Future[T]:
    """Runs blocking work that must neither hold the caller up nor keep the process alive."""
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(finish(work()))
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=run, name="paraaf", daemon=True).start()
    return future
