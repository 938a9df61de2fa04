from pydantic import JsonValue

from ._annex import Annex
from ._json import JsonObject, object_in, plain, plain_messages
from ._model import ToolDefinition
from ._options import Options


def _without_brief(message: JsonValue) -> list[JsonValue]:
    fields = object_in(message)
    parts = fields.get("parts")
    # Pydantic AI keeps a prompt and results in one message.
    if fields.get("kind") == "request" and isinstance(parts, list):
        return [{**fields, "parts": [part for part in parts if object_in(part).get("part_kind") != "user-prompt"]}]
    return [] if "user" in (fields.get("role"), fields.get("author")) or fields.get("type") == "human" else [message]


def conversation_of(options: Options) -> list[JsonValue]:
    """With the real conversation, the brief is left out. What the inner agent has looked up stays."""
    own = plain_messages(options.get("messages", []))
    if "parent_messages" not in options:
        return own
    return [*plain_messages(options["parent_messages"]), *(kept for each in own for kept in _without_brief(each))]


def submission_of(provider: str, tool: ToolDefinition, draft: JsonObject, annex: Annex, options: Options) -> JsonObject:
    messages = conversation_of(options)
    # The model gave none of the values that the tool needs, so an execution that it names keeps its own.
    keeps_draft = bool(tool.input_schema.get("required")) and not draft and not annex.no_result
    call: JsonObject = {
        "tool": f"{provider}/{tool.name}",
        "arguments": None if keeps_draft else draft,
        "messages": messages,
        "callId": options.get("call_id") or "",
        "execution": annex.execution,
        "intent": annex.intent.model_dump(exclude_none=True) if annex.intent else None,
        "citations": annex.cited_in(messages),
        "user": options.get("user"),
        "conversation": options.get("conversation"),
        "state": plain(dict(options["state"])) if "state" in options else None,
        "locale": options.get("locale"),
        "timeZone": options.get("time_zone"),
        "delegated": (options.get("delegated") and "parent_messages" not in options) or None,
        "shadow": options.get("shadow") or None,
    }
    return {name: value for name, value in call.items() if value is not None}
