import json
import re
from collections.abc import Iterable

from pydantic import JsonValue
from pydantic_core import to_jsonable_python

JsonObject = dict[str, JsonValue]

_FILE_KEYS = {"data", "image", "file", "file_data", "url", "image_url", "base64", "blob", "audio", "bytes", "raw"}
_MIN_FILE_LENGTH = 4096
_ENCODED = re.compile(r"data:[^,]{0,200};base64,|[\w+/-]{512}", re.ASCII)


def plain(value: object) -> JsonValue:
    """Models, dataclasses, dates and the like as JSON. Raises ValueError for a value that has no such form."""
    result: JsonValue = to_jsonable_python(value, bytes_mode="base64", inf_nan_mode="strings")
    return result


def as_text(value: object) -> str:
    if isinstance(value, str):
        return value
    try:
        return json.dumps(plain(value), ensure_ascii=False, separators=(",", ":"))
    except ValueError:
        return str(value)


def object_in(value: JsonValue) -> JsonObject:
    return value if isinstance(value, dict) else {}


def _without_files(value: JsonValue, key: str = "") -> JsonValue:
    if isinstance(value, dict):
        return {name: _without_files(child, name) for name, child in value.items()}
    if isinstance(value, list):
        return [_without_files(child) for child in value]
    is_file = isinstance(value, str) and key in _FILE_KEYS and len(value) > _MIN_FILE_LENGTH and _ENCODED.match(value)
    return "" if is_file else value


def plain_messages(messages: Iterable[object]) -> list[JsonValue]:
    """Without the bytes of images and files: they are never a source, and would soon pass the server's limit."""
    return [_without_files(plain(message)) for message in messages]
