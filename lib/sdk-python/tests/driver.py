"""Makes the calls of e2e/api/sdk/guard.test.ts with this SDK. Its other half is e2e/support/python-guard.ts."""

import asyncio
import json
import sys
import threading
import traceback
from concurrent.futures import Future
from functools import cache, partial
from uuid import uuid4

from pydantic.alias_generators import to_snake
from pydantic_core import to_jsonable_python

from paraaf import Client, current_run, guard

MODE = sys.argv[1]
replies = {}
writing = threading.Lock()


def ask(reference, *args):
    """Calls a function of the test."""
    reply = replies[key := str(uuid4())] = Future()
    with writing:
        print(json.dumps({"id": key, **reference, "args": to_jsonable_python(args, fallback=str)}), flush=True)
    return reply


def answer(reference, *args):
    return ask(reference, *args).result()


def options_of(given):
    def value_of(value):
        return partial(answer, value) if isinstance(value, dict) and value.keys() == {"function"} else value

    return {to_snake(name): value_of(value) for name, value in given.items()}


@cache
def client_of(number, **settings):
    return Client(**settings)


def guarded(request):
    tool, options = request["tool"], options_of(request["options"])

    def execute(**arguments):
        return answer(tool["execute"], arguments, current_run())

    async def execute_async(**arguments):
        return await asyncio.wrap_future(ask(tool["execute"], arguments, current_run()))

    if "outcomeOf" in tool:
        options["outcome_of"] = lambda result: tuple(answer(tool["outcomeOf"], result).values())
    return guard(
        client_of(**options_of(options.pop("client"))),
        name=tool["name"],
        description=tool["description"],
        input_schema=tool["inputSchema"],
        read_only=tool.get("annotations", {}).get("readOnlyHint", False),
        **options,
    )(execute_async if MODE == "async" else execute)


def start(request):
    return getattr(guarded(request), request["method"])(request["subject"], **options_of(request["context"]))


def report(request, get_result):
    try:
        result = get_result()
    except Exception:
        return ask(request["fail"], traceback.format_exc())
    names = ["kind", "status", "text", "execution", "result", "note", "output"]
    return ask(request["done"], {name: getattr(result, name) for name in names if hasattr(result, name)})


def serve():
    # A thread then runs until it waits, so calls arrive in the order in which the test made them.
    sys.setswitchinterval(1)
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    for message in map(json.loads, sys.stdin):
        if "error" in message:
            replies.pop(message["id"]).set_exception(RuntimeError(message["error"]))
        elif "id" in message:
            replies.pop(message["id"]).set_result(message.get("value"))
        else:
            work = (
                asyncio.run_coroutine_threadsafe(start(message), loop).result
                if MODE == "async"
                else partial(start, message)
            )
            threading.Thread(target=report, args=(message, work), daemon=True).start()


if MODE == "definition":
    print(json.dumps(guarded(json.loads(sys.argv[2])).definition.as_mcp()))
else:
    serve()
