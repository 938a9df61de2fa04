import type { JsonObject } from "@/lib/contract/json";
import { objectOf } from "../messages/piece";
import type { Exchange } from "./exchange";
import { fromLangfuse } from "./langfuse";
import { fromLangSmith } from "./langsmith";
import { fromOpenTelemetry } from "./open-telemetry";

const READERS = [fromOpenTelemetry, fromLangSmith, fromLangfuse];

/** The exchanges in a record of a tracing tool, or in a page of such records from its API. Null for anything else. */
export function readTrace(value: JsonObject): Exchange[] | null {
  const page = value.data ?? value.runs ?? value.traces;
  if (Array.isArray(page)) {
    const rows = page.map((row) => readTrace(objectOf(row)));
    return rows.includes(null) ? null : rows.flatMap((row) => row ?? []);
  }
  for (const read of READERS) {
    const exchanges = read(value);
    if (exchanges) return exchanges;
  }
  return null;
}
