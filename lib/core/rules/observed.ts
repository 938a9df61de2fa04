import { isJsonObject, sameJson, type JsonObject } from "@/lib/contract/json";
import { toSegments } from "@/lib/contract/pointer";
import type { Warning } from "@/lib/contract/slot";
import { canonicalText } from "../digest";
import { remembered } from "../lookup/text/lazy";
import { warn } from "../lookup/warnings";
import {
  idsOf,
  isAboutAnother,
  isId,
  kindOf,
  namedValuesIn,
  namingOf,
  ownIdsOf,
  textsHeldBy,
  textsOf,
  type Named,
} from "./record-ids";
import type { RuleInput } from "./expression";
import { toolResultsIn, type ToolResult } from "./tool-results";

/** With neither a result nor a fault, the tool was not called for this record. */
export interface Observation {
  result?: ToolResult;
  /** Why there is nothing to read, though the tool was called. */
  fault?: string;
  /** Why the newest results did not count, where none did. */
  passedOver?: Warning[];
}

type Lookup = ToolResult & { args: JsonObject };

const MAX_PASSED_OVER = 3;

function isLookup(result: ToolResult): result is Lookup {
  return isJsonObject(result.args);
}

/** Of several looks at one record the newest counts, and a failure outdates the same call's older results. */
function newestOfEachRecord(tool: string, newestFirst: Lookup[]): Lookup[] {
  const outdated = new Set<string>();
  return newestFirst.filter((lookup) => {
    const call = canonicalText(lookup.args);
    const record = JSON.stringify([call, [...textsOf(ownIdsOf(tool, lookup))]]);
    if (outdated.has(call) || outdated.has(record)) return false;
    outdated.add(lookup.error ? call : record);
    return true;
  });
}

/** Those that were called with a value of the call, or else those whose record holds the most of them. */
function closestTo(values: Named[], lookups: Lookup[]): Lookup[] {
  const telling = values.some(isId) ? values.filter(isId) : values.filter(({ isNumber }) => !isNumber);
  const scores = lookups.map((lookup) => {
    const passed = textsOf(namedValuesIn(lookup.args));
    const held = telling.filter(({ text }) => textsHeldBy(lookup).has(text));
    return held.length + held.filter(({ text }) => passed.has(text)).length * telling.length;
  });
  const best = Math.max(1, ...scores);
  return lookups.filter((_, position) => scores[position] === best);
}

/** Among lookups that share no argument name with the call. Undefined if nothing says which one is meant. */
function choose(tool: string, values: Named[], newestFirst: Lookup[]): Lookup | undefined {
  const records = newestOfEachRecord(tool, newestFirst);
  const closest = closestTo(values, records);
  const [newest, ...others] = closest.length > 0 ? closest : records;
  const hasRival = others.some(({ error, result }) => !error && !sameJson(result, newest?.result));
  return hasRival && !newest?.error ? undefined : newest;
}

/** The tool's newest result about the record that the call is about, so that a rule never reads another order's. */
export function observe({ case: c, args, unknown }: RuleInput, tool: string): Observation {
  const unsettled = new Set(unknown.map((pointer) => toSegments(pointer)[0] ?? ""));
  const valuesAt = remembered((name: string) => namedValuesIn({ [name]: args[name] ?? null }));
  const sharedBy = (lookup: Lookup): string[] =>
    Object.keys(lookup.args).filter((name) => Object.hasOwn(args, name) && !unsettled.has(name));

  function objectionTo(lookup: Lookup): Warning | undefined {
    const shared = sharedBy(lookup);
    const name = shared.find((each) => !sameJson(args[each], lookup.args[each]));
    if (name !== undefined) return warn("result_differs", { tool, name }, lookup.location);
    const others = Object.keys(args).flatMap((each) => (Object.hasOwn(lookup.args, each) ? [] : valuesAt(each)));
    const isOther = isAboutAnother(tool, lookup, others, textsOf(shared.flatMap(valuesAt)));
    return isOther ? warn("result_of_another", { tool }, lookup.location) : undefined;
  }

  const all = (toolResultsIn(c.conversation).get(tool) ?? []).filter(isLookup).reverse();
  const objections = all.map(objectionTo);
  const lookups = all.filter((_, position) => objections[position] === undefined);
  const passedOver = objections.filter((objection) => objection !== undefined);
  const lacking = (fault?: string): Observation => ({ fault, passedOver: passedOver.slice(0, MAX_PASSED_OVER) });

  const [newest] = lookups;
  if (newest === undefined) {
    // That another record is meant is only inferred, so `has()` is unknown then, not false.
    const isOfAnother = passedOver.some(({ code }) => code === "result_of_another");
    return lacking(isOfAnother ? `no result of ${tool} is about this record` : undefined);
  }
  const isOfItsKind = kindOf(tool, idsOf(tool, newest));
  const awaited = [...unsettled].find((name) => Object.hasOwn(newest.args, name) || isOfItsKind(namingOf(name)));
  if (awaited !== undefined) return lacking(`/${awaited} is not known yet`);
  const result = sharedBy(newest).length > 0 ? newest : choose(tool, namedValuesIn(args), lookups);
  if (result === undefined) return lacking(`${tool} gave several records, and the call does not single one out`);
  return result.error ? lacking(`the newest result of ${tool} is an error`) : { result };
}
