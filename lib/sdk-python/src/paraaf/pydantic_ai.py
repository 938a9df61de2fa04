"""Pydantic AI. Needs `paraaf[pydantic-ai]`."""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Unpack

from pydantic_ai import RunContext, ToolFailed, ToolReturn
from pydantic_ai._run_context import get_current_run_context
from pydantic_ai.capabilities import AbstractCapability
from pydantic_ai.messages import ModelMessagesTypeAdapter
from pydantic_ai.toolsets import AbstractToolset, ToolsetTool, WrapperToolset
from pydantic_core import SchemaValidator, core_schema

from ._adapter import AdapterOptions, Gates
from ._client import Client
from ._gate import ToolGate
from ._json import JsonObject
from ._options import CallOptions, HostContext
from ._results import Ending, NotRun, Threw
from ._run import Runner

# The draft is judged by the server. The tool's own validator gets the claimed arguments.
_ANY_DRAFT = SchemaValidator(core_schema.dict_schema())


@dataclass(kw_only=True)
class _GuardedTool(ToolsetTool[object]):
    gate: ToolGate
    inner: ToolsetTool[object]


def _outcome_of(result: object) -> tuple[Ending, object]:
    return "succeeded", result.return_value if isinstance(result, ToolReturn) else result


def _with_note(result: object, note: str) -> object:
    """Not as a ToolReturn's `content`, which the model and Paraaf would both read as the user's words."""
    if isinstance(result, ToolReturn):
        return replace(result, return_value=_with_note(result.return_value, note))
    return {"result": result, "note": note}


@dataclass
class _GuardedToolset(WrapperToolset[object]):
    gates: Gates[RunContext[object]]
    is_inside_tool: bool

    def _guarded(self, tool: ToolsetTool[object]) -> _GuardedTool:
        own = tool.tool_def
        gate = self.gates.of(own.name, own.description, own.parameters_json_schema)
        shown = replace(
            own,
            description=gate.definition.description,
            parameters_json_schema=gate.definition.input_schema,
            strict=False,
        )
        return _GuardedTool(
            toolset=tool.toolset,
            tool_def=shown,
            max_retries=tool.max_retries,
            args_validator=_ANY_DRAFT,
            gate=gate,
            inner=tool,
        )

    async def get_tools(self, ctx: RunContext[object]) -> dict[str, ToolsetTool[object]]:
        tools = await self.wrapped.get_tools(ctx)
        # An external tool is run by the host, after the run has ended, so there is no call to guard.
        return {name: tool if tool.tool_def.kind == "external" else self._guarded(tool) for name, tool in tools.items()}

    async def call_tool(
        self, name: str, tool_args: JsonObject, ctx: RunContext[object], tool: ToolsetTool[object]
    ) -> object:
        assert isinstance(tool, _GuardedTool)
        inner = tool.inner

        async def execute(claimed: JsonObject) -> object:
            arguments = inner.args_validator.validate_json(json.dumps(claimed), context=ctx.validation_context)
            if inner.args_validator_func:
                await self.gates.client.aio.io.resolve(inner.args_validator_func(ctx, **arguments))
            return await self.wrapped.call_tool(name, arguments, ctx, inner)

        found = CallOptions(
            messages=[
                {"kind": message["kind"], "parts": message["parts"]}
                for message in ModelMessagesTypeAdapter.dump_python(ctx.messages, mode="json")
            ],
            call_id=ctx.tool_call_id or "",
            conversation=ctx.conversation_id,
            delegated=self.is_inside_tool,
        )
        options = self.gates.options_for(ctx, found)
        result = await tool.gate.call(self.gates.client.aio, tool_args, options, Runner(execute, _outcome_of))
        if isinstance(result, NotRun | Threw) or result.status == "failed":
            raise ToolFailed(result.text)
        return result.result if result.note is None else _with_note(result.result, result.note)


class ParaafCapability(AbstractCapability[object]):
    """Puts every tool of an agent behind Paraaf. List it last, so that nothing edits a claimed call."""

    def __init__(
        self,
        client: Client,
        *,
        provider: str,
        context: Callable[[RunContext[object]], HostContext] | None = None,
        **options: Unpack[AdapterOptions],
    ) -> None:
        self._gates = Gates(client, provider, context, options)

    def get_wrapper_toolset(self, toolset: AbstractToolset[object]) -> AbstractToolset[object]:
        # This is asked as a run starts, when the current context is still that of any run around it.
        outer = get_current_run_context()
        return _GuardedToolset(toolset, self._gates, outer is not None and outer.tool_name is not None)
