import copy
import logging
import time
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar
from weakref import WeakKeyDictionary

from ._annex import Annex, slot_id, split_input
from ._api import Api
from ._claim import await_claim
from ._client import Client
from ._io import in_background
from ._json import JsonObject, as_text
from ._model import ToolDefinition, model_definition
from ._options import CallOptions, GuardOptions, Options, merged
from ._replies import Execution
from ._results import CallResult, Returned, explain_execution, explain_failure, not_run
from ._run import Runner, run_claimed, run_in_shadow
from ._submission import conversation_of, submission_of
from ._turns import Turn, Turns

T = TypeVar("T")

_DEFAULT_WAIT_SECONDS = 300
_NOT_ACCEPTED = (
    "No admin had accepted this tool in Paraaf when the call was made. "
    "Tell the user. Once one has, it takes a new call."
)


@dataclass
class _Shared:
    """What the gates of one client know together, so that gates can be made anew for every request."""

    turns: Turns = field(default_factory=Turns)
    proposed: dict[str, str | None] = field(default_factory=dict)
    """Each definition that was proposed, with its fault if the server found one."""


_shared: WeakKeyDictionary[Client, _Shared] = WeakKeyDictionary()


def _log(error: Exception) -> None:
    logging.getLogger("paraaf").warning("%s", error)


class ToolGate:
    """Stands before one tool. The runner comes with each call, because frameworks only hand it over then."""

    def __init__(self, tool: ToolDefinition, client: Client, provider: str, options: GuardOptions) -> None:
        if not isinstance(client, Client) or not provider:
            raise TypeError('A guard needs a client and a provider, as in guard(Client(), provider="bank").')
        self.client = client
        self.definition = model_definition(
            tool, shadow=bool(options.get("shadow")), remember=bool(options.get("remember"))
        )
        self._tool, self._provider = tool, provider
        self._options = merged(GuardOptions(on_error=_log, propose=True, wait_seconds=_DEFAULT_WAIT_SECONDS), options)
        self._shared = _shared.setdefault(client, _Shared())
        self._key = as_text([provider, tool])
        # An admin can then accept it before its first call. If this fails, that call tries again.
        if self._key not in self._shared.proposed:
            in_background(partial(self._propose, client.blocking))

    async def call(
        self, api: Api, arguments: object, given: CallOptions, runner: Runner[T], earlier: Sequence[str] | None = None
    ) -> CallResult[T]:
        options = merged(self._options, given)
        parts = split_input(arguments)
        if parts.draft is not None and options.get("shadow"):
            record = partial(
                self._record, copy.deepcopy(parts.draft), parts.annex, list(options.get("messages", [])), options
            )
            return await run_in_shadow(api, parts.draft, in_background(record), runner, options)
        if parts.draft is None or parts.fault:
            return not_run("invalid", f"{parts.fault} Mend that and call again.")
        try:
            call = submission_of(self._provider, self._tool, parts.draft, parts.annex, options)
        except ValueError as error:
            return explain_failure(error, None)

        # Without a call id the host has not said that this is one of a model's turn.
        with self._shared.turns.place(call, earlier) if "call_id" in options else nullcontext() as turn:
            result = await self._pass(api, call, options, runner, turn)
        if (
            isinstance(result, Returned)
            and result.status == "succeeded"
            and result.execution
            and options.get("remember")
        ):
            await self._remember(api, result.execution, parts.annex, options)
        return result

    async def resume(self, api: Api, execution: str, given: CallOptions, runner: Runner[T]) -> CallResult[T]:
        if not isinstance(execution, str):
            raise TypeError("resume takes the id of an execution, such as result.execution.id.")
        options = merged(self._options, given)
        try:
            found = await api.get(execution)
        except Exception as error:
            return explain_failure(error, None)
        is_unknown = found.provider is None and found.tool in (self._tool.name, f"{self._provider}/{self._tool.name}")
        if not is_unknown and (found.provider, found.tool) != (self._provider, self._tool.name):
            return not_run("invalid", f"{execution} is a call of another tool.")
        if "messages" in options:
            options.setdefault("newest_messages", partial(conversation_of, options))
        return await self._run(api, found, time.monotonic() + options["wait_seconds"], options, runner)

    async def _propose(self, api: Api) -> str | None:
        """Proposes the definition if that has not been done, and gives its fault if the server found one."""
        if self._options["propose"] and self._key not in self._shared.proposed:
            reply = await api.propose_tool(self._provider, self._tool.as_mcp())
            self._shared.proposed[self._key] = next((tool.detail for tool in reply.invalid), None)
        return self._shared.proposed.get(self._key)

    async def _pass(
        self, api: Api, call: JsonObject, options: Options, runner: Runner[T], turn: Turn | None
    ) -> CallResult[T]:
        deadline = time.monotonic() + options["wait_seconds"]
        # A host may go on adding to the list that it gave, and may drop as much from its start.
        messages = options.get("messages", [])
        given = list(messages)
        options.setdefault("newest_messages", lambda: None if list(messages) == given else conversation_of(options))
        execution = None
        try:
            if fault := await self._propose(api):
                return not_run("unavailable", f"Paraaf cannot use this tool's definition: {fault}")
            key = options.get("idempotency_key")
            execution = await (turn.submit(api, call, key) if turn else api.call(call, key))
            if turn and (overtaking := await turn.wait(api, execution)):
                return overtaking
        except Exception as error:
            return explain_failure(error, execution)
        if execution.status == "blocked" and execution.provider is None and options["propose"]:
            return not_run("blocked", _NOT_ACCEPTED, execution)
        return await self._run(api, execution, deadline, options, runner, turn)

    async def _run(
        self, api: Api, start: Execution, deadline: float, options: Options, runner: Runner[T], turn: Turn | None = None
    ) -> CallResult[T]:
        try:
            execution, claim = await await_claim(api, start, deadline, options)
        except Exception as error:
            return explain_failure(error, start)
        if claim is None:
            return explain_execution(execution)
        if turn:
            turn.start()
        return await run_claimed(api, execution, claim, runner, options)

    async def _record(
        self, draft: JsonObject, annex: Annex, messages: list[object], options: Options
    ) -> Execution | None:
        api = self.client.blocking
        try:
            call = submission_of(self._provider, self._tool, draft, annex, {**options, "messages": messages})
            await self._propose(api)
            return await api.call(call, options.get("idempotency_key"))
        except Exception as error:
            options["on_error"](error)
            return None

    async def _remember(self, api: Api, execution: Execution, annex: Annex, options: Options) -> None:
        for wish in annex.remember:
            try:
                consent = wish.place_in(conversation_of(options))
                await api.save_preset({"execution": execution.id, "slot": slot_id(wish.slot), "consent": consent})
            except Exception as error:
                options["on_error"](error)
