import type { CallBlock } from "@/lib/contract/conversation";
import { isJsonObject, type Json } from "@/lib/contract/json";
import { leavesOf, type Leaf } from "@/lib/contract/pointer";
import type { Slot, WarningCode } from "@/lib/contract/slot";
import type { Step } from "../case";
import type { Language } from "../languages/language";
import type { ConversationIndex } from "../lookup/index-conversation";
import { toSearchValue } from "../lookup/search-value";
import { findMentions } from "../lookup/spellings/find-mentions";
import { lazy } from "../lookup/text/lazy";
import { quoteOf } from "../lookup/text/passage";
import { isPointer } from "../pointers";
import { answeredDraft } from "../slots/answered-draft";
import { summarise } from "../summary/write-summary";
import { writeValue } from "../summary/write-value";
import { leavesAt, secretPlaces, type Secrecy } from "./secret-places";

export type Secret = string | number;

/** These show what the user may have meant in place of the draft, which is then the real secret. */
const SHOWS_ANOTHER: readonly WarningCode[] = [
  "near_miss",
  "reads_two_ways",
  "paired_otherwise",
  "part_of_whole",
  "missing_item",
];

function secretsAmong(values: readonly (Json | undefined)[]): Secret[] {
  return values.filter((value) => typeof value === "number" || typeof value === "string");
}

/** The user's choices write a date in words, and 59.9 as 59.90. A mask would not find the value in either. */
function asChoice(secret: Secret, language: Language): Secret[] {
  return [writeValue(secret, language), ...(/^-?\d+\.\d$/.test(String(secret)) ? [`${secret}0`] : [])];
}

function spellingsIn({ location, readAs, warnings }: Slot): Secret[] {
  const others = warnings
    .filter(({ code }) => SHOWS_ANOTHER.includes(code))
    .flatMap((warning) => [warning.details?.other, warning.location?.quote]);
  return secretsAmong([location && "quote" in location ? location.quote : undefined, readAs, ...others]);
}

function valuesIn({ facts, judgement }: Step): Leaf[] {
  const offered = judgement.slots.flatMap(({ id, value, candidates = [] }) =>
    [{ value }, ...candidates].map((each) => ({ slot: id, value: each.value })),
  );
  const placed = [...offered, ...facts.approvals, ...facts.presets].filter(({ slot }) => isPointer(slot));
  return [...leavesOf(facts.draft), ...placed.flatMap(({ slot, value }) => leavesAt(slot, value))];
}

/** The slots of one judgement that are secret, and all that was drafted, found, offered or answered for them. */
export function secretsOfStep(step: Step, secrecy: Secrecy): { slots: string[]; secrets: Secret[] } {
  const isSecret = secretPlaces(secrecy, answeredDraft(step.facts).document);
  const slots = step.judgement.slots.filter(({ id, kind }) => kind === "value" && isSecret(id));
  const values = valuesIn(step).filter(({ pointer }) => isSecret(pointer));
  // The summary writes a date or a number in the user's own way.
  const written = new Set(slots.filter(({ value }) => secretsAmong([value]).length > 0).map(({ id }) => id));
  const summary = lazy(() => summarise(step));
  const offered = slots.flatMap(({ candidates = [] }) => candidates.map(({ value }) => value));
  const lines = written.size === 0 ? [] : summary().details.filter(({ slot }) => written.has(slot));
  return {
    slots: slots.map(({ id }) => id),
    secrets: [
      ...secretsAmong(values.map(({ value }) => value)),
      ...secretsAmong(offered)
        .filter((value) => value !== "")
        .flatMap((value) => asChoice(value, summary().language)),
      ...slots.flatMap(spellingsIn),
      ...lines.map(({ text }) => text),
    ],
  };
}

/** Of a call in a conversation, which need never have reached Paraaf. Arguments that cannot be read are secret whole. */
export function secretsOfBlock({ arguments: args }: CallBlock, secrecy: Secrecy): Secret[] {
  const isSecret = isJsonObject(args) ? secretPlaces(secrecy, args) : () => true;
  return secretsAmong(leavesOf(args).flatMap(({ pointer, value }) => (isSecret(pointer) ? [value] : [])));
}

/** The other ways in which a conversation writes these secrets, such as a number in words. */
export function respellings(secrets: readonly Secret[], index: ConversationIndex): Secret[] {
  return secrets.flatMap((secret) =>
    [index.user(), index.assistant(), index.excluded()].flatMap((texts) =>
      findMentions(toSearchValue(secret), texts).map(quoteOf),
    ),
  );
}
