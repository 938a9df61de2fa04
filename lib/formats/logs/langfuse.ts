import type { JsonObject } from "@/lib/contract/json";
import { camelCased } from "../json/camel-cased";
import { listOf, objectOf, textOf } from "../messages/piece";
import { parsed, type Exchange } from "./exchange";

function toolsOf({ metadata, modelParameters }: JsonObject): Exchange["tools"] {
  const { tools, attributes } = objectOf(parsed(metadata));
  return objectOf(parsed(modelParameters)).tools ?? tools ?? objectOf(parsed(attributes))["gen_ai.tool.definitions"];
}

/** An observation, or a trace with or without its observations. Null for anything else. */
export function fromLangfuse(value: JsonObject): Exchange[] | null {
  const row = camelCased(value);
  const isObservation = "traceId" in row && typeof row.type === "string";
  const isTrace =
    !("type" in row) && ("observations" in row || ("timestamp" in row && ("input" in value || "projectId" in row)));
  if (!isObservation && !isTrace) return null;

  const inner = listOf(row.observations).flatMap((observation) => fromLangfuse(objectOf(observation)) ?? []);
  const exchanges = inner.map((exchange) => ({
    ...exchange,
    user: exchange.user ?? row.userId ?? objectOf(row.trace).userId,
  }));
  const isModel = textOf(row.type).toUpperCase() === "GENERATION";
  if (!isModel && row.parentObservationId) return exchanges;
  const { input, output, userId: user } = row;
  const ids = { id: textOf(row.id), trace: textOf(row.traceId ?? row.id) };
  const now = row.startTime ?? row.timestamp;
  return [...exchanges, { ...ids, kind: isModel ? "model" : "run", input, output, tools: toolsOf(row), now, user }];
}
