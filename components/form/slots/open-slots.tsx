"use client";

import { clsx } from "clsx";
import { Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/button";
import { SafeText } from "@/components/ui/safe-text";
import { isLongText } from "@/components/values/is-long-text";
import { useWording } from "@/components/wording/use-wording";
import type { Slot } from "@/lib/contract/slot";
import { RemoveRow } from "../answers/list-editor";
import { entriesOf, setEntry, useEntry, useUntouchedCount } from "../answers/unsent";
import { useCase } from "../case-context";
import { OpenSlot } from "./open-slot";
import { focusSlot } from "./slot-focus";

const MANY = 100;
const LAID_OUT_IN_VIEW = "[contain-intrinsic-size:auto_20rem] [content-visibility:auto]";

/** The record that a slot stands in, or "" at the top. The items of a plain list belong with the list. */
function recordOf({ id }: Slot): string {
  return id.startsWith("/") ? id.replace(/\/[^/]*(\/\d+)*$/, "") : "";
}

export function OpenSlots({ slots }: { slots: readonly Slot[] }): ReactNode {
  const { form } = useCase();
  const groups = new Map<string, Slot[]>();
  for (const slot of slots) {
    const key = recordOf(slot) || slot.id;
    groups.set(key, [...(groups.get(key) ?? []), slot]);
  }
  const isName = (value: Slot["value"]): boolean => typeof value === "string" && !isLongText(value);
  const names = form.execution.slots.filter((slot) => isName(slot.value ?? slot.draft));
  const namers = new Map(names.reverse().map((slot) => [recordOf(slot), slot]));

  return [...groups].map(([key, members]) => (
    <div
      key={key}
      className={clsx(
        "flex flex-col gap-2",
        key !== members[0]?.id && "my-1 border-l-2 pl-3",
        slots.length > MANY && LAID_OUT_IN_VIEW,
      )}
    >
      {key !== members[0]?.id && <RecordHeading record={key} namer={namers.get(key)} slots={members} />}
      {members.map((slot) => (
        <OpenSlot key={slot.id} slot={slot} />
      ))}
    </div>
  ));
}

interface RecordHeadingProps {
  record: string;
  namer: Slot | undefined;
  slots: readonly Slot[];
}

/** Stays in view while its record is read, and names it by its first short text, such as a file's path. */
function RecordHeading({ record, namer, slots }: RecordHeadingProps): ReactNode {
  const t = useTranslations("form");
  const { form, isEditable } = useCase();
  const { id } = form.execution;

  const name = namer?.value ?? namer?.draft;
  const adoptable = slots.filter(({ rights }) => rights?.adopt);
  const untouched = useUntouchedCount(id, adoptable);
  const isRemoved = useEntry(id, record)?.kind === "omit";

  function adoptGuesses(): void {
    const guesses = adoptable.filter((slot) => !entriesOf(id).has(slot.id));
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
      {isEditable && /\/\d+$/.test(record) && (
        <span className="ml-auto flex flex-wrap">
          {untouched > 1 && !isRemoved && (
            <Button size="sm" variant="ghost" icon={Sparkles} onClick={adoptGuesses}>
              {t("adoptRecord", { count: untouched })}
            </Button>
          )}
          <RemoveRow row={record} />
        </span>
      )}
    </div>
  );
}
