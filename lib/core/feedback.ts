import { changeLines } from "@/lib/contract/change-lines";
import type { Change, Outcome, Question, Rejection, Status } from "@/lib/contract/execution";
import { isOpen, type Reason, type ReasonCode, type Slot, type WarningCode } from "@/lib/contract/slot";
import type { Step } from "./case";
import { isPointer, parentOf } from "./pointers";
import { standingAnswers } from "./slots/answered-draft";
import { standingRemovals } from "./slots/removed-rows";

interface Ending {
  status: Status;
  rejection?: Rejection;
  outcome?: Outcome;
}

const OPENINGS: Record<Status, string> = {
  pending: "This call has not run. It is waiting, so do not say that it is done, and do not try another way.",
  cleared: "This call is cleared, and has not run yet. It runs once, with the recorded arguments.",
  blocked:
    "This call is refused, and will not run. Do not retry it or reach the same end another way. Tell the user why.",
  rejected: "A person rejected this call, and it will not run. Do not retry it unless the user asks again.",
  cancelled: "This call was cancelled, and did not run.",
  expired: "This call expired, and did not run. Ask the user whether it is still wanted before you submit it again.",
  running: "This call was released to run, and its outcome is not in yet. Do not submit it again.",
  succeeded: "This call ran and succeeded. Do not submit it again.",
  failed: "This call ran and failed. Check what it did before you try again.",
};

const DECLINED = "The user declined this call, and it will not run. Do not retry it unless they ask again.";
const ASK = "Never guess a value. Look it up with a tool, or ask the user, then revise the call.";
/** Models fill in optional fields unasked, and the user would be asked for each of them. */
const INVENTED = `${ASK} Leave out an optional field that the user did not give.`;
const QUOTE =
  "In intent, quote the user's own words exactly: action for what to do, timing for when. Silence is not now.";
const UNASKED = "Ask the user whether they want this done, and add their reply in a revision.";
const WAIT = "Only a person can approve, in the console. Nothing that you write counts as approval.";
const CLARIFY =
  "A value is in doubt. Add the user's reply in a revision, or wait for a person. Nothing that you write counts as approval.";
const READ_BACK =
  "The user may approve. Name the action and every value in one message, ask for their yes, and add both in a revision.";
/** Why the user's yes or their words did not count. These quote only the user, and the names of slots and fields. */
const SAID_TO_MODEL: readonly WarningCode[] = [
  "negated",
  "taken_back",
  "other_role",
  "order_unclear",
  "other_record",
  "other_day",
  "other_kind",
  "not_read_back",
  "yes_with_other_value",
  "other_summary",
  "other_action",
];

/** The principle that applies to each reason. */
const ADVICE: Partial<Record<ReasonCode, string>> = {
  no_source: INVENTED,
  missing: ASK,
  no_result: ASK,
  breaks_schema: "Mend the arguments to fit the tool's schema. If that takes a new value, ask the user.",
  several_tools: "Ask the user what should happen, without naming tools.",
  effect_not_stated: "Say in intent.effect which of the tool's effects the user is after.",
  intent_missing: QUOTE,
  not_a_quote: QUOTE,
  timing_unclear: "Ask the user when, and add their reply in a revision. If you quote a timing, quote it exactly.",
  no_request: UNASKED,
  not_agreed: UNASKED,
  stopped: "Respect the user's stop. Only if they ask for it again, add their message in a revision.",
  request_unread: WAIT,
  condition_lacks_data: "Fetch what the rule reads, with the same arguments as this call, and add it in a revision.",
  notice_not_given: "Tell the user each notice word for word, and add your message and their reply in a revision.",
  condition_open: WAIT,
  in_doubt: WAIT,
  needs_approval: WAIT,
  needs_exception:
    "If a rule lacks a lookup or the user's yes, get that and add it in a revision. Otherwise only a person can approve.",
  pattern_unchecked: WAIT,
  repeat: WAIT,
  unread_language: WAIT,
  revised: WAIT,
};

const MAX_LISTED = 20;

/** Text for the model. It holds no value that the model did not have, other than a person's answer. */
export function feedbackFor(step: Step, { status, rejection }: Ending): string {
  const { slots, notBefore } = step.judgement;
  const lines = [status === "cancelled" && rejection !== undefined ? DECLINED : OPENINGS[status]];
  if (status === "rejected" && rejection !== undefined) lines.push(`Their reason: ${rejection.reason}`);
  if (status === "blocked")
    lines.push(
      ...capped(
        slots.filter(({ state }) => state === "unmet"),
        describe,
      ),
    );
  if (status === "cleared" && notBefore !== null) lines.push(`It may not run before ${notBefore}.`);
  if (status === "pending") lines.push(...whatIsOpen(step));
  return [...lines, ...changeLines(changesIn(step))].join("\n");
}

function adviceOn({ id, reasons, approval }: Slot, questions: readonly Question[]): string[] {
  return reasons.flatMap(({ code }) => {
    if (ADVICE[code] === WAIT && approval?.byUser) return READ_BACK;
    return code === "in_doubt" && questions.some(({ slot }) => slot === id) ? CLARIFY : (ADVICE[code] ?? []);
  });
}

function whatIsOpen({ judgement }: Step): string[] {
  const open = judgement.slots.filter(isOpen);
  const advice = new Set(open.flatMap((slot) => adviceOn(slot, judgement.questions)));
  if (advice.has(INVENTED)) advice.delete(ASK);
  const questions = [...new Set(judgement.questions.map(({ text }) => text))];
  const asking = questions.length > 0 ? ["Ask the user all of this in one message, and suggest no answer:"] : [];
  return ["Still open:", ...capped(open, describe), ...advice, ...asking, ...capped(questions, (text) => `- ${text}`)];
}

/** What people and presets have made of the draft. */
export function changesIn({ facts, judgement }: Step): Change[] {
  const byPeople = [...standingAnswers(facts).values()]
    .filter(({ slot, adoptedDraft }) => !adoptedDraft && (isPointer(slot) || slot === "intent:timing"))
    .map(({ kind, slot, value }) => ({
      slot,
      text: kind === "omission" ? `A person left out ${slot}.` : `A person set ${slot} to ${JSON.stringify(value)}.`,
    }));
  const rows = standingRemovals(facts).map(({ slot, value }) => ({
    slot: parentOf(slot),
    text: `A person took the row ${JSON.stringify(value)} out of ${parentOf(slot)}.`,
  }));
  const byPresets = judgement.slots
    .filter(({ kind, source, draft }) => kind === "value" && source === "preset" && draft !== undefined)
    .map(({ id }) => ({ slot: id, text: `A saved preset takes the place of your draft of ${id}.` }));
  return [...byPeople, ...rows, ...byPresets];
}

function describe({ id, text, reasons, warnings }: Slot): string {
  const words = new Set([text, ...reasons.map(({ because }) => because)].filter((said) => said !== undefined));
  const why = reasons.map(explain);
  const quoted = [...words].filter((said) => !why.includes(said)).map((said) => `"${said}"`);
  const unheard = warnings.filter(({ code }) => SAID_TO_MODEL.includes(code)).map((warning) => warning.text);
  return `- ${id}: ${[...why, ...quoted, ...unheard].join(" ")}`;
}

/** An expression's error can quote the host's state, so the model gets the expression itself. */
function explain({ code, text, details }: Reason): string {
  if (code === "condition_lacks_data" && details?.expression)
    return `This cannot be checked yet: ${details.expression}`;
  return details?.effects ? `${text} Its effects: ${details.effects}.` : text;
}

function capped<Item>(items: readonly Item[], toLine: (item: Item) => string): string[] {
  const more = items.length > MAX_LISTED ? [`- and ${items.length - MAX_LISTED} more`] : [];
  return [...items.slice(0, MAX_LISTED).map(toLine), ...more];
}
