import { useMessages, useTranslations } from "use-intl";
import { plainName } from "@/components/values/plain-name";
import type { Field } from "@/lib/contract/form";
import { toSegments } from "@/lib/contract/pointer";
import type { Reason, Warning } from "@/lib/contract/slot";
import { nameDetails } from "@/lib/contract/wording";
import { en } from "./messages.en";

interface Wording {
  /** A slot's name in plain words, with the records that it stands in: "Items 2 › Price". */
  slot: (id: string, field?: Field) => string;
  /** The same without those records. */
  leaf: (id: string, field?: Field) => string;
  reason: (reason: Reason) => string;
  /** A few words, for a list. */
  brief: (reason: Reason) => string;
  warning: (warning: Warning) => string;
}

const DETAILS = Object.keys(en.details) as (keyof typeof en.details)[];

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
    const known = (["intent:tool", "intent:action", "intent:timing"] as const).find((intent) => intent === id);
    const kind = (["condition", "confirm", "notice"] as const).find((prefix) => id.startsWith(`${prefix}:`));
    const key = known ?? kind;
    return [key ? t(`slots.${key}`) : id];
  }

  return {
    slot: (id, field) => names(id, field).join(" › "),
    leaf: (id, field) => names(id, field).at(-1) ?? id,
    reason({ code, details = {}, text }) {
      if (!canWord(en.reasons[code], details)) return text;
      const carried = DETAILS.filter((name) => name in details).map((name) => t(`details.${name}`, details));
      return [t(`reasons.${code}`, details), ...carried].join(" ");
    },
    brief: ({ code, text }) => (canWord(en.brief[code]) ? t(`brief.${code}`) : text),
    warning({ code, details, text }) {
      if (!canWord(en.warnings[code], details)) return text;
      const slot = typeof details?.slot === "string" ? names(details.slot).join(" › ") : "";
      return t(`warnings.${code}`, { ...nameDetails(details ?? {}, wording.names), slot });
    },
  };
}
