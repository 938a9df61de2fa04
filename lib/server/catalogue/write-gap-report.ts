import type { ToolGaps } from "@/lib/contract/catalogue";
import type { Gap } from "@/lib/contract/checklist";

/** In the order of the report: first what leaves a call unchecked, then what costs people's time. */
const SECTIONS: Record<Gap["kind"], { title: string; advice: string }> = {
  misspelt_label: {
    title: "Labels that look misspelt",
    advice: "These enforce nothing. The labels are `[required]`, `[confirm]` (or `[verify]`) and `[notice]`.",
  },
  no_effects: {
    title: "No effects declared",
    advice:
      "A wrong choice of tool goes unnoticed. List the state changes that each can produce in " +
      '`_meta["paraaf/effects"]`, or set `annotations.readOnlyHint` if it changes nothing.',
  },
  prose_condition: {
    title: "Conditions that code cannot check",
    advice:
      "A person must answer these for every call. Put each in the schema, or have a read tool return it as a field.",
  },
  unnamed_fields: {
    title: "Fields that the schema does not name",
    advice: "These take any key, so a person must approve whatever they hold. Name each field under `properties`.",
  },
  unchecked_pattern: {
    title: "Patterns that cannot be checked",
    advice: "A person must approve each value. Write the pattern without back-references or inner look-aheads.",
  },
  undescribed_field: {
    title: "Fields without a description",
    advice: "The people who approve a call see only the field's name. Say what it means, and in which unit.",
  },
};

/** A provider's text as a code span, the one place where Markdown reads no link, tag or mention. */
function code(text: string): string {
  const visible = text
    .replace(/\s+/g, " ")
    .replace(/[\p{Cc}\p{Cf}\p{Cs}]/gu, (hidden) => `\\u{${hidden.codePointAt(0)?.toString(16)}}`);
  const longestRun = (visible.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
  const fence = "`".repeat(longestRun + 1);
  return longestRun === 0 ? `${fence}${visible}${fence}` : `${fence} ${visible} ${fence}`;
}

function describeGap({ pointer, text }: Gap): string {
  const place = pointer === undefined ? [] : [pointer === "" ? "the top level" : code(pointer)];
  return [...(text ? [code(text)] : []), ...place].join(" at ");
}

function itemsOf(tools: readonly ToolGaps[], kind: string): string[] {
  return tools.flatMap(({ name, gaps }) => {
    const ofKind = gaps.filter((gap) => gap.kind === kind);
    const details = ofKind.map(describeGap).filter(Boolean).join(", ");
    return ofKind.length === 0 ? [] : [`- ${code(name)}${details && `: ${details}`}`];
  });
}

/** Markdown to send to a provider. It holds their own definitions only: no call, user or rule. */
export function writeGapReport(provider: string, tools: readonly ToolGaps[]): string {
  const withGaps = tools.filter(({ gaps }) => gaps.length > 0).length;
  const sections = Object.entries(SECTIONS).flatMap(([kind, { title, advice }]) => {
    const items = itemsOf(tools, kind);
    return items.length === 0 ? [] : [`## ${title}`, advice, items.join("\n")];
  });
  const introduction =
    "Before an AI agent's call to one of these tools runs, Paraaf checks it against the tool's definition. " +
    "This report lists what the definitions leave undeclared. Asking the user cannot fix it.";
  const count = `Tools with a gap: ${withGaps} of ${tools.length}.`;
  return `${[`# Gap report for ${code(provider)}`, introduction, count, ...sections].join("\n\n")}\n`;
}
