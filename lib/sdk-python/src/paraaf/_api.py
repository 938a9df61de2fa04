import time
from dataclasses import dataclass
from urllib.parse import quote
from uuid import uuid4

from pydantic import JsonValue

from ._io import Io
from ._json import JsonObject
from ._replies import Claim, Execution, Reply, ToolImport, UserLink
from ._transport import RequestError, Transport

# Under the idle limit of common proxies.
_POLL_SECONDS = 30
SHORTEST_ROUND = 0.25


def _path(execution: str, action: str = "") -> str:
    # A dot segment would be resolved away, whatever its encoding.
    if not execution.strip("."):
        raise RequestError("not_found", "That is not an execution's id.")
    return f"/executions/{quote(execution, safe='')}{action}"


@dataclass(frozen=True)
class Api:
    """The routes that an agent key uses. Each is safe to send again, and raises RequestError if it fails."""

    transport: Transport
    io: Io

    async def propose_tool(self, provider: str, tool: JsonObject) -> ToolImport:
        path = f"/providers/{quote(provider, safe='')}/tools?proposal=true"
        return await self.transport.send(self.io, "PUT", path, ToolImport, {"tools": [tool]})

    async def call(self, call: JsonObject, idempotency_key: str | None = None) -> Execution:
        """Submits a model's call, or goes on with the execution that it belongs to. The server decides which."""
        # Only within a conversation does the server know a request that is sent again.
        key = idempotency_key or (None if call.get("conversation") else str(uuid4()))
        return await self.transport.send(self.io, "POST", "/calls", Execution, call, key)

    async def get(self, execution: str) -> Execution:
        return await self.transport.send(self.io, "GET", _path(execution), Execution)

    async def wait(self, known: Execution, seconds: float) -> Execution:
        """Until it is decided or judged anew, or the time is up. While Paraaf is away, what was last heard holds."""
        deadline, failures = time.monotonic() + seconds, 0
        while (started := time.monotonic()) < deadline:
            wait = min(_POLL_SECONDS, deadline - started)
            path = _path(known.id, f"?wait={wait:.3f}&after={known.judgement}")
            try:
                latest = await self.transport.send_once(self.io, "GET", path, Execution, wait=wait)
                if latest.status != "pending" or latest.judgement > known.judgement:
                    return latest
                # A server that is shutting down answers at once.
                failures, pause = 0, started + SHORTEST_ROUND - time.monotonic()
            except RequestError as error:
                if not error.transient:
                    raise
                failures, pause = failures + 1, error.pause(failures)
            await self.io.sleep(min(pause, deadline - time.monotonic()))
        return known

    async def claim(self, execution: str, history: list[JsonValue] | None = None) -> Claim:
        """The key is new each time, so only this request's own retries can get the reply again."""
        path = _path(execution, "/claim")
        return await self.transport.send(self.io, "POST", path, Claim, {"history": history}, str(uuid4()))

    async def report(self, execution: str, outcome: JsonObject) -> Execution:
        return await self._end(execution, "/outcome", outcome, outcome["status"])

    async def cancel(self, execution: str) -> Execution:
        return await self._end(execution, "/cancel", {}, "cancelled")

    async def user_link(self, execution: str) -> UserLink:
        return await self.transport.send(self.io, "POST", _path(execution, "/user-links"), UserLink, {})

    async def save_preset(self, preset: JsonObject) -> None:
        await self.transport.send(self.io, "POST", "/presets", Reply, preset)

    async def _end(self, execution: str, action: str, body: JsonObject, status: JsonValue) -> Execution:
        """A retry after a lost reply finds its own work done, which is a success."""
        try:
            return await self.transport.send(self.io, "POST", _path(execution, action), Execution, body)
        except RequestError as error:
            if error.code in ("not_pending", "not_running") and (found := await self.get(execution)).status == status:
                return found
            raise
