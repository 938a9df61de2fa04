"use client";

import { Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/button";
import { SafeText } from "@/components/ui/safe-text";
import { isLongText } from "@/components/values/value";
import { useWording } from "@/components/wording/use-wording";
import type { Slot } from "@/lib/contract/slot";
import { setEntry, useEntries } from "../answers/unsent";
import { useCase } from "../case-context";
import { OpenSlot } from "./open-slot";
import { focusSlot } from "./slot-focus";
import { canAdopt } from "./slot-rights";

/** What forbids the call first; the whole call last, because it covers all above it. */
const ORDER: Record<Slot["kind"], number> = { value: 1, intent: 2, condition: 3, notice: 4, confirmation: 5 };
const rankOf = (slot: Slot): number => (slot.state === "unmet" ? 0 : ORDER[slot.kind]);

/** The record that a slot stands in, or "" at the top. The items of a plain list belong with the list. */
function recordOf({ id }: Slot): string {
  return id.startsWith("/") ? id.replace(/\/[^/]*(\/\d+)*$/, "") : "";
}

export function OpenSlots({ slots }: { slots: readonly Slot[] }): ReactNode {
  const runs: { record: string; slots: Slot[] }[] = [];
  for (const slot of slots.toSorted((a, b) => rankOf(a) - rankOf(b))) {
    const record = recordOf(slot);
    const run = runs.find((each) => each.record === record && record !== "");
    if (run) run.slots.push(slot);
    else runs.push({ record, slots: [slot] });
  }
  return runs.map(({ record, slots: members }) => (
    <div key={record || members[0]?.id} className="flex flex-col gap-2">
      {record && <RecordHeading record={record} slots={members} />}
      {members.map((slot) => (
        <OpenSlot key={slot.id} slot={slot} />
      ))}
    </div>
  ));
}

/** Stays in view while its record is read, and names it by its first short text, such as a file's path. */
function RecordHeading({ record, slots }: { record: string; slots: readonly Slot[] }): ReactNode {
  const t = useTranslations("form");
  const { form, isEditable } = useCase();
  const { id } = form.execution;
  const entries = useEntries(id);
  const isName = (value: Slot["value"]): boolean => typeof value === "string" && !isLongText(value);
  const namer = form.execution.slots.find((slot) => recordOf(slot) === record && isName(slot.value ?? slot.draft));
  const name = namer?.value ?? namer?.draft;
  const guesses = slots.filter((slot) => canAdopt(slot) && !entries.has(slot.id));

  function adoptGuesses(): void {
    for (const slot of guesses) setEntry(id, slot.id, { kind: "guess", value: slot.draft ?? null });
    focusSlot(guesses.at(-1)?.id ?? "");
  }

  return (
    <div className="sticky top-0 z-10 -mb-1 flex min-h-9 flex-wrap items-center gap-x-2 bg-surface py-1">
      <SafeText text={useWording().slot(record)} className="font-medium" />
      {typeof name === "string" && (
        <SafeText
          text={name}
          className={`min-w-0 font-mono text-xs text-soft ${namer?.value === undefined ? "no-source" : ""}`}
        />
      )}
      {isEditable && guesses.length > 1 && /\/\d+$/.test(record) && (
        <Button size="sm" variant="ghost" icon={Sparkles} className="ml-auto" onClick={adoptGuesses}>
          {t("adoptRecord", { count: guesses.length })}
        </Button>
      )}
    </div>
  );
}
