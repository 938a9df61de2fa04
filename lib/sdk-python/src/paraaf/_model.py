"""What the model is shown of a tool."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from importlib.resources import files

from pydantic import JsonValue

from ._json import JsonObject, object_in

ANNEX_FIELD = "paraaf"

# Written from the JavaScript SDK by a test, so that a model reads the same words in both.
_SHARED: JsonObject = json.loads(files(__package__).joinpath("model.json").read_text(encoding="utf-8"))

# `if` and `not` are left alone: there, `required` asks a question and demands nothing.
_SCHEMA_MAPS = {"properties", "patternProperties", "$defs", "definitions"}
_SUBSCHEMAS = {"items", "prefixItems", "additionalProperties", "allOf", "anyOf", "oneOf", "then", "else"}


@dataclass(frozen=True)
class ToolDefinition:
    name: str
    description: str
    input_schema: JsonObject
    read_only: bool = False

    def as_mcp(self) -> JsonObject:
        tool: JsonObject = {"name": self.name, "description": self.description, "inputSchema": self.input_schema}
        return {**tool, "annotations": {"readOnlyHint": True}} if self.read_only else tool

    def as_openai(self) -> JsonObject:
        """Not strict, since strict mode allows no field to be left out."""
        return {
            "type": "function",
            "function": {
                "name": self.name,
                "description": self.description,
                "parameters": self.input_schema,
                "strict": False,
            },
        }


def map_schema(schema: JsonObject, change: Callable[[JsonObject], JsonObject]) -> JsonObject:
    """A copy of a JSON Schema with `change` applied to it and to each schema in it, innermost first."""

    def visit(value: JsonValue) -> JsonValue:
        if isinstance(value, list):
            return [visit(child) for child in value]
        return map_schema(value, change) if isinstance(value, dict) else value

    def keyword(name: str, value: JsonValue) -> JsonValue:
        if name in _SCHEMA_MAPS and isinstance(value, dict):
            return {field: visit(child) for field, child in value.items()}
        return visit(value) if name in _SUBSCHEMAS else value

    return change({name: keyword(name, value) for name, value in schema.items()})


def _omittable(schema: JsonObject) -> JsonObject:
    """The model must have a way to say "nothing", or it invents. It is still told which fields the call needs."""
    if isinstance(required := schema.pop("required", None), list) and required:
        needed = f"Needed before it can run: {', '.join(map(str, required))}."
        schema["description"] = f"{schema.get('description', '')} {needed}".lstrip()
    # Without their required fields, the branches of a oneOf overlap.
    if "oneOf" in schema and "anyOf" not in schema:
        schema["anyOf"] = schema.pop("oneOf")
    return schema


def model_definition(tool: ToolDefinition, *, shadow: bool, remember: bool) -> ToolDefinition:
    """In shadow mode the tool runs on the draft, so only the annex is added."""
    schema = tool.input_schema if shadow else map_schema(tool.input_schema, _omittable)
    properties = object_in(schema.get("properties"))
    if ANNEX_FIELD in properties:
        raise TypeError(f'The tool {tool.name} has a field named "{ANNEX_FIELD}", which the guard needs for itself.')
    annex = object_in(_SHARED["annex"])
    offered = {name: part for name, part in object_in(annex["properties"]).items() if remember or name != "remember"}
    paragraphs = [tool.description, "" if shadow else str(_SHARED["principles"])]
    return ToolDefinition(
        tool.name,
        "\n\n".join(filter(None, paragraphs)),
        {**schema, "type": "object", "properties": {**properties, ANNEX_FIELD: {**annex, "properties": offered}}},
    )
