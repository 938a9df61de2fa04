"""How a call can end. Each result has `text`: the one reply to give the model."""

from dataclasses import dataclass
from typing import ClassVar, Generic, Literal, TypeVar

from pydantic import JsonValue

from ._json import JsonObject, as_text, plain
from ._model import ANNEX_FIELD
from ._replies import Execution
from ._transport import RequestError

T = TypeVar("T")

Ending = Literal["succeeded", "failed"]


def _with_note(result: object, note: str | None, status: Ending) -> str:
    if status == "failed":
        error = as_text(result or "the tool failed.").removeprefix("Error: ")
        return "\n".join(filter(None, [f"Error: {error}", note]))
    return as_text(result if note is None else {"result": result, "note": note})


def _change_note(execution: Execution | None) -> str | None:
    """Without it, a model sees a result that does not fit its draft, and tries the draft again."""
    if execution is None or execution.shadow or not execution.changes:
        return None
    opening = ["The call ran with changes.", "These changes are meant. Do not undo them, or retry your first draft:"]
    return "\n".join([*opening, *(f"- {change.text}" for change in execution.changes)])


@dataclass(frozen=True)
class Returned(Generic[T]):
    """The tool ran just now and returned. `failed` means that its result was an error."""

    kind: ClassVar[Literal["returned"]] = "returned"
    status: Ending
    result: T
    execution: Execution | None

    @property
    def note(self) -> str | None:
        return _change_note(self.execution)

    @property
    def text(self) -> str:
        return _with_note(self.result, self.note, self.status)


@dataclass(frozen=True)
class Threw:
    """The tool ran just now and raised."""

    kind: ClassVar[Literal["threw"]] = "threw"
    status: ClassVar[Ending] = "failed"
    error: Exception
    execution: Execution | None

    @property
    def text(self) -> str:
        return _with_note(str(self.error), _change_note(self.execution), "failed")


@dataclass(frozen=True)
class Replayed:
    """The tool ran before, and did not run again. `result` is the stored outcome."""

    kind: ClassVar[Literal["replayed"]] = "replayed"
    status: Ending
    result: JsonValue
    execution: Execution

    @property
    def note(self) -> str:
        return " ".join(filter(None, ["This call ran earlier, and was not run again.", _change_note(self.execution)]))

    @property
    def text(self) -> str:
        return _with_note(self.result, self.note, self.status)


@dataclass(frozen=True)
class NotRun:
    kind: ClassVar[Literal["not_run"]] = "not_run"
    status: str
    """pending, scheduled, running, blocked, rejected, cancelled, expired, invalid or unavailable."""
    why: str
    execution: Execution | None

    @property
    def record(self) -> JsonObject:
        record: JsonObject = {"status": self.status}
        if self.execution:
            record |= {"execution": self.execution.id, "url": self.execution.url}
        if self.execution and self.execution.questions and self.status == "pending":
            record["questions"] = plain(self.execution.questions)
        return record

    @property
    def output(self) -> JsonObject:
        """It opens with `error`, so that Paraaf never takes its own words for a source of values."""
        return {"error": self.why, "paraaf": self.record}

    @property
    def text(self) -> str:
        return as_text(self.output)


CallResult = Returned[T] | Threw | Replayed | NotRun


def go_on(execution: Execution) -> str:
    return f'To go on with it, call this tool again with {ANNEX_FIELD}.execution set to "{execution.id}".'


def not_run(status: str, why: str, execution: Execution | None = None) -> NotRun:
    opening = "The call was not run again." if status == "running" else "The call did not run."
    return NotRun(status, f"{opening} {why}", execution)


def explain_failure(error: Exception, execution: Execution | None) -> NotRun:
    if isinstance(error, RequestError) and error.code == "already_claimed":
        why = f"{ANNEX_FIELD}.execution names a call that was already made, with other arguments."
        return not_run("invalid", f"{why} If the user wants this one as well, call again without it.")
    if isinstance(error, RequestError) and error.status in (413, 422):
        return not_run("invalid", f"{error} Mend that and call again.", execution)
    return not_run("unavailable", f"It could not be checked: {error} Tell the user.", execution)


def explain_execution(execution: Execution) -> Replayed | NotRun:
    """What to say of an execution that this caller did not get to run."""
    match status := execution.status:
        case "succeeded" | "failed":
            result = execution.outcome.result if execution.outcome else None
            return Replayed("failed" if status == "failed" else "succeeded", result, execution)
        case "pending":
            return NotRun(status, f"{execution.feedback}\n{go_on(execution)}", execution)
        case "cleared":
            why = f"It is cleared, but may not run before {plain(execution.not_before)}. {go_on(execution)}"
            return not_run("scheduled", why, execution)
        case "running":
            return not_run(status, "It was started earlier, and its outcome is not known. Do not repeat it.", execution)
        case "blocked" | "rejected" | "cancelled" | "expired" if execution.feedback:
            return NotRun(status, execution.feedback, execution)
        # An erased execution has no feedback.
        case "blocked" | "rejected" | "cancelled" | "expired":
            return not_run(status, f"Its status is {status}.", execution)
        case _:
            return not_run(
                "unavailable", f'Its status, "{status}", is new to this SDK. {execution.feedback}', execution
            )
