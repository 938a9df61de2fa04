import asyncio
import inspect
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from typing import Generic, NoReturn, ParamSpec, TypeVar, Unpack, overload

from pydantic import TypeAdapter, validate_call

from ._client import Client
from ._gate import ToolGate
from ._io import finish
from ._json import JsonObject
from ._model import ToolDefinition
from ._options import CallOptions, GuardOptions, check_names
from ._results import CallResult, Ending
from ._run import OutcomeOf, Runner

P = ParamSpec("P")
T = TypeVar("T")


class _Guarded(Generic[T]):
    def __init__(self, gate: ToolGate, runner: Runner[T]) -> None:
        self._gate, self._runner = gate, runner
        self.definition = gate.definition
        """What to show the model in place of the function's own definition."""

    def __call__(self, *args: object, **kwargs: object) -> NoReturn:
        name = self.definition.name
        raise TypeError(f"{name} is guarded. Use {name}.call(arguments, messages=..., conversation=...).")

    async def acall(self, arguments: object, **options: Unpack[CallOptions]) -> CallResult[T]:
        """Takes the model's arguments, as a dict or as JSON text. However it ends, give `text` to the model."""
        check_names(options, CallOptions)
        return await self._gate.call(self._gate.client.aio, arguments, options, self._runner)

    async def aresume(self, execution: str, **options: Unpack[CallOptions]) -> CallResult[T]:
        """Takes up an execution that was held, in this process or any other."""
        check_names(options, CallOptions)
        return await self._gate.resume(self._gate.client.aio, execution, options, self._runner)


class AsyncGuarded(_Guarded[T]):
    """A guarded `async def`."""

    call = _Guarded.acall
    resume = _Guarded.aresume


class Guarded(_Guarded[T]):
    """A guarded `def`. `call` blocks; `acall` waits on the event loop, and runs the function in a thread."""

    def __init__(self, gate: ToolGate, execute: Callable[[JsonObject], T], outcome_of: OutcomeOf[T] | None) -> None:
        async def here(arguments: JsonObject) -> T:
            return execute(arguments)

        super().__init__(gate, Runner(lambda arguments: asyncio.to_thread(execute, arguments), outcome_of))
        self._blocking = Runner(here, outcome_of)

    def call(self, arguments: object, **options: Unpack[CallOptions]) -> CallResult[T]:
        check_names(options, CallOptions)
        return finish(self._gate.call(self._gate.client.blocking, arguments, options, self._blocking))

    def resume(self, execution: str, **options: Unpack[CallOptions]) -> CallResult[T]:
        check_names(options, CallOptions)
        return finish(self._gate.resume(self._gate.client.blocking, execution, options, self._blocking))


@dataclass(frozen=True)
class _Decorator:
    gate_for: Callable[[Callable[..., object]], ToolGate]
    outcome_of: Callable[..., tuple[Ending, object]] | None

    @overload
    def __call__(self, function: Callable[P, Coroutine[object, None, T]]) -> AsyncGuarded[T]: ...  # type: ignore[overload-overlap]
    @overload
    def __call__(self, function: Callable[P, T]) -> Guarded[T]: ...
    def __call__(self, function: Callable[..., T]) -> object:
        # Their body would run only after the outcome was reported.
        if inspect.isgeneratorfunction(function) or inspect.isasyncgenfunction(function):
            raise TypeError(f"{function.__name__} is a generator, so it cannot be guarded.")
        gate, validated = self.gate_for(function), validate_call(function)

        async def awaited(arguments: JsonObject) -> object:
            return await gate.client.aio.io.resolve(validated(**arguments))

        def direct(arguments: JsonObject) -> T:
            if inspect.iscoroutine(result := validated(**arguments)):
                result.close()
                raise TypeError(f"{function.__name__} returned a coroutine. Make it an `async def`.")
            return result

        if inspect.iscoroutinefunction(function):
            return AsyncGuarded(gate, Runner(awaited, self.outcome_of))
        return Guarded(gate, direct, self.outcome_of)


def _schema_of(function: Callable[..., object]) -> JsonObject:
    schema: JsonObject = TypeAdapter(function).json_schema()  # type: ignore[arg-type]
    if schema.get("type") != "object":
        raise TypeError(f"Every parameter of {function.__name__} must be one that can be passed by name.")
    return schema


def guard(
    client: Client,
    *,
    provider: str,
    name: str | None = None,
    description: str | None = None,
    input_schema: JsonObject | None = None,
    read_only: bool = False,
    outcome_of: Callable[..., tuple[Ending, object]] | None = None,
    **options: Unpack[GuardOptions],
) -> _Decorator:
    """Puts a function behind Paraaf: it runs only from a claim, once, with the claimed arguments.

    Its definition comes from its name, docstring and annotations, unless it is given here.
    """
    check_names(options, GuardOptions)

    def gate_for(function: Callable[..., object]) -> ToolGate:
        about = description or inspect.getdoc(function) or ""
        tool = ToolDefinition(name or function.__name__, about, input_schema or _schema_of(function), read_only)
        return ToolGate(tool, client, provider, options)

    return _Decorator(gate_for, outcome_of)
