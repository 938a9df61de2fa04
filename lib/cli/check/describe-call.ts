import { spellReading } from "@/lib/contract/rule-evidence";
import type { Slot } from "@/lib/contract/slot";
import { isUnexpected, placeOf, type Checked } from "./check-entry";
import { printable, shortened } from "./printable";

export function holdsCall(slot: Slot): boolean {
  return slot.state !== "filled" && slot.state !== "waived";
}

/** Logs from before Paraaf have no intent at all, which says nothing about the call. */
export function lacksIntent(slot: Slot): boolean {
  return slot.kind === "intent" && slot.reasons.some(({ code }) => code === "intent_missing");
}

function evidenceOf({ read = [], usage }: Slot): string[] {
  const readings = read.map((reading) => `${reading.path}: ${spellReading(reading)}`);
  if (usage === undefined) return readings;
  const earlier = (usage.calls ?? []).map(({ message }) => message).join(", ");
  const by = earlier === "" ? "" : ` (message ${earlier})`;
  return [`${usage.used} of ${usage.max} used${by}, and this call adds ${usage.adds ?? "an unknown amount"}.`];
}

/** Under `otherwise: ask`, a rule that lacks data has the same text as one that is false. */
function faultsOf({ reasons }: Slot): string[] {
  return reasons.flatMap(({ code, details }) =>
    code === "needs_exception" && details?.fault ? `It cannot be checked: ${details.fault}.` : [],
  );
}

function describeSlot(slot: Slot): string[] {
  const value = slot.value === undefined ? slot.draft : slot.value;
  const isShown = value !== undefined && slot.kind !== "confirmation";
  const shown = isShown ? `  ${slot.value === undefined ? "draft " : ""}${shortened(JSON.stringify(value), 80)}` : "";
  const reasons = slot.reasons.map(({ text, rule }) => (rule === undefined ? text : `${text} (rule ${rule})`));
  const notes = [...reasons, ...faultsOf(slot), ...evidenceOf(slot), ...slot.warnings.map(({ text }) => text)];
  return [
    `  ${slot.state.padEnd(11)}  ${shortened(slot.id, 120)}${shown}`,
    ...notes.map((note) => `${" ".repeat(15)}${shortened(note, 300)}`),
  ];
}

function linesOf(checked: Checked): string[] {
  const id = checked.id === undefined ? "" : `, id ${shortened(String(checked.id), 80)}`;
  const place = `(${placeOf(checked.entry)}${id})`;
  if ("error" in checked) return [`unread   ${place}`, `  ${shortened(checked.error, 600)}`];
  const open = checked.judgement.slots.filter(holdsCall);
  const unstated = open.filter(lacksIntent).map((slot) => slot.id);
  return [
    `${checked.judgement.verdict}  ${checked.tool} ${place}`,
    ...(isUnexpected(checked) ? [`  MISMATCH     expected ${checked.expected}`] : []),
    ...(checked.judgement.notBefore === null ? [] : [`  not before   ${checked.judgement.notBefore}`]),
    ...(checked.judgement.warnings ?? []).map(({ text }) => `  warning      ${text}`),
    ...open.filter((slot) => !lacksIntent(slot)).flatMap(describeSlot),
    ...(unstated.length > 0 ? [`  not logged   ${unstated.join(", ")}`] : []),
  ];
}

export function describeCall(checked: Checked): string {
  return `${linesOf(checked).map(printable).join("\n")}\n`;
}

export function jsonLine(checked: Checked): string {
  const { line, item } = checked.entry;
  const result =
    "error" in checked
      ? { error: `${placeOf(checked.entry)}: ${checked.error}` }
      : {
          status: checked.judgement.verdict,
          notBefore: checked.judgement.notBefore ?? undefined,
          expected: checked.expected,
          slots: checked.judgement.slots,
          warnings: checked.judgement.warnings,
        };
  return `${printable(JSON.stringify({ id: checked.id ?? item ?? line, ...result }))}\n`;
}
