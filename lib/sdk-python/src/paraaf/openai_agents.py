"""The OpenAI Agents SDK. Needs `paraaf[openai-agents]`."""

import copy
import json
import re
import weakref
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Unpack

from agents import (
    Agent,
    FunctionTool,
    RunContextWrapper,
    RunHooks,
    Tool,
    ToolOutputText,
    TResponseInputItem,
    get_current_span,
)
from agents.tool import invoke_function_tool
from agents.tool_context import ToolContext

from ._adapter import AdapterOptions, Gates
from ._client import Client
from ._json import JsonObject, as_text, object_in
from ._model import map_schema
from ._options import CallOptions, HostContext, check_names, merged
from ._results import Ending, NotRun, Threw
from ._run import Runner

# The SDK turns an error, and a time limit that has passed, into these sentences.
_FAILURE = re.compile(r"An error occurred while running the tool\.|Tool '[^']+' timed out after ")


@dataclass
class _Heard:
    host: HostContext
    messages: list[TResponseInputItem] = field(default_factory=list)


# By the id of a run's Usage, which its tools and the agents inside them share. A host may share its own context
# object between runs, and so between users.
_runs: dict[int, _Heard] = {}


class ParaafHooks(RunHooks[object]):
    """Hooks for one run. A tool is not told the conversation, so these take it from what is sent to the model."""

    def __init__(self, **host: Unpack[HostContext]) -> None:
        check_names(host, HostContext)
        # The SDK runs each function tool in a span of that type.
        span = get_current_span()
        self._host = merged(HostContext(delegated=True), host) if span and span.span_data.type == "function" else host

    async def on_llm_start(
        self,
        context: RunContextWrapper[object],
        agent: Agent[object],
        system_prompt: str | None,
        input_items: list[TResponseInputItem],
    ) -> None:
        # An agent that runs as a tool has a brief for its input. Its calls are judged on the real conversation.
        if isinstance(context, ToolContext):
            return
        if id(context.usage) not in _runs:
            weakref.finalize(context.usage, _runs.pop, id(context.usage), None)
        _runs[id(context.usage)] = _Heard(self._host, list(input_items))


def _is_optional(field: JsonObject) -> bool:
    branches = field.get("anyOf")
    return "default" in field or (isinstance(branches, list) and {"type": "null"} in branches)


def _with_optional_fields(schema: JsonObject) -> JsonObject:
    """Strict mode lists every field as required, also one that has a default or may be null."""
    if "required" in schema:
        fields = object_in(schema.get("properties"))
        schema["required"] = [name for name, field in fields.items() if not _is_optional(object_in(field))]
    return schema


def _with_nulls(arguments: JsonObject, schema: JsonObject) -> JsonObject:
    """A strict tool may need a null for a field that was left out."""
    fields = object_in(schema.get("properties"))
    return {name: None for name, field in fields.items() if "default" not in object_in(field)} | arguments


def _guard_tool(
    tool: Tool, gates: Gates[ToolContext[object]], is_failure: Callable[[object], bool] | None
) -> FunctionTool:
    if not isinstance(tool, FunctionTool):
        raise TypeError(f"{tool.name} is not a function tool, so it cannot be guarded.")
    schema = tool.params_json_schema
    gate = gates.of(
        tool.name, tool.description, map_schema(schema, _with_optional_fields) if tool.strict_json_schema else schema
    )

    def outcome_of(result: object) -> tuple[Ending, object]:
        failed = (isinstance(result, str) and _FAILURE.match(result)) or (is_failure and is_failure(result))
        return "failed" if failed else "succeeded", result

    async def invoke(context: ToolContext[object], arguments: str) -> object:
        async def execute(claimed: JsonObject) -> object:
            text = json.dumps(_with_nulls(claimed, schema) if tool.strict_json_schema else claimed)
            own = copy.copy(context)
            own.tool_arguments = text
            return await invoke_function_tool(function_tool=tool, context=own, arguments=text)

        heard = _runs.get(id(context.usage), _Heard({}))
        found = CallOptions(messages=heard.messages, call_id=context.tool_call_id)
        options = merged(gates.options_for(context, found), heard.host)
        result = await gate.call(gates.client.aio, arguments, options, Runner(execute, outcome_of))
        if isinstance(result, NotRun | Threw) or result.status == "failed":
            return result.text
        if result.note is None:
            return result.result
        return [ToolOutputText(text=as_text(result.result)), ToolOutputText(text=result.note)]

    # The tool's time limit and output schema apply to its own run, not to the wait or to a "not run" reply.
    return replace(
        tool,
        description=gate.definition.description,
        params_json_schema=gate.definition.input_schema,
        strict_json_schema=False,
        on_invoke_tool=invoke,
        timeout_seconds=None,
        output_json_schema=None,
        _output_type_adapter=None,
    )


def guard_tools(
    tools: Sequence[Tool],
    client: Client,
    *,
    provider: str,
    context: Callable[[ToolContext[object]], HostContext] | None = None,
    is_failure: Callable[[object], bool] | None = None,
    **options: Unpack[AdapterOptions],
) -> list[Tool]:
    """Puts function tools behind Paraaf. Run the agent with `hooks=ParaafHooks()`.

    `is_failure` knows what a tool's own `failure_error_function` returns, which looks like any other result.
    """
    gates = Gates(client, provider, context, options)
    return [_guard_tool(tool, gates, is_failure) for tool in tools]
