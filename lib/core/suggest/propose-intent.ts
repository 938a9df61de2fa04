import type { Evidence, Proposal } from "./proposal";

/** With no user text there is nothing to look up, as behind the MCP gateway. */
export function proposeIntent({ samples, inForce }: Evidence): Proposal[] {
  const silent = samples.filter(
    ({ case: c, judgement }) =>
      c.conversation.some(({ kind }) => kind === "user") &&
      judgement.slots.some(({ reasons }) => reasons.some(({ code }) => code === "intent_missing")),
  );
  const isForAll = inForce.rules.some(({ verb, scope }) => verb === "intent" && !(scope.tool ?? scope.agent));
  if (isForAll || (samples.length > 0 && silent.length === 0)) return [];
  const basis =
    samples.length === 0
      ? "An agent that quotes no intent has each write held."
      : `The agent quoted no intent in ${silent.length} of ${samples.length} calls.`;
  return [
    {
      kind: "intent",
      id: "find-request",
      fields: { intent: "lookup" },
      details: { count: silent.length, of: samples.length },
      basis: `${basis} This finds the request in the user's words.`,
    },
  ];
}
