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
  /** Its calls come with the user's words, so their intent is looked up and not waived. */
  seesChat?: true;
}

const WHY_WAIVED =
  "The gateway sees no chat, so the intent is waived. Behind the hook or an SDK, use a rule with intent: lookup.";

/** The waiver and the confirmation have the same scope, so that nothing is waived that no person sees. */
export function rulesOf({ provider, writes, composed, ignored, seesChat }: Starter): NewRule[] {
  const tool = writes.map((name) => `${provider}/${name}`);
  const id = provider.toLowerCase().replace(/[^a-z0-9]+/g, "-");
  const rules: NewRule["fields"][] = [
    ...(seesChat ? [{ id: `${id}-intent`, tool, intent: "lookup" }] : []),
    { id: `${id}-free-text`, tool, waive: seesChat ? composed : ["intent:action", "intent:timing", ...composed] },
    { id: `${id}-call`, tool, confirm: "call", because: "A person reads what the model wrote before it takes effect" },
    ...(ignored ? [{ id: `${id}-retries`, tool, ignore: ignored }] : []),
  ];
  return rules.map((fields) => ({ fields, ...(!seesChat && "waive" in fields && { comment: WHY_WAIVED }) }));
}

/** A rules document, as YAML. */
export function starterRules(starters: Starter[]): string {
  return addRules("rules: []", starters.flatMap(rulesOf)).source;
}
