import { ParaafError } from "@/lib/contract/errors";
import { isJsonObject, type Json } from "@/lib/contract/json";
import { jsonInText } from "@/lib/formats/json/json-in-text";
import { readJson } from "@/lib/formats/json/read-json";
import type { Call } from "../messages";
import type { Reply } from "./model";

export const CALL_OPENS = "<tool_call>";
const TAG = /<\/?tool_call>/g;
/** How many tags inside one call's strings are looked past. */
const MAX_INNER_TAGS = 20;
const SHAPE = 'A call is {"name": ..., "arguments": {...}}.';

function broken(name: string, source: string, fault: string): Call {
  return { id: "", name, arguments: {}, broken: { source, fault } };
}

function faultOf(error: unknown, source: string): string {
  if (!(error instanceof ParaafError)) throw error;
  // A model cannot count characters, so it is shown the place too.
  const position = Number(/at position (\d+)/.exec(error.message)?.[1]);
  if (Number.isNaN(position)) return error.message;
  const near = source.slice(Math.max(0, position - 30), position + 30).toWellFormed();
  return `${error.message} It is near: ${near}`;
}

/** The arguments come as JSON text or, from some servers, as a value. */
export function readCall(name: string, given: Json | undefined): Call {
  const source = typeof given === "string" ? given.trim() || "{}" : JSON.stringify(given ?? {});
  try {
    // First alone, so that a position counts from the start of what the model wrote.
    readJson(source, []);
    const { arguments: args } = readJson(`{"arguments":${source}}`) as { arguments: Json };
    return isJsonObject(args) ? { id: "", name, arguments: args } : broken(name, source, SHAPE);
  } catch (error) {
    return broken(name, source, faultOf(error, source));
  }
}

function callOf(value: Json, source: string): Call {
  if (!isJsonObject(value) || typeof value.name !== "string") return broken(guessedName(source), source, SHAPE);
  const call = readCall(value.name, value.arguments ?? value.parameters);
  return call.broken ? broken(value.name, source, call.broken.fault) : call;
}

function guessedName(source: string): string {
  return /"name"\s*:\s*"([\w.-]{1,64})"/.exec(source)?.[1] ?? "unknown";
}

/** After nested arguments a small model loses count, and ends its list one brace short. It never mends that when told. */
function withLastBrace(source: string): string {
  const closed = source.replace(/\}\s*\]$/, "}}]");
  return jsonInText(source) === undefined && jsonInText(closed) !== undefined ? closed : source;
}

/** What stands between two tags: one call or, from some models, a list of them. */
function readBetweenTags(source: string): Call[] {
  try {
    const value = readJson(withLastBrace(source));
    return Array.isArray(value) ? value.map((item) => callOf(item, JSON.stringify(item))) : [callOf(value, source)];
  } catch (error) {
    // A template puts the list's brackets back, and a model would copy them if they stood twice.
    return [broken(guessedName(source), source.replace(/^\[\s*|\s*\]$/g, ""), faultOf(error, source))];
  }
}

/** A tag may stand inside a string, and a server may strip the closing one: it ends where the JSON is whole. */
function endOfCall(rest: string): number {
  const ends: number[] = [];
  for (const { index } of rest.matchAll(TAG)) if (ends.push(index) > MAX_INNER_TAGS) break;
  return [...ends, rest.length].find((end) => jsonInText(rest.slice(0, end)) !== undefined) ?? ends[0] ?? rest.length;
}

/** Reads the calls that are written in a reply. What follows them is dropped: it can only be a made-up result. */
export function readWrittenCalls(reply: string): Pick<Reply, "text" | "calls"> {
  const start = reply.indexOf(CALL_OPENS);
  if (start < 0) {
    // Both tags are single tokens, which a server may leave out.
    const bare = jsonInText(reply);
    const isCall = isJsonObject(bare) && "name" in bare && "arguments" in bare;
    const source = reply.slice(reply.indexOf("{"), reply.lastIndexOf("}") + 1);
    return isCall ? { text: "", calls: readBetweenTags(source) } : { text: reply.trim(), calls: [] };
  }
  const calls: Call[] = [];
  for (let at = start; at >= 0;) {
    const from = at + CALL_OPENS.length;
    const end = from + endOfCall(reply.slice(from));
    calls.push(...readBetweenTags(reply.slice(from, end).trim()));
    at = reply.indexOf(CALL_OPENS, end);
  }
  return { text: reply.slice(0, start).trim(), calls };
}
