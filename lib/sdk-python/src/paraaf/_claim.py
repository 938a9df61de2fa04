import time

from ._api import SHORTEST_ROUND, Api
from ._json import plain_messages
from ._options import Options
from ._replies import Claim, Execution
from ._transport import RequestError

# Whoever claimed it may have died, so its outcome is not waited for any longer than this.
_OUTCOME_WAIT = 30
_MAX_REFUSALS = 3


async def _offer_link(api: Api, execution: Execution, options: Options) -> None:
    """Staff can still decide a call whose link did not reach the user, so a fault here does not end the wait."""
    try:
        await api.io.resolve(options["on_user_link"](await api.user_link(execution.id), execution))
    except Exception as error:
        options["on_error"](error)


async def await_claim(
    api: Api, execution: Execution, deadline: float, options: Options
) -> tuple[Execution, Claim | None]:
    """Waits until the deadline, and claims it if it clears and is due. With no claim the tool must not run."""
    outcome_deadline, refusals = deadline, 0
    owes_link = "on_user_link" in options
    while True:
        if owes_link and execution.concerns_user:
            owes_link = False
            await _offer_link(api, execution, options)
        now = time.monotonic()
        if execution.status == "pending":
            if now + SHORTEST_ROUND >= deadline or (options.get("ask_user") and execution.questions):
                return execution, None
            execution = await api.wait(execution, deadline - now)
            continue
        if execution.status == "running":
            outcome_deadline = min(outcome_deadline, now + _OUTCOME_WAIT)
            if now >= outcome_deadline:
                return execution, None
            await api.io.sleep(SHORTEST_ROUND)
        elif execution.status == "cleared":
            due_in = execution.not_before.timestamp() - time.time() if execution.not_before else 0
            if due_in > max(deadline - now, 0):
                return execution, None
            await api.io.sleep(due_in)
            newest = await api.io.resolve(options["newest_messages"]()) if "newest_messages" in options else None
            try:
                return execution, await api.claim(execution.id, plain_messages(newest) if newest else None)
            except RequestError as error:
                # The user has spoken against it, and is waiting for a reply.
                if error.code == "not_cleared" and newest:
                    return await api.get(execution.id), None
                # The server's clock decides what is due, so only that refusal is worth trying again and again.
                if error.code == "too_early":
                    if time.monotonic() >= deadline:
                        return execution, None
                    await api.io.sleep(1)
                elif error.code not in ("not_cleared", "already_claimed") or (refusals := refusals + 1) > _MAX_REFUSALS:
                    raise
        else:
            return execution, None
        execution = await api.get(execution.id)
