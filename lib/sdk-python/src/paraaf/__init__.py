"""Puts an agent's tools behind Paraaf: they run once, and only from a recorded judgement."""

from ._client import Client
from ._guard import AsyncGuarded, Guarded, guard
from ._model import ToolDefinition
from ._options import CallOptions, GuardOptions, HostContext
from ._replies import Execution, Question, UserLink
from ._results import CallResult, NotRun, Replayed, Returned, Threw
from ._running import Run, current_run
from ._transport import RequestError

__all__ = [
    "AsyncGuarded",
    "CallOptions",
    "CallResult",
    "Client",
    "Execution",
    "GuardOptions",
    "Guarded",
    "HostContext",
    "NotRun",
    "Question",
    "Replayed",
    "RequestError",
    "Returned",
    "Run",
    "Threw",
    "ToolDefinition",
    "UserLink",
    "current_run",
    "guard",
]
