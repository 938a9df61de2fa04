import json
import os
import random
import re
from dataclasses import dataclass, field
from functools import cache
from ssl import SSLContext
from typing import TypeVar

import httpx
from pydantic import ValidationError

from ._io import Io
from ._json import JsonObject
from ._replies import Problem, Reply

R = TypeVar("R", bound=Reply)

_LONGEST_RETRY_AFTER = 60


class RequestError(Exception):
    """A request that did not succeed. `code` is the server's, or `unreachable` or `bad_reply` where it gave none."""

    def __init__(self, code: str, message: str, status: int | None = None, retry_after: float | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.status = status
        self.retry_after = retry_after

    @property
    def transient(self) -> bool:
        return self.code == "unreachable" or self.status in (408, 429) or (self.status or 0) >= 500

    def pause(self, attempt: int) -> float:
        """Doubles up to five seconds, with jitter so that waiting agents do not all return at once."""
        return self.retry_after or min(0.2 * 2.0 ** min(attempt, 5), 5) * random.uniform(0.5, 1)


def setting(given: str | None, option: str, variable: str) -> str:
    value = (given or os.environ.get(variable, "")).strip()
    if not value:
        raise ValueError(f"Paraaf needs the option `{option}`, or {variable} in the environment.")
    return value


def server_url(given: str | None) -> str:
    url = setting(given, "url", "PARAAF_URL")
    if not re.match(r"https?://[^/\s]", url, re.IGNORECASE):
        raise ValueError("Paraaf's URL must start with http:// or https://, as in https://paraaf.example.com.")
    return url.rstrip("/").removesuffix("/api/v1")


@cache
def _trusted() -> SSLContext:
    return httpx.create_ssl_context()


def _refusal(response: httpx.Response) -> RequestError:
    header = response.headers.get("retry-after", "")
    status, retry_after = response.status_code, float(header) if header.isdecimal() else None
    try:
        problem = Problem.model_validate_json(response.content)
    except ValidationError:
        return RequestError("bad_reply", f"The server answered {status}, and not as Paraaf does.", status, retry_after)
    unsaid = [f"At {fault.pointer}: {fault.detail}" for fault in problem.errors if fault.detail not in problem.detail]
    return RequestError(problem.code, " ".join([problem.detail, *unsaid[:5]]), status, retry_after)


@dataclass(frozen=True)
class Transport:
    url: str
    api_key: str = field(repr=False)
    retries: int
    timeout: float
    http: httpx.Client | None
    async_http: httpx.AsyncClient | None

    async def send(
        self, io: Io, method: str, path: str, reply: type[R], body: JsonObject | None = None, key: str | None = None
    ) -> R:
        attempt = 0
        while True:
            try:
                return await self.send_once(io, method, path, reply, body, key)
            except RequestError as error:
                if not error.transient or attempt >= self.retries or error.pause(attempt) > _LONGEST_RETRY_AFTER:
                    raise
                await io.sleep(error.pause(attempt))
            attempt += 1

    async def send_once(
        self,
        io: Io,
        method: str,
        path: str,
        reply: type[R],
        body: JsonObject | None = None,
        key: str | None = None,
        wait: float = 0,
    ) -> R:
        headers = {"authorization": f"Bearer {self.api_key}", "content-type": "application/json"}
        request = httpx.Request(
            method,
            f"{self.url}/api/v1{path}",
            headers=headers | ({"idempotency-key": key} if key else {}),
            content=None if body is None else json.dumps(body),
            extensions={"timeout": httpx.Timeout(self.timeout + wait).as_dict()},
        )
        try:
            response = self._exchange(request) if io.blocks else await self._exchange_async(request)
        except httpx.HTTPError as error:
            reason = str(error) or type(error).__name__
            raise RequestError("unreachable", f"Paraaf cannot be reached ({reason}).") from error
        if not response.is_success:
            raise _refusal(response)
        try:
            return reply.model_validate(response.json())
        except ValueError as error:
            raise RequestError("bad_reply", "The server's reply was not understood.", response.status_code) from error

    # A redirect would turn a POST into a GET, whose reply could pass for a success. By default no connection is
    # kept, so that a client made at import is safe in every thread, event loop and forked worker.

    def _exchange(self, request: httpx.Request) -> httpx.Response:
        if self.http:
            return self.http.send(request, follow_redirects=False)
        with httpx.Client(verify=_trusted()) as http:
            return http.send(request)

    async def _exchange_async(self, request: httpx.Request) -> httpx.Response:
        if self.async_http:
            return await self.async_http.send(request, follow_redirects=False)
        async with httpx.AsyncClient(verify=_trusted()) as http:
            return await http.send(request)
