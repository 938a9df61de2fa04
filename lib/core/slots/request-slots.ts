import type { Json } from "@/lib/contract/json";
import type { Reason, Slot } from "@/lib/contract/slot";
import { findUserQuote } from "../request/find-quote";
import { findQuoted } from "../lookup/text/find-phrase";
import { locationOf, overlaps, quoteOf, type Place } from "../lookup/text/passage";
import { warn } from "../lookup/warnings";
import type { Request } from "../request/read-request";
import { quoteSaysNow, readTiming, type Timing } from "../request/timing";
import { withVerb } from "../rules/applying-rules";
import type { PreparedCase } from "./prepared-case";
import { guessBeside, needingApproval, newSlot, type SlotName } from "./new-slot";
import { reason } from "./reasons";
import { waiverFor } from "./value-slot";

export const STOP = "intent:stop";

export function intent(id: string): SlotName {
  return { id, kind: "intent", list: "fixed" };
}

function looksUp({ draftRules }: PreparedCase): boolean {
  return withVerb(draftRules, "intent").length > 0;
}

/** With the action waived, nobody is asked about the conditions that code finds. */
export function findsConditions(prepared: PreparedCase): boolean {
  return !prepared.isRead && waiverFor(prepared.draftRules, "intent:action") === null;
}

function filled(id: string, value: Json, place: Place, { index }: PreparedCase): Slot {
  const location = locationOf(place);
  const source = index.sourceOf(location.message);
  const searched: Slot["searched"] = source === "user_answer" ? [source] : ["user_answer", source];
  return newSlot(intent(id), "filled", { value, source, location, searched });
}

function unknown(id: string, code: Reason["code"], more: Partial<Slot> = {}): Slot {
  return newSlot(intent(id), "unknown", { searched: ["user_answer", "instruction"], reasons: [reason(code)], ...more });
}

export function actionSlot(prepared: PreparedCase, request: Request): Slot {
  const id = "intent:action";
  const quote = prepared.facts.intent.action?.trim() ? prepared.facts.intent.action : undefined;
  const found = quote === undefined ? null : findUserQuote(prepared.index, quote);
  if (quote === undefined || found === null) {
    // Where code looks the request up, a model that misquotes is no worse off than one that says nothing.
    if (!looksUp(prepared))
      return quote ? unknown(id, "not_a_quote", guessBeside(quote)) : unknown(id, "intent_missing");
    const asked = request.asked();
    if (asked === null) return unknown(id, "no_request");
    if (request.unanswered !== null) return unknown(id, "not_agreed", { location: locationOf(request.unanswered) });
    const { sentence } = asked.clause;
    return filled(id, quoteOf(sentence), sentence, prepared);
  }
  const slot = filled(id, quote, found.place, prepared);
  if (found.negated) {
    return needingApproval({ ...slot, warnings: [warn("negated", undefined, locationOf(found.place))] }, [
      reason("in_doubt"),
    ]);
  }
  return request.isAsked ? slot : unknown(id, "no_request", guessBeside(quote));
}

function unclear(timing: Timing, quote?: string): Slot {
  const location = timing.place && locationOf(timing.place);
  const warnings = timing.value === null && timing.isPast ? [warn("in_the_past", undefined, location)] : [];
  return unknown("intent:timing", "timing_unclear", { ...guessBeside(quote), ...(location && { location }), warnings });
}

/** A quote must say what the whole request says, so that it cannot be cut to mean something else. */
export function timingSlot(prepared: PreparedCase, request: Request): Slot {
  const id = "intent:timing";
  const { facts, index } = prepared;
  const quote = facts.intent.timing?.trim() ? facts.intent.timing : undefined;
  if (quote === undefined && !looksUp(prepared)) return unknown(id, "intent_missing");
  const [quoted] = quote === undefined ? [] : findQuoted(index.user(), quote);
  const isConditional = !findsConditions(prepared) && request.conditions().length > 0;
  // A "now" of the model's own adds nothing to what code finds. Any other time may be one that code has missed.
  const isMisquoted = quote !== undefined && !quoted && !(looksUp(prepared) && /^\s*now\s*$/i.test(quote));
  if (isConditional || isMisquoted) return unknown(id, "timing_unclear", guessBeside(quote));

  const timing = readTiming(request, index, quoted);
  if (timing.value === null) return unclear(timing, quote);
  if (quoted === undefined) {
    const place = timing.place ?? request.asked()?.clause.sentence;
    return request.isAsked && place ? filled(id, timing.value, place, prepared) : unknown(id, "no_request");
  }
  const agrees =
    timing.value === "now"
      ? quoteSaysNow(quoted, request)
      : timing.place?.passage === quoted.passage && overlaps(timing.place, quoted);
  return agrees ? filled(id, timing.value, quoted, prepared) : unclear(timing, quote);
}

/** Its value names the user's words too, so that an approval given over one stop does not cover the next. */
export function stopSlots({ isRead }: PreparedCase, request: () => Request, call: { digest: string }): Slot[] {
  if (isRead) return [];
  const { stop, isCutShort } = request();
  if (stop === null && !isCutShort) return [];
  const location = stop && locationOf(stop.clause.sentence);
  const why = reason(stop ? "stopped" : "request_unread");
  const value = { digest: call.digest, message: location?.message ?? null, said: location?.quote ?? null };
  const name = { id: STOP, kind: "confirmation", list: "fixed", text: why.text } as const;
  return [needingApproval(newSlot(name, "unconfirmed", { value, ...(location && { location }) }), [why])];
}
