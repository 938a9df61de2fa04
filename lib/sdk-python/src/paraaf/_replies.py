"""Each model checks only what the SDK acts on, and keeps the rest, so that a later server can add fields and codes."""

from datetime import datetime

from pydantic import BaseModel, ConfigDict, JsonValue
from pydantic.alias_generators import to_camel

from ._json import JsonObject


class Reply(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, extra="allow", serialize_by_alias=True)


class Question(Reply):
    slot: str
    text: str


class Change(Reply):
    text: str


class Slot(Reply):
    id: str
    state: str


class Outcome(Reply):
    status: str
    result: JsonValue = None


class Execution(Reply):
    id: str
    url: str
    status: str
    tool: str
    provider: str | None
    shadow: bool
    judgement: int
    not_before: datetime | None
    arguments: JsonObject
    slots: list[Slot]
    unknowns: list[str]
    unconfirmed: list[str]
    questions: list[Question]
    changes: list[Change]
    concerns_user: bool
    feedback: str
    outcome: Outcome | None = None

    @property
    def is_read(self) -> bool:
        return all(slot.id != "intent:action" for slot in self.slots)


class Claim(Reply):
    arguments: JsonObject
    receipt: str


class UserLink(Reply):
    url: str
    expires_at: datetime


class InvalidTool(Reply):
    detail: str


class ToolImport(Reply):
    invalid: list[InvalidTool]


class Fault(Reply):
    pointer: str
    detail: str


class Problem(Reply):
    code: str
    detail: str
    errors: tuple[Fault, ...] = ()
