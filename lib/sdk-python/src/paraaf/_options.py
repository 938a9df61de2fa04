from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import TypedDict

from ._replies import Execution, UserLink

Messages = Sequence[object]


class HostContext(TypedDict, total=False):
    """What the host knows of a call. A guard's options give the defaults, and each call can override them."""

    user: str | None
    conversation: str | None
    """Without it a repeated call is not noticed, and a replayed step is a new call."""
    state: Mapping[str, object]
    locale: str | None
    time_zone: str | None
    wait_seconds: float
    """How long to wait for a person, or for the call's time to come. 0 returns at once. Default: 300."""
    ask_user: bool
    """Do not wait while there are questions that the user can answer in the conversation."""
    newest_messages: Callable[[], Messages | Awaitable[Messages | None] | None]
    """Gives the conversation as it is now. It is asked just before the claim, so that a stop counts."""
    on_user_link: Callable[[UserLink, Execution], object]
    """Gets a link for the end user when a call is held for something that they can settle."""
    delegated: bool
    """The user messages are another agent's brief, and so no source and no request."""
    parent_messages: Messages
    """For an agent inside another agent's tool: the conversation with the real user, in place of the brief."""


class CallOptions(HostContext, total=False):
    messages: Messages
    call_id: str | None
    idempotency_key: str | None


class GuardOptions(HostContext, total=False):
    propose: bool
    """False leaves it to an admin to import the definition."""
    shadow: bool
    """Record each verdict, and run the tool whatever it is."""
    remember: bool
    """Let the model save a value as a preset by quoting the user's consent."""
    on_error: Callable[[Exception], object]
    """Hears of faults that do not change a result. Default: a warning in the log."""


class Options(CallOptions, GuardOptions, total=False):
    pass


def check_names(given: Mapping[str, object], allowed: type) -> None:
    """A misspelt `conversation` or `user` would switch a safeguard off in silence."""
    if unknown := given.keys() - allowed.__annotations__.keys():
        raise TypeError(
            f"Unknown option: {', '.join(sorted(unknown))}. There are {', '.join(allowed.__annotations__)}."
        )


def merged(*layers: HostContext) -> Options:
    """Later layers win, except that None overrides nothing."""
    options = Options()
    for layer in layers:
        options.update({name: value for name, value in layer.items() if value is not None})  # type: ignore[typeddict-item]
    return options
