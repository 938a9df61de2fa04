import type { Json } from "@/lib/contract/json";
import type { MessageLocation, Warning, WarningCode } from "@/lib/contract/slot";

type Details = NonNullable<Warning["details"]>;

const PLACES: Record<string, string> = {
  system: "the system text",
  attachment: "an attachment or the model's reasoning",
  error: "a tool's error",
  echo: "a result that repeats what the agent itself passed in",
  orphan: "a result whose call is missing",
};

const SOURCES: Record<string, string> = {
  user_answer: "the user's answer",
  instruction: "the user's words",
  preset: "a preset",
  observed: "a tool's result",
  previous_state: "earlier state",
};

const WORDING: Record<WarningCode, (details: Details) => string> = {
  negated: () => "The user named this value to rule it out.",
  taken_back: () => "The user said this, and later changed it or took it back.",
  limit: () => "The user gave this as a limit, not as the value itself.",
  range: () => "The user gave this as one end of a range, not as the value itself.",
  reads_two_ways: ({ other }) => `These words can also be read as ${other}.`,
  used_elsewhere: ({ slot }) => `The user said this once, and that already counts for ${slot}.`,
  undecided: () => "The user left this open: it was one of several options, or a rough figure.",
  other_role: () => "The user's words give this value another role than it has in the call.",
  running_text: ({ tool }) => `It stands only in running text from ${tool}, which anyone may have written.`,
  unnamed_key: ({ key }) => `The tool does not name the key "${key}", and no source has it.`,
  preset_differs: () => "The saved preset differs from the draft, and was taken in its place.",
  earlier_execution: () => "It ran in an earlier call of this conversation, and nobody has said it again.",
  one_of_many: ({ count }) => `It is one of ${count} like it in this result. Check that it is the right one.`,
  citation_failed: () => "The model cited a place that does not hold this value.",
  near_miss: ({ found, draft }) => `The user wrote ${found}, the draft has ${draft}.`,
  assistant_only: () => "Only the assistant said this.",
  not_a_source: ({ place }) => `It stands only in ${PLACES[String(place)]}, which is not a source.`,
  source_not_permitted: ({ source }) => `It stands in ${SOURCES[String(source)]}, which a rule does not accept here.`,
};

export function warn(code: WarningCode, details?: Details, location?: MessageLocation): Warning {
  return { code, text: WORDING[code](details ?? {}), ...(details && { details }), ...(location && { location }) };
}

/** A value as a warning shows it. The slot itself holds all of it. */
export function shown(value: Json): string {
  const text = typeof value === "string" ? value : JSON.stringify(value);
  return text.length > 120 ? `${text.slice(0, 120).toWellFormed()}…` : text;
}
