import type { Reason, ReasonCode, WarningCode } from "./slot";

// The English of every reason and warning, for the API and the console alike. `{name}` is one of its `details`.

export const REASON_TEXTS: Record<ReasonCode, string> = {
  no_source: "No source holds the value that the model drafted.",
  missing: "The tool needs this, and nobody has given it.",
  no_result: "The model looked for this and found nothing.",
  breaks_schema: "The draft does not fit the tool.",
  pattern_unchecked: "The tool’s pattern for this cannot be checked safely, so a person must look.",
  in_doubt: "It was found, but that is not enough.",
  needs_approval: "A person must approve this.",
  unknown_tool: "This tool is not in the catalogue.",
  several_tools: "The agent named other tools that could do the job.",
  effect_not_stated: "The agent did not say what this call should bring about.",
  effect_not_declared: "The tool does not declare the effect “{effect}”.",
  intent_missing: "The agent did not quote the user on this.",
  not_a_quote: "The agent’s quote is not in the user’s own words.",
  timing_unclear: "The user’s words mean neither now nor one moment.",
  no_request: "Nothing in the user’s words asks for this.",
  not_agreed: "The user’s last words leave it open whether they still want this.",
  stopped: "The user said to stop or to wait, and has not asked again.",
  request_unread: "The user’s messages are too long to read in full, so a stop may have been missed.",
  condition_open: "Only a person can say whether this holds.",
  condition_false: "This does not hold, so the call may not run.",
  condition_lacks_data: "A rule cannot be checked with what is known, and no answer can settle it.",
  denied: "A rule forbids this call.",
  over_limit: "The call would go over a limit, so it may not run.",
  needs_exception: "A rule is not met, so the call runs only if a person approves it.",
  notice_not_given: "The user has not been told this, or has not replied since.",
  repeat: "The same call was made before, and the user has not asked for it again.",
  unread_language:
    "The user wrote in a language that Paraaf does not read, so a request cannot be told from a refusal.",
  revised: "The call changed after it was reviewed or cleared.",
  waived_empty: "It is optional and empty, so it needs no source.",
  waived_by_rule: "A rule lets this through without a source.",
};

export const WARNING_TEXTS: Record<WarningCode, string> = {
  negated: "The user’s words rule this out.",
  taken_back: "The user said this, and later changed it or took it back.",
  limit: "The user gave this as a limit, not as the value itself.",
  range: "The user gave this as one end of a range, not as the value itself.",
  reads_two_ways: "These words can also be read as {other}.",
  used_elsewhere: "The user said this once, and that already counts for {slot}.",
  undecided: "The user left this open: it was one of several options, or a rough figure.",
  other_role: "The user’s words give this value another role than it has in the call.",
  order_unclear: "Nothing says whether this value belongs here or in {slot}.",
  paired_otherwise: "It does not go with {other}: the source pairs them differently.",
  other_record: "The user’s words “{words}” point to another record.",
  other_field: "This is the record’s “{key}”, and the user may mean its “{other}”.",
  other_day: "The user said “{words}”, and this is on another day.",
  other_kind: "The source gives this as the id of something else: “{words}”.",
  other_unit: "The field takes another unit or scale than the source has, and the number was not converted.",
  other_zone: "The user gave this in another time zone, and the tool reads it in {zone}.",
  part_of_whole: "It is only a part of the text that the user gave.",
  missing_item: "The user’s list also has “{words}”, which this list lacks.",
  truncated: "It comes from a result that was cut short, or is only a preview.",
  absence: "The source says that there is no value, and the draft has that as text.",
  example: "Its source gives this only as an example.",
  erases: "An empty value here erases what is stored, and the user did not ask for that.",
  against_preset: "A preset filled this, but the user said “{words}”.",
  not_singled_out: "It is one of several, and nothing that the user said or agreed to singles it out.",
  link_in_doubt: "The text holds {link}, which no source vouches for.",
  unread: "The user’s words around this are too long to read in full, and may rule it out or change it.",
  running_text: "It appears only in running text from {tool}, which anyone may have written.",
  unnamed_key: "The tool does not name the key “{key}”, and no source has it.",
  preset_differs: "The saved preset differs from the draft, and was taken in its place.",
  earlier_execution: "It ran in an earlier call of this conversation, and nobody has said it again.",
  one_of_many: "It is one of {count} like it in this result. Check that it is the right one.",
  result_differs: "This result of {tool} does not count: its call had another {name} than this call has.",
  result_of_another: "This result of {tool} does not count: it is about another record.",
  not_read_back: "The user said yes, but the message that they agreed to does not name {missing}.",
  yes_with_other_value: "The user said yes, but also “{words}”, which is not what would run.",
  other_summary: "The user said yes to a summary that is not of the call as it now stands.",
  other_action: "The user said yes to a proposal that does not say what this call does.",
  citation_failed: "The model cited a place that does not hold this value.",
  in_the_past: "That time had already passed when the user said it.",
  near_miss: "The user wrote {found}, the draft has {draft}.",
  assistant_only: "Only the assistant said this.",
  not_a_source: "It appears only in {place}, which is not a source.",
  not_understood:
    "Message {message} holds something that Paraaf cannot read (“{kind}”; {count} in all), so no value or stop in it counts.",
  source_not_permitted: "It appears in {source}, which a rule does not accept here.",
};

/** A sentence for each detail that a reason may carry. */
export const DETAIL_TEXTS = {
  fault: "The fault: {fault}.",
  permitted: "Only these sources count for it: {permitted}.",
  candidates: "It named {candidates}.",
  effects: "The tool declares: {effects}.",
  pointer: "The rule asks for approval of {pointer}, which the call leaves out.",
  scope: "The rule applies because its scope cannot be checked.",
};

/** The words for the details that are codes. */
export const DETAIL_NAMES = {
  place: {
    system: "the system text",
    brief: "another agent’s brief",
    attachment: "an attachment or the model’s reasoning",
    error: "a tool’s error",
    echo: "a result that repeats what the agent itself passed in",
    orphan: "a result whose call is missing",
  },
  source: {
    user_answer: "the user’s answer",
    instruction: "the user’s words",
    preset: "a preset",
    observed: "a tool’s result",
    previous_state: "earlier state",
  },
};

type Details = NonNullable<Reason["details"]>;

/** The details, with each code in words. */
export function nameDetails(details: Details, names: Record<string, Record<string, string>>): Details {
  return Object.fromEntries(Object.entries(details).map(([key, value]) => [key, names[key]?.[value] ?? value]));
}

export function fillIn(text: string, details: Details = {}): string {
  const named = nameDetails(details, DETAIL_NAMES);
  return text.replace(/\{(\w+)\}/g, (_, name: string) => String(named[name]));
}
