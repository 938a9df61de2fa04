"""The one field that the model fills in beside the tool's own. It never reaches the tool."""

import json
from dataclasses import dataclass

from pydantic import BaseModel, JsonValue, ValidationError

from ._json import JsonObject, object_in, plain
from ._model import ANNEX_FIELD

_NO_SOURCE = ("assistant", "ai", "model", "response", "system", "developer", "function_call", "reasoning")


class Intent(BaseModel, extra="forbid"):
    action: str | None = None
    timing: str | None = None
    effect: str | None = None
    candidates: list[str] | None = None
    conditions: list[str] | None = None


class Quote(BaseModel, extra="forbid"):
    slot: str
    quote: str

    def place_in(self, messages: list[JsonValue]) -> JsonObject:
        """A model cannot count messages, so it only quotes. A wrong guess is a warning: the server checks the place."""
        holders = [at for at, message in enumerate(messages) if _may_be_source(message) and _holds(message, self.quote)]
        return {"message": max(holders, default=0), "quote": self.quote}


class Annex(BaseModel, extra="forbid"):
    intent: Intent | None = None
    citations: list[Quote] = []
    no_result: list[str] = []
    remember: list[Quote] = []
    execution: str | None = None

    def cited_in(self, messages: list[JsonValue]) -> JsonObject:
        quoted: JsonObject = {slot_id(citation.slot): citation.place_in(messages) for citation in self.citations}
        return quoted | {slot_id(slot): "no_result" for slot in self.no_result}


@dataclass(frozen=True)
class Input:
    draft: JsonObject | None
    annex: Annex
    fault: str | None = None


def slot_id(field: str) -> str:
    return field if field.startswith("/") else f"/{field}"


def _may_be_source(message: JsonValue) -> bool:
    fields = object_in(message)
    speakers = [
        fields.get("role"),
        fields.get("type"),
        fields.get("kind"),
        object_in(fields.get("content")).get("role"),
    ]
    return not any(speaker in _NO_SOURCE for speaker in speakers)


def _holds(value: JsonValue, text: str) -> bool:
    if isinstance(value, str):
        return text in value
    children = value.values() if isinstance(value, dict) else value if isinstance(value, list) else []
    return any(_holds(child, text) for child in children)


def _without_blanks(value: JsonValue) -> JsonValue:
    """Models write null or "" for what they mean to leave out."""
    if not isinstance(value, dict):
        return value
    return {name: _without_blanks(child) for name, child in value.items() if child not in (None, "")}


def split_input(arguments: object) -> Input:
    """An annex that cannot be read is a fault, and is not dropped: it may hold a condition that the user set."""
    try:
        draft = plain(json.loads(arguments.strip() or "{}") if isinstance(arguments, str) else arguments)
    except (ValueError, RecursionError):
        draft = None
    if not isinstance(draft, dict):
        return Input(None, Annex(), "The arguments must be a JSON object.")
    given = draft.pop(ANNEX_FIELD, None)
    try:
        return Input(draft, Annex.model_validate({} if given is None else _without_blanks(given)))
    except ValidationError as error:
        faults = [f"At /{'/'.join(map(str, (ANNEX_FIELD, *each['loc'])))}: {each['msg']}." for each in error.errors()]
        return Input(draft, Annex(), " ".join(faults))
