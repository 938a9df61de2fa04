import re

import httpx

from ._api import Api
from ._io import ASYNCIO, BLOCKING, finish
from ._replies import Execution, UserLink
from ._transport import Transport, server_url, setting


class Client:
    """Where Paraaf runs, and an agent key. One client serves sync and async code: `aio` has the coroutines."""

    def __init__(
        self,
        url: str | None = None,
        api_key: str | None = None,
        *,
        retries: int = 4,
        timeout_seconds: float = 15,
        http: httpx.Client | None = None,
        async_http: httpx.AsyncClient | None = None,
    ) -> None:
        self.url = server_url(url)
        key = setting(api_key, "api_key", "PARAAF_API_KEY")
        if not re.fullmatch(r"[!-~]+", key):
            raise ValueError("The API key holds a character that no key has.")
        transport = Transport(self.url, key, retries, timeout_seconds, http, async_http)
        self.aio = Api(transport, ASYNCIO)
        self.blocking = Api(transport, BLOCKING)

    def get(self, execution: str) -> Execution:
        return finish(self.blocking.get(execution))

    def cancel(self, execution: str) -> Execution:
        return finish(self.blocking.cancel(execution))

    def user_link(self, execution: str) -> UserLink:
        """A page on which the end user answers. Show it to them, and never to the model."""
        return finish(self.blocking.user_link(execution))
