import { leavesOf, toSegments, valueAt } from "@/lib/contract/pointer";
import type { Detail } from "@/lib/contract/user-form";
import type { Judgement, SummaryOutline } from "../case";
import type { Facts } from "../facts";
import { inPlainWords } from "../checklist/field-at";
import type { Language } from "../languages/language";
import { DEFAULT_LANGUAGE, languageByTag } from "../languages/languages";
import { writeMoney } from "./write-money";
import { withName, writeInstant, writeValue } from "./write-value";

export interface Summarised {
  facts: Facts;
  judgement: Pick<Judgement, "summary" | "slots" | "arguments" | "notBefore">;
}

export interface Summary {
  language: Language;
  action: string;
  details: Detail[];
}

/** Release 0.1.0 recorded no outline. */
function outlineOf({ facts, judgement }: Summarised): SummaryOutline {
  if (judgement.summary) return judgement.summary;
  const lines = leavesOf(judgement.arguments)
    .filter(({ value }) => value !== null)
    .map(({ pointer }) => ({ pointer, label: inPlainWords(toSegments(pointer).join(" ")) }));
  return { language: facts.locale ?? "", action: inPlainWords(facts.tool), lines };
}

/** The action and every value that would run, in the user's language unless another is asked for. It shows no guess. */
export function summarise(step: Summarised, inLanguage?: Language): Summary {
  const { slots, notBefore, arguments: args } = step.judgement;
  const outline = outlineOf(step);
  const language = inLanguage ?? languageByTag(outline.language) ?? DEFAULT_LANGUAGE;
  const unknown = new Set(slots.filter(({ state }) => state === "unknown").map(({ id }) => id));

  const details: Detail[] = outline.lines.map(({ pointer, name, money, ...labels }) => {
    const value = valueAt(args, pointer) ?? null;
    const text = money
      ? writeMoney(value, money, language)
      : withName(writeValue(value, language, step.facts.timeZone), name, language);
    return { slot: pointer, ...labels, text: unknown.has(pointer) ? language.summary.unknown : text };
  });
  if (notBefore !== null) {
    const text = writeInstant(notBefore, language, step.facts.timeZone);
    details.push({ slot: "intent:timing", label: language.summary.when, text });
  }
  return { language, action: outline.action, details };
}

export function summaryText({ language, action, details }: Summary): string {
  const { opening, closing } = language.summary;
  // The further lines of a value are marked, so that none can pass for a line of the summary.
  const lines = details.map(({ group, label, text }) =>
    `- ${group === undefined ? "" : `${group}, `}${label}: ${text}`.replace(
      /\r\n|[\n\r\v\f\u0085\u2028\u2029]/g,
      "\n  > ",
    ),
  );
  return [`${opening} ${action}`, ...lines, "", closing].join("\n");
}
