from importlib import import_module

import pytest

from conftest import GUESS, SUPPLIER, payment
from script import Script
from scripted_langchain import LangChainModel


@pytest.fixture(scope="module")
def example(admin):
    admin.forget_tools()
    example = import_module("with_langgraph")
    example.build_graph(LangChainModel(script=Script()))
    admin.accept(2)
    return example


def test_a_held_turn_interrupts_until_a_person_decides_and_then_runs_in_order(example, admin, conversation):
    script = Script([("pay_supplier", payment(GUESS, 15)), ("pay_supplier", payment())])
    graph = example.build_graph(LangChainModel(script=script))
    text = f"Transfer 15 euro to the bakery right now. Transfer 80 euro to {SUPPLIER} right now."
    state = graph.invoke({"messages": [("user", text)]}, {"configurable": {"thread_id": conversation}})
    assert state["__interrupt__"][0].value["paraaf"]["execution"] == admin.held(conversation)["id"]
    assert "__interrupt__" in example.resume(graph, conversation)

    admin.answer(conversation)
    replies = [message.text for message in example.resume(graph, conversation)["messages"][2:]]
    assert [reply[:7] for reply in replies] == ["Paid 15", "Paid 80", "Done."]
    first, second = admin.executions(conversation)
    assert first["outcome"]["at"] <= second["claimedAt"]
