import { isJsonObject, type Json } from "@/lib/contract/json";
import { MASKED } from "@/lib/contract/secret";
import { extraFieldOf, fieldsOf, inputsFor, rowOf, type Input, type Shape, type TextKind } from "./input-kinds";

export interface TextEntry {
  kind: TextKind;
  text: string;
  /** The value that it started from. It holds until the text is edited, so that no input can re-spell a value. */
  untouched?: Json;
  /** How a time ends: "Z", an offset, or "" for no zone. Without it, the time is in the reader's zone. */
  zone?: string;
}

export interface RecordEntry {
  kind: "record";
  /** Nothing has been put in yet, so it is no answer, and not an empty object. */
  isBlank?: true;
  fields: { name: string; entry: Entry; isNamedByPerson?: true }[];
}

export interface RowsEntry {
  kind: "rows";
  rows: Entry[];
}

/** What a person has put in for one value. `input` is its position among the inputs on offer, if they picked one. */
export type Entry = (TextEntry | RecordEntry | RowsEntry) & { input?: number };

const DAY = /^\d{4}-\d\d-\d\d$/;
const TIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d)?)(?:\.\d+)?(Z|[+-]\d\d:\d\d|)$/i;

/** An input with nothing in it. A time is written with no zone if `like` is. */
export function emptyEntry({ kind, schema }: Input, like?: Json): Entry {
  if (kind === "record") return { kind, fields: [], isBlank: true };
  if (kind === "rows") return { kind, rows: [emptyEntry(inputsFor(rowOf({ name: "", schema }, 0))[0])] };
  const isZoneless = kind === "instant" && typeof like === "string" && TIME.exec(like)?.[3] === "";
  return { kind, text: "", ...(isZoneless && { zone: "" }) };
}

/** The entry with which a change of this value starts. */
export function entryFor(shape: Shape, value: Json | undefined): Entry {
  const [input] = inputsFor(shape, value);
  // A mask is no value to start from.
  if (value === undefined || value === MASKED) return emptyEntry(input);
  if (input.kind === "rows" && Array.isArray(value)) {
    const list = { name: shape.name, schema: input.schema };
    return { kind: "rows", rows: value.map((row, index) => entryFor(rowOf(list, index), row)) };
  }
  if (input.kind === "record" && isJsonObject(value)) return recordEntry(input, value);
  if (input.kind === "rows" || input.kind === "record") return { kind: "line", text: "", untouched: value };
  return { ...textEntry(input.kind, value), untouched: value };
}

function recordEntry({ schema }: Input, record: Record<string, Json>): RecordEntry {
  const named = new Map(fieldsOf(schema).map((field) => [field.name, field]));
  const extra = extraFieldOf(schema) ?? { name: "", schema: {}, required: true };
  const fields = Object.entries(record).map(([name, value]) => ({
    name,
    entry: entryFor(named.get(name) ?? extra, value),
    ...(!named.has(name) && { isNamedByPerson: true as const }),
  }));
  return { kind: "record", fields };
}

/** A date picker shows nothing for a text that it cannot read, so such a text gets a plain line. */
function textEntry(kind: TextKind, value: Json): TextEntry {
  if (kind === "choice") return { kind, text: JSON.stringify(value) };
  const text = typeof value === "string" || typeof value === "number" ? String(value) : "";
  const [, day, time, zone] = TIME.exec(text) ?? [];
  if (kind === "instant" && day !== undefined) return { kind, text: `${day}T${time}`, zone };
  const isUnreadable = text !== "" && (kind === "instant" || (kind === "date" && !DAY.test(text)));
  return { kind: isUnreadable ? "line" : kind, text };
}
