"""What only Python has. The scenarios that both SDKs share are in e2e/api/sdk/guard.test.ts."""

import asyncio
import json
from datetime import date
from importlib import import_module
from typing import Annotated

import httpx
import pytest
from pydantic import BaseModel, Field

from conftest import GUESS, SAID, SUPPLIER, UNSAID, payment
from paraaf import Client, current_run, guard
from paraaf.receipts import ReceiptError, verify_receipt


def user(text):
    return [{"role": "user", "content": text}]


@pytest.fixture(scope="module")
def example(admin):
    admin.forget_tools()
    example = import_module("pay")
    admin.accept(1)
    return example


@pytest.fixture
def guarded(example, conversation):
    """The example's tool, with another body and other options."""

    def guarded(body=lambda: "Paid", client=None, **options):
        @guard(client or Client(), provider="bank", conversation=conversation, **options)
        def pay_supplier(account: str, amount: float) -> str:
            """Pay a supplier."""
            return body()

        return pay_supplier

    return guarded


def test_the_example_pays_and_resumes(example, admin, conversation):
    reply = example.on_call({"id": "c1", "arguments": json.dumps(payment())}, user(SAID), f"{conversation}-said")
    assert reply == {"role": "tool", "tool_call_id": "c1", "content": f"Paid 80 to {SUPPLIER}"}
    example.pay_supplier.call(payment(GUESS), messages=user(UNSAID), conversation=conversation, wait_seconds=0)
    assert f"Paid 80 to {SUPPLIER}" in example.on_decided(admin.answer(conversation)["id"])


def test_a_receipt_is_good_once_and_for_its_own_call(guarded):
    receipt = asyncio.run(guarded(lambda: current_run().receipt).acall(payment(), messages=user(SAID))).result
    arguments, service = {"amount": 80.0, "account": SUPPLIER}, import_module("service")
    assert service.handle_payment(receipt, arguments) == "Paid 80"
    for code, attempt in {
        "already_used": lambda: service.handle_payment(receipt, arguments),
        "wrong_arguments": lambda: service.handle_payment(receipt, {**arguments, "amount": 81}),
        "wrong_tool": lambda: verify_receipt(receipt, tool="pay_supplier", provider="other", arguments=arguments),
        "invalid": lambda: service.handle_payment(f"{receipt.rpartition('.')[0]}.{'A' * 86}", arguments),
    }.items():
        with pytest.raises(ReceiptError) as raised:
            attempt()
        assert raised.value.code == code


def test_annotations_give_the_schema_and_the_arguments_their_types(admin):
    class Guest(BaseModel):
        name: str

    @guard(Client(), provider="hotel")
    def book(guest: Guest, day: Annotated[date, Field(description="The day of arrival")], nights: int = 1):
        return guest.name, day, nights

    admin.accept(1)
    draft = {"guest": {"name": "Zoë"}, "day": "2099-05-01", "paraaf": {"intent": {"action": "Book", "timing": "now"}}}
    result = book.call(draft, messages=user("Book a room now for Zoë, arriving 2099-05-01."), wait_seconds=0)
    assert result.result == ("Zoë", date(2099, 5, 1), 1)
    assert result.execution.outcome.result == ["Zoë", "2099-05-01", 1]


def test_a_stop_that_the_host_appends_while_it_waits_counts(guarded, admin, conversation, meanwhile):
    messages = user(UNSAID)
    calling = meanwhile(guarded(pytest.fail).call, payment(GUESS), messages=messages)
    admin.held(conversation)
    messages += user("No, stop. Do not pay that.")
    admin.answer(conversation)
    assert calling.result().status == "pending"


def test_a_cancelled_wait_leaves_the_call_open(guarded, admin, conversation):
    async def cancel():
        calling = asyncio.create_task(guarded(pytest.fail).acall(payment(GUESS), messages=user(UNSAID)))
        held = await asyncio.to_thread(admin.held, conversation)
        calling.cancel()
        with pytest.raises(asyncio.CancelledError):
            await calling
        return held

    assert Client().cancel(asyncio.run(cancel())["id"]).status == "cancelled"


def through(change):
    """A client whose replies from the real server pass through `change`."""

    def handle(request):
        with httpx.Client() as real:
            return change(request, real.send(request))

    return Client(retries=1, http=httpx.Client(transport=httpx.MockTransport(handle)))


def test_a_lost_reply_is_asked_for_again_and_the_tool_runs_once(guarded, admin, conversation):
    seen, runs = set(), []

    def lose_first(request, response):
        if request.method == "POST" and request.url.path not in seen:
            seen.add(request.url.path)
            raise httpx.ReadError("lost")
        return response

    result = guarded(lambda: runs.append(1), through(lose_first)).call(payment(), messages=user(SAID))
    assert (result.kind, runs, len(seen)) == ("returned", [1], 3)
    assert [execution["status"] for execution in admin.executions(conversation)] == ["succeeded"]


@pytest.mark.parametrize(
    ("reply", "why"),
    [
        (lambda _: httpx.Response(200, text="<html>"), "not understood"),
        (lambda _: httpx.Response(307, headers={"location": "/"}), "answered 307"),
        (lambda real: httpx.Response(200, json={**real.json(), "status": "parked"}), "parked"),
    ],
)
def test_a_reply_that_is_not_understood_runs_nothing(guarded, reply, why):
    result = guarded(pytest.fail, through(lambda _, real: reply(real))).call(payment(), messages=user(SAID))
    assert result.status == "unavailable"
    assert why in result.text


def test_a_result_that_is_not_json_is_kept_and_its_status_reported(guarded):
    odd = object()
    result = guarded(lambda: odd).call(payment(), messages=user(SAID))
    assert (result.result, result.execution.status) == (odd, "succeeded")


def test_the_bytes_of_a_file_are_not_sent(guarded):
    image = {"role": "user", "content": [{"image": {"format": "png", "source": {"bytes": b"\xff" * 2**23}}}]}
    assert guarded().call(payment(), messages=[image, *user(SAID)]).kind == "returned"


def test_a_mistake_of_the_host_is_raised(guarded):
    with pytest.raises(TypeError, match="Unknown option: converstion"):
        guarded().call(payment(), converstion="a")
    with pytest.raises(TypeError, match="takes the id"):
        guarded().resume({"id": "exe_1"})
    with pytest.raises(TypeError, match="is guarded"):
        guarded()(account=SUPPLIER, amount=80)
