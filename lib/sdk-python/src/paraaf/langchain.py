"""LangChain agents and LangGraph graphs. Needs `paraaf[langchain]`."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Unpack

from langchain.agents.middleware import AgentMiddleware, ModelRequest, ModelResponse
from langchain_core.messages import AIMessage, BaseMessage, ToolMessage, convert_to_messages
from langchain_core.tools import BaseTool
from langchain_core.utils.function_calling import convert_to_openai_function
from langgraph.prebuilt import ToolNode, ToolRuntime
from langgraph.prebuilt.tool_node import ToolCallRequest
from langgraph.types import Command, interrupt

from ._adapter import AdapterOptions, Gates
from ._api import Api
from ._client import Client
from ._gate import ToolGate
from ._io import finish
from ._json import JsonObject, as_text
from ._options import CallOptions, HostContext
from ._results import CallResult, Ending, NotRun, Replayed, Threw, not_run
from ._run import Runner

Reply = ToolMessage | Command[str]

_JUDGED = {"type", "role", "content", "name", "tool_calls", "tool_call_id", "status"}


def _plain_message(message: BaseMessage) -> JsonObject:
    """Only what is judged, so that a message reads the same after a checkpoint, and a replay keeps its key."""
    source = message.additional_kwargs.get("lc_source")
    return message.model_dump(include=_JUDGED) | ({"additional_kwargs": {"lc_source": source}} if source else {})


def _conversation(state: object) -> list[BaseMessage]:
    """Up to the turn that made the call: on a replay, the results of its siblings may follow it."""
    held = state.get("messages", []) if isinstance(state, dict) else getattr(state, "messages", state)
    messages = convert_to_messages(held) if isinstance(held, list) else []
    while messages and isinstance(messages[-1], ToolMessage):
        messages.pop()
    return messages


def _earlier_calls(messages: list[BaseMessage], own: str | None) -> list[str]:
    calls = messages[-1].tool_calls if messages and isinstance(messages[-1], AIMessage) else []
    ids = [call["id"] or "" for call in calls]
    return ids[: ids.index(own)] if own in ids and own else []


def _is_inside_tool(namespace: str) -> bool:
    """A namespace lists the nodes that a graph runs inside, its own last. A subgraph has the real conversation."""
    *outer, own = [part.split(":")[0] for part in namespace.split("|")]
    return "tools" in outer or own in outer


def _outcome_of(reply: Reply) -> tuple[Ending, object]:
    if not isinstance(reply, ToolMessage):
        return "succeeded", None
    return "failed" if reply.status == "error" else "succeeded", reply.content


def _with_note(content: object, note: str) -> list[object]:
    """A block of its own, so that a result which is JSON stays JSON."""
    blocks = content if isinstance(content, list) else [{"type": "text", "text": as_text(content)}]
    return [*blocks, {"type": "text", "text": note}]


def _reply(request: ToolCallRequest, result: CallResult[Reply]) -> Reply:
    call = request.tool_call
    failure = ToolMessage("", tool_call_id=call["id"] or "", name=call["name"], status="error")
    if isinstance(result, NotRun | Threw):
        return failure.model_copy(update={"content": result.text})
    if isinstance(result, Replayed):
        status = "error" if result.status == "failed" else "success"
        return failure.model_copy(update={"status": status, "content": _with_note(result.result, result.note)})
    if result.note is None or not isinstance(result.result, ToolMessage):
        return result.result
    return result.result.model_copy(update={"content": _with_note(result.result.content, result.note)})


class ParaafMiddleware(AgentMiddleware):
    """Puts every tool of an agent behind Paraaf. List it last, so that nothing edits a claimed call.

    With `interrupt` the graph is interrupted while a call is held, in place of waiting. That needs a checkpointer.
    """

    def __init__(
        self,
        client: Client,
        *,
        provider: str,
        interrupt: bool = False,
        context: Callable[[ToolRuntime], HostContext] | None = None,
        **options: Unpack[AdapterOptions],
    ) -> None:
        super().__init__()
        self._interrupts = interrupt
        self._gates = Gates(client, provider, context, {"wait_seconds": 0, **options} if interrupt else options)

    def definitions(self, tools: Sequence[BaseTool]) -> list[JsonObject]:
        """For a graph of your own: what to give `bind_tools`."""
        return [self._gate(tool).definition.as_openai() for tool in tools]

    def tool_node(self, tools: Sequence[BaseTool]) -> ToolNode:
        """For a graph of your own: the node that runs the tools."""
        return ToolNode(tools, wrap_tool_call=self.wrap_tool_call, awrap_tool_call=self.awrap_tool_call)

    def wrap_model_call(self, request: ModelRequest, handler: Callable[[ModelRequest], ModelResponse]) -> ModelResponse:
        return handler(self._for_model(request))

    async def awrap_model_call(
        self, request: ModelRequest, handler: Callable[[ModelRequest], Awaitable[ModelResponse]]
    ) -> ModelResponse:
        return await handler(self._for_model(request))

    def wrap_tool_call(self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], Reply]) -> Reply:
        return finish(self._call(self._gates.client.blocking, request, handler))

    async def awrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], Awaitable[Reply]]
    ) -> Reply:
        return await self._call(self._gates.client.aio, request, handler)

    def _gate(self, tool: BaseTool) -> ToolGate:
        return self._gates.of(tool.name, tool.description, convert_to_openai_function(tool).get("parameters"))

    def _for_model(self, request: ModelRequest) -> ModelRequest:
        tools = [
            self._gate(tool).definition.as_openai() if isinstance(tool, BaseTool) else tool for tool in request.tools
        ]
        return request.override(tools=[*tools])

    async def _call(
        self, api: Api, request: ToolCallRequest, handler: Callable[[ToolCallRequest], Reply | Awaitable[Reply]]
    ) -> Reply:
        call = request.tool_call
        if request.tool is None:
            return _reply(request, not_run("invalid", f"There is no tool named {call['name']}."))

        async def execute(claimed: JsonObject) -> Reply:
            return await api.io.resolve(handler(request.override(tool_call={**call, "args": claimed})))

        messages, config = _conversation(request.state), request.runtime.config.get("configurable", {})
        found = CallOptions(
            messages=[_plain_message(message) for message in messages],
            call_id=call["id"] or "",
            conversation=str(config["thread_id"]) if "thread_id" in config else None,
            delegated=_is_inside_tool(config.get("checkpoint_ns", "")),
        )
        options = self._gates.options_for(request.runtime, found)
        earlier = _earlier_calls(messages, call["id"])
        result = await self._gate(request.tool).call(api, call["args"], options, Runner(execute, _outcome_of), earlier)
        if self._interrupts and isinstance(result, NotRun) and result.status in ("pending", "scheduled", "running"):
            # On a resume the node runs again, and `interrupt` returns once for each earlier resume before it raises.
            # What it returns grants nothing: only the record does.
            while not (options.get("ask_user") and "questions" in result.record):
                interrupt({"paraaf": {**result.record, "tool": call["name"]}})
        return _reply(request, result)
