"""Order within a model's turn: "back it up, then delete it" must not delete while the copy waits or is refused."""

import json
import threading
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass, field

from ._api import Api
from ._json import JsonObject, object_in
from ._replies import Execution
from ._results import NotRun, Replayed, explain_execution, go_on, not_run

_MAX_TURNS = 200
_RESULTS = ("tool", "function_call_output")
_REFUSED = ("blocked", "rejected", "cancelled", "expired")
# Threads start in any order. A call that is known to be earlier gets this long to arrive.
_ARRIVAL_SECONDS = 1.0


@dataclass
class Place:
    call_id: str
    attempt: int
    """A step that is replayed takes its old place, with the next number."""
    is_running: bool = False
    held: Execution | None = None
    """Its execution, for as long as the tool has not run."""
    submitted: Future[None] = field(default_factory=Future)
    ended: Future[None] = field(default_factory=Future)


@dataclass
class Turn:
    places: dict[str, Place]
    own: Place
    before: list[Place]
    call_ids: Sequence[str] | None
    """Names the earlier calls, where their order of arrival says nothing."""

    async def _listed(self, api: Api, call_ids: Sequence[str]) -> list[Place]:
        deadline = time.monotonic() + _ARRIVAL_SECONDS
        while True:
            places = [place for place in list(self.places.values()) if place.call_id in call_ids]
            arrived = {place.call_id for place in places if place.attempt >= self.own.attempt or not place.held}
            if arrived >= set(call_ids) or time.monotonic() >= deadline:
                return places
            await api.io.sleep(0.01)

    async def submit(self, api: Api, call: JsonObject, key: str | None) -> Execution:
        """After the earlier calls, so that of two alike it is the second that counts as a repeat."""
        if self.call_ids is not None:
            self.before = await self._listed(api, self.call_ids)
        for place in self.before:
            await api.io.wait(place.submitted)
        self.own.held = await api.call(call, key)
        self.own.submitted.set_result(None)
        return self.own.held

    async def wait(self, api: Api, execution: Execution) -> NotRun | Replayed | None:
        """None if the call may go on."""
        if execution.is_read or execution.status not in ("pending", "cleared"):
            return None
        for place in self.before:
            await api.io.wait(place.ended)
        earlier = [
            await api.get(place.held.id) for place in self.before if place.held and place.held.id != execution.id
        ]
        return await _give_way(api, execution, earlier)

    def start(self) -> None:
        self.own.is_running, self.own.held = True, None


async def _give_way(api: Api, execution: Execution, earlier: list[Execution]) -> NotRun | Replayed | None:
    for other in earlier:
        # One that is cleared for a later time is in nobody's way.
        if other.status == "pending" or (other.status == "cleared" and other.not_before is None):
            if execution.status == "pending":
                return explain_execution(execution)
            why = f"It waits for an earlier call of this turn, of {other.tool}, which has not run yet."
            return not_run("pending", f"{why} Go on with that one first. {go_on(execution)}", execution)
    refused = next((other for other in earlier if other.status in _REFUSED), None)
    # Where a person decides on this call as well, they choose whether it is wanted alone.
    if refused is None or execution.status != "cleared" or execution.judgement > 1:
        return None
    why = f"An earlier call of this turn, of {refused.tool}, was {refused.status}."
    advice = "Make this call again only if it is wanted without that one."
    return not_run("cancelled", f"{why} {advice}", await api.cancel(execution.id))


def _turn_key(call: JsonObject) -> int:
    """A host that runs a turn's calls one by one has added the results of the earlier ones."""
    messages = list(call["messages"]) if isinstance(call["messages"], list) else []
    while messages and any(object_in(messages[-1]).get(key) in _RESULTS for key in ("role", "type")):
        messages.pop()
    return hash(json.dumps([call.get("conversation"), call.get("user"), messages]))


class Turns:
    """The recent turns of one client."""

    def __init__(self) -> None:
        self._turns: dict[int, dict[str, Place]] = {}
        self._lock = threading.Lock()

    @contextmanager
    def place(self, call: JsonObject, call_ids: Sequence[str] | None) -> Iterator[Turn]:
        key, name = _turn_key(call), json.dumps([call["callId"], call["tool"], call.get("arguments")])
        with self._lock:
            places = self._turns.setdefault(key, {})
            if len(self._turns) > _MAX_TURNS:
                del self._turns[next(iter(self._turns))]
            own = places[name] = Place(str(call["callId"]), places[name].attempt + 1 if name in places else 1)
            names = list(places)
            # A call that comes while another runs may come from inside it, and must not wait for it.
            before = [places[other] for other in names[: names.index(name)] if not places[other].is_running]
        try:
            yield Turn(places, own, before, call_ids)
        finally:
            for future in (own.submitted, own.ended):
                if not future.done():
                    future.set_result(None)
            # With no conversation or ids, the same messages may as well be somebody else's, so nothing is kept.
            keep = "conversation" in call or call_ids is not None
            with self._lock:
                if not keep and all(place.ended.done() for place in places.values()):
                    self._turns.pop(key, None)
