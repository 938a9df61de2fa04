"""The manual's example for each framework, with the real package and a scripted model."""

import asyncio
import inspect
from importlib import import_module

import agents
import pytest

from conftest import GUESS, SAID, SUPPLIER, UNSAID, payment, until
from frameworks import DELEGATIONS, MODELS
from paraaf import Client, current_run
from paraaf.openai_agents import ParaafHooks, guard_tools
from script import Script

paid = []


def pay_supplier(account: str, amount: float, memo: str | None = None) -> str:
    """Pay a supplier."""
    if amount == 13:
        raise ValueError("No funds")
    paid.append((account, amount, bool(current_run().receipt)))
    return f"Paid {amount:g} to {account}"


def run(framework, text, conversation, *turns):
    script, example = Script(*turns), import_module(f"with_{framework}")
    example.pay_supplier = pay_supplier
    if inspect.iscoroutine(answering := example.answer(MODELS[framework](script), text, conversation)):
        asyncio.run(answering)
    return script


@pytest.fixture(scope="module", params=MODELS)
def framework(request, admin):
    admin.forget_tools()
    run(request.param, "Hello.", "first")
    admin.accept(2)
    return request.param


@pytest.fixture(autouse=True)
def _nothing_paid():
    paid.clear()


def test_a_value_that_was_looked_up_runs_with_no_question(framework, admin, conversation):
    script = run(
        framework, UNSAID, conversation, [("find_supplier", {"name": "bakery"})], [("pay_supplier", payment())]
    )
    assert paid == [(SUPPLIER, 80, True)]
    assert f"Paid 80 to {SUPPLIER}" in script.heard
    assert [execution["status"] for execution in admin.executions(conversation)] == ["succeeded", "succeeded"]
    assert "required" not in script.schemas["pay_supplier"]
    assert set(script.schemas["pay_supplier"]["properties"]) == {"account", "amount", "memo", "paraaf"}


@pytest.mark.parametrize("draft", [payment(GUESS), {"amount": 80, "paraaf": payment()["paraaf"]}], ids=["guess", "gap"])
def test_a_held_call_runs_once_with_the_answer(framework, admin, conversation, meanwhile, draft):
    running = meanwhile(run, framework, UNSAID, conversation, [("pay_supplier", draft)])
    assert (admin.held(conversation)["unknowns"], paid) == (["/account"], [])
    admin.answer(conversation)
    assert "A person set /account" in running.result().heard
    assert paid == [(SUPPLIER, 80, True)]


def test_a_later_call_does_not_overtake_one_that_is_rejected(framework, admin, conversation, meanwhile):
    text = f"Transfer 15 euro to the bakery right now. Transfer 80 euro to {SUPPLIER} right now."
    turn = [("pay_supplier", payment(GUESS, 15)), ("pay_supplier", payment())]
    running = meanwhile(run, framework, text, conversation, turn)
    until(lambda: len(admin.executions(conversation)) == 2)
    admin.post(f"/executions/{admin.held(conversation)['id']}/reject", reason="Not this month")
    assert "An earlier call of this turn" in running.result().heard
    assert ([each["status"] for each in admin.executions(conversation)], paid) == (["rejected", "cancelled"], [])


def test_a_tool_that_raises_is_recorded_as_failed(framework, admin, conversation):
    script = run(framework, SAID.replace("80", "13"), conversation, [("pay_supplier", payment(amount=13))])
    assert "Error: " in script.heard
    assert [execution["status"] for execution in admin.executions(conversation)] == ["failed"]


def test_a_brief_from_another_agent_is_no_source(framework, admin, conversation):
    model = MODELS[framework](Script([("pay_supplier", payment())]))
    options = {"provider": "bank", "conversation": conversation, "wait_seconds": 0}
    asyncio.run(DELEGATIONS[framework](model, pay_supplier, SAID, options))
    assert "/account" in admin.executions(conversation)[0]["unknowns"]
    assert paid == []


@pytest.mark.parametrize("framework", ["openai_agents"], indirect=True)
@pytest.mark.parametrize(("request_text", "runs"), [(SAID, 1), (UNSAID, 0)], ids=["said", "unsaid"])
def test_an_agent_as_a_tool_is_judged_on_the_real_conversation(framework, conversation, request_text, runs):
    tools = guard_tools([agents.function_tool(pay_supplier)], Client(), provider="bank", wait_seconds=0)
    inner = agents.Agent(name="inner", model=MODELS[framework](Script([("pay_supplier", payment())])), tools=tools)
    model, hooks = MODELS[framework](Script([("helper", {"input": SAID})])), ParaafHooks(conversation=conversation)
    outer = agents.Agent(name="outer", model=model, tools=[inner.as_tool("helper", "Pays.", hooks=hooks)])
    asyncio.run(agents.Runner.run(outer, request_text, hooks=hooks))
    assert len(paid) == runs
