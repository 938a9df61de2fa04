import { addRules, type NewRule } from "../add-rules";

/** Rules that make a server's writing tools usable where the model cannot quote the user's intent. */
export interface Starter {
  provider: string;
  /** Named one by one: a glob would ask about reads too, and would waive for a tool that nobody has looked at. */
  writes: string[];
  /** What a model writes or chooses, and no source can hold. What a call acts on is never among these. */
  composed: string[];
  /** What the model words anew for a retry, and has no effect. */
  ignored?: string[];
  /** Tools that are meant to run more than once with the same arguments. */
  repeatable?: string[];
  routines?: Routine[];
}

/** Calls that need no person. Where `when` cannot be told, they need one like any other. */
interface Routine {
  name: string;
  writes: string[];
  when: string;
  /** These need no source in a routine call. */
  paths?: string[];
}

/** The hook and the gateway list in `state` the paths of a call that are outside the project, or hidden in it. */
export const IN_PROJECT = "state.outside == [] && state.hidden == []";

const WHY_WAIVED =
  "A task seldom names each step, so the intent is waived. Where users ask for each call, use intent: lookup.";
const because = "A person reads what the model wrote before it takes effect";

/** Each call that has values waived is either routine or confirmed. */
export function rulesOf({ provider, writes, composed, ignored, repeatable, routines = [] }: Starter): NewRule[] {
  const named = (tools: string[]): string[] => tools.map((name) => `${provider}/${name}`);
  const id = provider.toLowerCase().replace(/[^a-z0-9]+/g, "-");
  const others = writes.filter((name) => !routines.some((routine) => routine.writes.includes(name)));
  const waive = ["intent:action", "intent:timing", ...composed];
  const rules: NewRule["fields"][] = [
    { id: `${id}-call`, tool: named(others), confirm: "call", because },
    ...routines.flatMap(({ name, writes: tools, when, paths }): NewRule["fields"][] => [
      { id: `${id}-${name}`, tool: named(tools), when: `!(${when})`, confirm: "call", because },
      ...(paths ? [{ id: `${id}-own-${name}`, tool: named(tools), when, waive: paths }] : []),
    ]),
    ...(ignored ? [{ id: `${id}-retries`, tool: named(writes), ignore: ignored }] : []),
    ...(repeatable ? [{ id: `${id}-again`, tool: named(repeatable), repeatable: true }] : []),
  ];
  const waiver = { fields: { id: `${id}-free-text`, tool: named(writes), waive }, comment: WHY_WAIVED };
  return [waiver, ...rules.map((fields) => ({ fields }))];
}

/** A rules document, as YAML. */
export function starterRules(starters: Starter[]): string {
  return addRules("rules: []", starters.flatMap(rulesOf)).source;
}
