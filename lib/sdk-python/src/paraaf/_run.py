"""Running the tool, and recording how that went."""

import time
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from ._api import Api
from ._json import JsonObject, plain
from ._options import Options
from ._replies import Claim, Execution
from ._results import Ending, Returned, Threw
from ._running import Run, running
from ._transport import RequestError

T = TypeVar("T")

# Shadow mode must not slow an agent down by more than this, even when Paraaf is away. The record goes on.
_SHADOW_SECONDS = 2

OutcomeOf = Callable[[T], tuple[Ending, object]]


@dataclass(frozen=True)
class Runner(Generic[T]):
    execute: Callable[[JsonObject], Awaitable[T]]
    outcome_of: OutcomeOf[T] | None = None
    """For a tool that returns its errors, or whose results are not JSON: the status and the result to record."""


async def _execute(
    runner: Runner[T], arguments: JsonObject, run: Run, options: Options
) -> tuple[Returned[T] | Threw, object]:
    try:
        with running(run):
            result = await runner.execute(arguments)
    except Exception as error:
        return Threw(error, None), str(error)
    outcome: tuple[Ending, object] = ("succeeded", result)
    # The tool has run and returned, so a fault in the host's `outcome_of` must not hide that.
    try:
        outcome = runner.outcome_of(result) if runner.outcome_of else outcome
    except Exception as error:
        options["on_error"](error)
    return Returned(outcome[0], result, None), outcome[1]


async def _report(api: Api, execution: Execution, status: Ending, result: object) -> Execution:
    """The status matters more than the result: one that cannot be stored is left out."""
    try:
        return await api.report(execution.id, {"status": status, "result": plain(result)})
    except (RequestError, ValueError):
        return await api.report(execution.id, {"status": status})


async def run_claimed(
    api: Api, execution: Execution, claim: Claim, runner: Runner[T], options: Options
) -> Returned[T] | Threw:
    ending, result = await _execute(runner, claim.arguments, Run(execution.id, claim.receipt), options)
    try:
        return replace(ending, execution=await _report(api, execution, ending.status, result))
    except Exception as error:
        # A lost report must not hide the result. The execution stays `running`, and people see that.
        options["on_error"](error)
        return replace(ending, execution=execution.model_copy(update={"status": "running"}))


async def run_in_shadow(
    api: Api, draft: JsonObject, record: Future[Execution | None], runner: Runner[T], options: Options
) -> Returned[T] | Threw:
    deadline = time.monotonic() + _SHADOW_SECONDS
    ending, _ = await _execute(runner, draft, Run(), options)
    try:
        return replace(ending, execution=await api.io.wait(record, max(deadline - time.monotonic(), 0.01)))
    except TimeoutError:
        return ending
