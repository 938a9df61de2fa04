"""Google's Agent Development Kit. Needs `paraaf[adk]`."""

from collections.abc import Callable, Sequence
from typing import Unpack

from google.adk.agents.readonly_context import ReadonlyContext
from google.adk.events._rewind_events import get_active_events
from google.adk.tools._forwarding_artifact_service import ForwardingArtifactService
from google.adk.tools.base_tool import BaseTool
from google.adk.tools.base_toolset import BaseToolset
from google.adk.tools.function_tool import FunctionTool
from google.adk.tools.tool_context import ToolContext
from google.genai.types import FunctionDeclaration

from ._adapter import AdapterOptions, Gates
from ._client import Client
from ._json import JsonObject
from ._options import CallOptions, HostContext
from ._results import Ending, NotRun, Threw
from ._run import Runner

_JUDGED = {"author", "content", "partial", "node_info"}


def _schema_of(declaration: FunctionDeclaration) -> object:
    if declaration.parameters:
        return declaration.parameters.json_schema.model_dump(mode="json", by_alias=True, exclude_none=True)
    return declaration.parameters_json_schema or {"type": "object", "properties": {}}


def _outcome_of(result: object) -> tuple[Ending, object]:
    """ADK's tools, and MCP's, return their errors."""
    failed = isinstance(result, dict) and (
        result.get("error") or result.get("isError") or result.get("status") == "error"
    )
    return "failed" if failed else "succeeded", result


class _GuardedTool(BaseTool):
    def __init__(self, tool: BaseTool, gates: Gates[ToolContext]) -> None:
        declaration = tool._get_declaration()
        if declaration is None:
            raise TypeError(f"{tool.name} is not a function tool, so it cannot be guarded.")
        self._tool, self._gates = tool, gates
        self._gate = gates.of(tool.name, declaration.description, _schema_of(declaration))
        super().__init__(
            name=tool.name, description=self._gate.definition.description, is_long_running=tool.is_long_running
        )

    def _get_declaration(self) -> FunctionDeclaration:
        schema = self._gate.definition.input_schema
        return FunctionDeclaration(name=self.name, description=self.description, parameters_json_schema=schema)

    async def run_async(self, *, args: JsonObject, tool_context: ToolContext) -> object:
        events = get_active_events(tool_context.session.events)
        found = CallOptions(
            messages=[
                event.model_dump(mode="json", include=_JUDGED, exclude_none=True) for event in events if event.content
            ],
            call_id=tool_context.function_call_id or "",
            user=tool_context.user_id,
            conversation=tool_context.session.id,
            # An AgentTool gives its agent a session of its own, with this service, and a brief in the user's name.
            delegated=isinstance(tool_context._invocation_context.artifact_service, ForwardingArtifactService),
        )
        runner = Runner(lambda claimed: self._tool.run_async(args=claimed, tool_context=tool_context), _outcome_of)
        result = await self._gate.call(
            self._gates.client.aio, args, self._gates.options_for(tool_context, found), runner
        )
        if isinstance(result, NotRun):
            return result.output
        if isinstance(result, Threw) or result.status == "failed":
            return {"error": result.text}
        return result.result if result.note is None else {"result": result.result, "note": result.note}


class _GuardedToolset(BaseToolset):
    def __init__(self, toolset: BaseToolset, gates: Gates[ToolContext]) -> None:
        super().__init__()
        self._toolset, self._gates = toolset, gates

    async def get_tools(self, readonly_context: ReadonlyContext | None = None) -> list[BaseTool]:
        return [_GuardedTool(tool, self._gates) for tool in await self._toolset.get_tools_with_prefix(readonly_context)]

    async def close(self) -> None:
        await self._toolset.close()


def guard_tools(
    tools: Sequence[BaseTool | BaseToolset | Callable[..., object]],
    client: Client,
    *,
    provider: str,
    context: Callable[[ToolContext], HostContext] | None = None,
    **options: Unpack[AdapterOptions],
) -> list[BaseTool | BaseToolset]:
    """Puts functions, tools and toolsets behind Paraaf. The session gives the conversation and the user."""
    gates = Gates(client, provider, context, options)
    return [
        _GuardedToolset(tool, gates)
        if isinstance(tool, BaseToolset)
        else _GuardedTool(tool if isinstance(tool, BaseTool) else FunctionTool(tool), gates)
        for tool in tools
    ]
