"""What the adapters for frameworks share."""

from collections.abc import Callable, Collection
from typing import Generic, TypeVar

from ._client import Client
from ._gate import ToolGate
from ._json import as_text, object_in, plain
from ._model import ToolDefinition
from ._options import CallOptions, GuardOptions, HostContext, check_names, merged
from ._running import current_run

Framework = TypeVar("Framework")


class AdapterOptions(GuardOptions, total=False):
    read_only: Collection[str]
    """The tools that only read. They pass with a record and no question."""


class Gates(Generic[Framework]):
    """A gate for each tool that a framework offers, made when the tool is first seen."""

    def __init__(
        self, client: Client, provider: str, context: Callable[[Framework], HostContext] | None, options: AdapterOptions
    ) -> None:
        check_names(options, AdapterOptions)
        read_only = options.get("read_only", ())
        # A name is found in a text that only holds it, which would let a write pass as a read.
        self._read_only = {read_only} if isinstance(read_only, str) else set(read_only)
        self.client, self._provider, self._context, self._options = client, provider, context, options
        self._gates: dict[str, ToolGate] = {}

    def of(self, name: str, description: str | None, schema: object) -> ToolGate:
        tool = ToolDefinition(name, description or "", object_in(plain(schema)), name in self._read_only)
        if (key := as_text(tool)) not in self._gates:
            self._gates[key] = ToolGate(tool, self.client, self._provider, self._options)
        return self._gates[key]

    def options_for(self, framework: Framework, found: CallOptions) -> CallOptions:
        """What the host says outweighs what the adapter found in the framework."""
        given = self._context(framework) if self._context else HostContext()
        check_names(given, HostContext)
        inside_tool = HostContext(delegated=found.get("delegated") or current_run() is not None)
        return merged(found, inside_tool, self._options, given)
