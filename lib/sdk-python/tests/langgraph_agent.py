"""The manual's graph as a program, for the browser test. It waits for a line before each of its two steps."""

import sys

from with_langgraph import build_graph, resume

from script import Script
from scripted_langchain import LangChainModel

intent = {"action": "Transfer", "timing": "right now"}
draft = {"account": "NL20INGB0001234567", "amount": 80, "paraaf": {"intent": intent}}
graph = build_graph(LangChainModel(script=Script([("pay_supplier", draft)])))

sys.stdin.readline()
request = {"messages": [("user", "Transfer 80 euro to the bakery right now.")]}
held = graph.invoke(request, {"configurable": {"thread_id": "graph"}})
print(held["__interrupt__"][0].value["paraaf"]["url"], flush=True)

sys.stdin.readline()
resume(graph, "graph")
print([message.text for message in resume(graph, "graph")["messages"] if message.type == "tool"], flush=True)
