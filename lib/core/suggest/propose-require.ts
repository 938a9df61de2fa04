import { isJsonObject, type Json } from "@/lib/contract/json";
import { leavesOf, toSegments } from "@/lib/contract/pointer";
import { canonicalText } from "../digest";
import { addTo, remembered } from "../lookup/text/lazy";
import { rememberByIdentity } from "../remember";
import { observe } from "../rules/observed";
import { isId, namedValuesIn, namingOf, textsHeldBy, type Named } from "../rules/record-ids";
import { toolResultsIn, type ToolResult } from "../rules/tool-results";
import { rulesFor, scopeOf, type Evidence, type Proposal, type Sample, type ToolUse } from "./proposal";

/** Different records, so that one which is tried again and again proves nothing. */
const MIN_RECORDS = 5;
const NEARLY_ALL = 0.9;
/** A state has a few values. A field with more is a name or a date. */
const MAX_STATES = 12;
/** The most that it may be likely for so many records to share the value by chance. */
const BY_CHANCE = 0.02;
const MAX_PER_TOOL = 3;

type State = string | boolean;

/** The short texts and the flags of a record, outside its lists, by pointer. */
const statesIn = rememberByIdentity(({ result }: ToolResult): Map<string, State> => {
  const leaves = isJsonObject(result) ? leavesOf(result) : [];
  const isState = (value: Json): value is State =>
    typeof value === "boolean" || (typeof value === "string" && /^\p{L}[\p{L} _()-]{0,39}$/u.test(value));
  return new Map(
    leaves.flatMap(({ pointer, value }) =>
      /^(\/[a-z_]\w*){1,2}$/i.test(pointer) && isState(value) && !namingOf(pointer).isId ? [[pointer, value]] : [],
    ),
  );
});

const textOf = rememberByIdentity(({ args, result }: ToolResult) => canonicalText([args, result]));

/** For each field, the values that it had in all that the tool was seen to give, once for each record. */
const statesSeen = rememberByIdentity(({ samples }: Evidence) =>
  remembered((lookup: string): Map<string, State[]> => {
    const results = samples.flatMap((sample) => toolResultsIn(sample.case.conversation).get(lookup) ?? []);
    const seen = new Map<string, State[]>();
    for (const result of new Map(results.map((each) => [textOf(each), each])).values()) {
      for (const [pointer, value] of statesIn(result)) addTo(seen, pointer, value);
    }
    return seen;
  }),
);

/** What `observed` would read for the call, if that is about a record which the call names. */
function lookedUp({ case: c }: Sample, lookup: string): ToolResult[] {
  const { result } = observe({ case: c, args: c.facts.draft, unknown: [] }, lookup);
  const isNamed = (id: Named): boolean => result !== undefined && isId(id) && textsHeldBy(result).has(id.text);
  return result && namedValuesIn(c.facts.draft).some(isNamed) ? [result] : [];
}

function pathTo(lookup: string, pointer: string): string {
  const step = (name: string): string =>
    /^[a-z_]\w*$/i.test(name) && !/^(in|true|false|null)$/.test(name) ? `.${name}` : `['${name}']`;
  return `observed${[lookup, ...toSegments(pointer)].map(step).join("")}`;
}

function proposalsFrom(evidence: Evidence, tool: ToolUse, lookup: string): Proposal[] {
  const before = tool.samples.flatMap((sample) => lookedUp(sample, lookup));
  const of = tool.samples.length;
  if (before.length < of * NEARLY_ALL) return [];
  return [...statesSeen(evidence)(lookup)].flatMap(([pointer, seen]) => {
    const states = new Set(seen);
    return [...(states.size <= MAX_STATES ? states : [])].flatMap((value): Proposal[] => {
      const agreeing = before.filter((result) => statesIn(result).get(pointer) === value);
      const records = new Set(agreeing.map(textOf)).size;
      const usual = seen.filter((each) => each === value).length / seen.length;
      if (agreeing.length < of * NEARLY_ALL || records < MIN_RECORDS || usual ** records > BY_CHANCE) return [];
      const field = toSegments(pointer).join(".");
      const count = agreeing.length;
      return [
        {
          kind: "require",
          id: `${tool.name}-${field}`,
          fields: {
            tool: scopeOf(tool),
            require: `${pathTo(lookup, pointer)} == ${typeof value === "string" ? `'${value}'` : value}`,
            // There were exceptions, so there may be more.
            ...(count < of && { otherwise: "ask" }),
          },
          details: { tool: tool.name, lookup, field, value: String(value), count, of },
          basis: `In ${lookup}, ${field} was ${JSON.stringify(value)} before ${count} of ${of} calls of ${tool.name}.`,
        },
      ];
    });
  });
}

/** A looked-up field that had one value before nearly every call of the tool, though it has others elsewhere. */
export function proposeRequire(evidence: Evidence, tool: ToolUse): Proposal[] {
  if (tool.samples.length < MIN_RECORDS) return [];
  const required = rulesFor(evidence, tool, "require").map(({ fields }) => String(fields.require));
  const lookups = new Set(tool.samples.flatMap((sample) => [...toolResultsIn(sample.case.conversation).keys()]));
  return [...lookups]
    .filter((lookup) => lookup !== tool.name && /^[\w.-]+$/.test(lookup))
    .flatMap((lookup) => proposalsFrom(evidence, tool, lookup))
    .filter(
      ({ details }) =>
        !required.some((rule) => rule.includes(`${details.lookup}`) && rule.includes(`${details.field}`)),
    )
    .slice(0, MAX_PER_TOOL);
}
