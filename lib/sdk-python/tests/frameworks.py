"""For each framework: a model that follows a Script, and an unguarded agent whose one tool is another agent."""

import agents
from agents.testing import ModelStep, ScriptedModel, assistant_message, function_call
from google.adk.agents import LlmAgent
from google.adk.models import BaseLlm, LlmResponse
from google.adk.runners import InMemoryRunner
from google.adk.tools.agent_tool import AgentTool
from google.genai import types
from langchain.agents import create_agent
from pydantic_ai import Agent, ModelResponse, TextPart, ToolCallPart
from pydantic_ai.models.function import FunctionModel

from paraaf import Client, adk, openai_agents
from paraaf.langchain import ParaafMiddleware
from paraaf.pydantic_ai import ParaafCapability
from script import Script
from scripted_langchain import LangChainModel


def agents_model(script):
    def respond(call):
        script.schemas = {tool.name: tool.params_json_schema for tool in call.tools}
        calls = [function_call(name, args, call_id=id) for id, name, args in script.reply(call.input[-1])]
        return calls or [assistant_message("Done.")]

    return ScriptedModel([ModelStep.respond(respond)] * (len(script.turns) + 1))


def pydantic_model(script):
    def respond(messages, info):
        script.schemas = {tool.name: tool.parameters_json_schema for tool in info.function_tools}
        calls = [ToolCallPart(name, args, id) for id, name, args in script.reply(messages[-1].parts[-1].content)]
        return ModelResponse(calls or [TextPart("Done.")])

    return FunctionModel(respond)


class AdkModel(BaseLlm):
    model: str = "scripted"
    script: object

    async def generate_content_async(self, request, stream=False):
        declarations = request.config.tools[0].function_declarations
        self.script.schemas = {tool.name: tool.parameters_json_schema for tool in declarations}
        newest = request.contents[-1].parts[-1].model_dump(exclude_none=True)
        calls = [types.Part.from_function_call(name=name, args=args) for _, name, args in self.script.reply(newest)]
        yield LlmResponse(content=types.Content(role="model", parts=calls or [types.Part(text="Done.")]))


MODELS = {
    "langchain": lambda script: LangChainModel(script=script),
    "openai_agents": agents_model,
    "pydantic_ai": pydantic_model,
    "adk": lambda script: AdkModel(script=script),
}


async def delegate_in_langchain(model, tool, brief, options):
    inner = create_agent(model, [tool], middleware=[ParaafMiddleware(Client(), **options)])

    async def helper(brief: str):
        """Hand a job over."""
        return str(await inner.ainvoke({"messages": [("user", brief)]}))

    class Outer(LangChainModel):
        def bind_tools(self, *_, **__):
            return self

    outer = create_agent(Outer(script=Script([("helper", {"brief": brief})])), [helper])
    await outer.ainvoke({"messages": [("user", "Go on.")]})


async def delegate_in_openai_agents(model, tool, brief, options):
    tools = openai_agents.guard_tools([agents.function_tool(tool)], Client(), **options)
    inner = agents.Agent(name="inner", model=model, tools=tools)

    async def helper(brief: str):
        return str(await agents.Runner.run(inner, brief, hooks=openai_agents.ParaafHooks()))

    outer = agents_model(Script([("helper", {"brief": brief})]))
    await agents.Runner.run(agents.Agent(name="outer", model=outer, tools=[agents.function_tool(helper)]), "Go on.")


async def delegate_in_pydantic_ai(model, tool, brief, options):
    inner = Agent(model, tools=[tool], capabilities=[ParaafCapability(Client(), **options)])

    async def helper(brief: str):
        return (await inner.run(brief)).output

    await Agent(pydantic_model(Script([("helper", {"brief": brief})])), tools=[helper]).run("Go on.")


async def delegate_in_adk(model, tool, brief, options):
    inner = LlmAgent(name="helper", model=model, tools=adk.guard_tools([tool], Client(), **options))
    outer = AdkModel(script=Script([("helper", {"request": brief})]))
    await InMemoryRunner(LlmAgent(name="outer", model=outer, tools=[AgentTool(inner)])).run_debug("Go on.", quiet=True)


DELEGATIONS = {
    "langchain": delegate_in_langchain,
    "openai_agents": delegate_in_openai_agents,
    "pydantic_ai": delegate_in_pydantic_ai,
    "adk": delegate_in_adk,
}
