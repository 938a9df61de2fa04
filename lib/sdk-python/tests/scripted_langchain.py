from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult


class LangChainModel(BaseChatModel):
    script: object

    @property
    def _llm_type(self):
        return "scripted"

    def bind_tools(self, tools, **_):
        self.script.schemas = {tool["function"]["name"]: tool["function"]["parameters"] for tool in tools}
        return self

    def _generate(self, messages, *_, **__):
        calls = [{"id": id, "name": name, "args": args} for id, name, args in self.script.reply(messages[-1].text)]
        return ChatResult(generations=[ChatGeneration(message=AIMessage("" if calls else "Done.", tool_calls=calls))])
