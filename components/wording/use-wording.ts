import { useMessages, useTranslations } from "use-intl";
import { en as english } from "@/components/i18n/messages";
import { plainName } from "@/components/values/plain-name";
import type { Fault } from "@/lib/contract/errors";
import type { Field } from "@/lib/contract/form";
import { toSegments } from "@/lib/contract/pointer";
import type { Reason, Warning } from "@/lib/contract/slot";
import { nameDetails } from "@/lib/contract/wording";

interface Wording {
  /** A slot's name in plain words, with the records that it stands in: "Items 2 › Price". */
  slot: (id: string, field?: Field) => string;
  /** The same without those records. */
  leaf: (id: string, field?: Field) => string;
  reason: (reason: Reason) => string;
  /** A few words, for a list. */
  brief: (reason: Reason) => string;
  warning: (warning: Warning) => string;
  /** Why the server refused an answer. */
  refusal: (fault: Fault, fields: Record<string, Field>) => string;
}

const en = english.wording;
const DETAILS = Object.keys(en.details) as (keyof typeof en.details)[];
const NAMED_SLOTS = Object.keys(en.slots) as (keyof typeof en.slots)[];
const RULED_SLOTS = Object.keys(en.ruledSlots) as (keyof typeof en.ruledSlots)[];
const CHECKS = Object.keys(en.checks) as (keyof typeof en.checks)[];

/** A position joins the name before it, and counts from one. */
function namesOf(pointer: string, field?: Field): string[] {
  const names: string[] = [];
  for (const segment of toSegments(pointer)) {
    if (/^(0|[1-9]\d{0,3})$/.test(segment) && names.length > 0) names.push(`${names.pop()} ${Number(segment) + 1}`);
    else names.push(field?.name === segment && field.named ? field.title : plainName(segment));
  }
  return names;
}

/** Whether this console knows the code, and the server sent each detail that its wording needs. */
function canWord(message: string | undefined, details: object = {}): boolean {
  if (message === undefined) return false;
  return [...message.matchAll(/\{(\w+)[,}]/g)].every(([, name = ""]) => name in details);
}

/** Words what the core says, in the reader's language. The server's English is the fallback. */
export function useWording(): Wording {
  const t = useTranslations("wording");
  const { wording } = useMessages();

  function names(id: string, field?: Field): string[] {
    if (id.startsWith("/")) return namesOf(id, field);
    const [, kind, name = "", number] = /^(\w+):(.*?)(?:-(\d+))?$/.exec(id) ?? [];
    const named = NAMED_SLOTS.find((each) => each === `${kind}:${name}`);
    if (named) return [`${t(`slots.${named}`)} ${Number(number) > 1 ? number : ""}`.trim()];
    const ruled = RULED_SLOTS.find((each) => each === kind);
    return [ruled ? t(`ruledSlots.${ruled}`, { rule: id.slice(ruled.length + 1) }) : id];
  }

  /** Null for a check that has no plain words here. */
  function misfit(details: Fault["details"], name: string): string | null {
    const check = CHECKS.find((each) => each === details?.check);
    return check ? t(`checks.${check}`, { name, limit: details?.limit ?? "" }) : null;
  }

  return {
    slot: (id, field) => names(id, field).join(" › "),
    leaf: (id, field) => names(id, field).at(-1) ?? id,
    reason({ code, details = {}, text }) {
      if (!canWord(en.reasons[code], details)) return text;
      const plain = details.at ? misfit(details, names(String(details.at)).join(" › ")) : null;
      if (plain !== null) return `${t(`reasons.${code}`, details)} ${plain}`;
      const carried = DETAILS.filter((name) => name in details).map((name) => t(`details.${name}`, details));
      return [t(`reasons.${code}`, details), ...carried].join(" ");
    },
    brief: ({ code, text }) => (canWord(en.brief[code]) ? t(`brief.${code}`) : text),
    refusal({ slot = "", detail, details }, fields) {
      const nameOf = (id: string): string => names(id, fields[id]).join(" › ");
      return misfit(details, nameOf(String(details?.at || slot))) ?? detail.replace(slot, () => nameOf(slot));
    },
    warning({ code, details, text }) {
      if (!canWord(en.warnings[code], details)) return text;
      const slot = typeof details?.slot === "string" ? names(details.slot).join(" › ") : "";
      return t(`warnings.${code}`, { ...nameDetails(details ?? {}, wording.names), slot });
    },
  };
}
