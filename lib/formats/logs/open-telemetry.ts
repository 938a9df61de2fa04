import { isJsonObject, type Json, type JsonObject } from "@/lib/contract/json";
import { listOf, objectOf, textOf } from "../messages/piece";
import { parsed, type Exchange } from "./exchange";

const OPENINFERENCE_TOOL = /^llm\.tools\.\d+\.tool\.json_schema$/;

function childrenOf(parents: JsonObject[], key: string): JsonObject[] {
  return parents.flatMap((parent) => listOf(parent[key]).map(objectOf));
}

/** OTLP wraps each value in its type, and writes an integer as text. */
function valueOf(wrapped: Json | undefined): Json {
  const { stringValue, boolValue, doubleValue, intValue, arrayValue, kvlistValue } = objectOf(wrapped);
  if (arrayValue) return listOf(objectOf(arrayValue).values).map(valueOf);
  if (kvlistValue) return attributesOf(objectOf(kvlistValue).values);
  return stringValue ?? boolValue ?? doubleValue ?? parsed(intValue) ?? null;
}

function attributesOf(list: Json | undefined): JsonObject {
  if (isJsonObject(list)) return list;
  const pairs = listOf(list).map(objectOf);
  return Object.fromEntries(pairs.map(({ key, value }) => [textOf(key), valueOf(value)]));
}

/** The request, reply and tools of a model call, by the GenAI conventions, or else Langfuse's or OpenInference's. */
function contentOf(attributes: JsonObject): Pick<Exchange, "kind" | "input" | "output" | "tools"> | null {
  if (attributes["gen_ai.output.messages"]) {
    return {
      kind: String(attributes["gen_ai.operation.name"]).startsWith("invoke_") ? "run" : "model",
      input: attributes["gen_ai.input.messages"],
      output: attributes["gen_ai.output.messages"],
      tools: attributes["gen_ai.tool.definitions"],
    };
  }
  if (attributes["langfuse.observation.type"] === "generation") {
    const { "langfuse.observation.input": input, "langfuse.observation.output": output } = attributes;
    return {
      kind: "model",
      input,
      output,
      tools: objectOf(parsed(attributes["langfuse.observation.model.parameters"])).tools,
    };
  }
  if (attributes["openinference.span.kind"] !== "LLM") return null;
  const tools = Object.keys(attributes).filter((key) => OPENINFERENCE_TOOL.test(key));
  const { "input.value": input, "output.value": output } = attributes;
  return { kind: "model", input, output, tools: tools.map((key) => parsed(attributes[key]) ?? null) };
}

function timeOf(span: JsonObject): Json | undefined {
  const time = new Date(Number(span.startTimeUnixNano ?? span.timeUnixNano) / 1e6);
  return time.getTime() > 0 ? time.toISOString() : span.start_time;
}

function exchangeOf(span: JsonObject): Exchange[] {
  const holders = [...childrenOf([span], "events"), span];
  const attributes = Object.fromEntries(holders.flatMap((holder) => Object.entries(attributesOf(holder.attributes))));
  const content = contentOf(attributes);
  const context = objectOf(span.context);
  const ids = { id: textOf(span.spanId ?? context.span_id), trace: textOf(span.traceId ?? context.trace_id) };
  return content ? [{ ...ids, ...content, now: timeOf(span), user: attributes["user.id"] }] : [];
}

/** The model calls in OTLP JSON, or in one span as Python's console exporter prints it. Null for anything else. */
export function fromOpenTelemetry(value: JsonObject): Exchange[] | null {
  if (isJsonObject(value.attributes) && isJsonObject(value.context)) return exchangeOf(value);
  if (!(value.resourceSpans ?? value.batches ?? value.resourceLogs ?? value.resourceMetrics)) return null;
  const resources = [...childrenOf([value], "resourceSpans"), ...childrenOf([value], "batches")];
  const spans = childrenOf(childrenOf(resources, "scopeSpans"), "spans");
  const records = childrenOf(childrenOf(childrenOf([value], "resourceLogs"), "scopeLogs"), "logRecords");
  return [...spans, ...records].flatMap(exchangeOf);
}
