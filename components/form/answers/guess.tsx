"use client";

import { clsx } from "clsx";
import { Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/button";
import { Kbd } from "@/components/ui/kbd";
import { isLongText } from "@/components/values/is-long-text";
import type { Slot } from "@/lib/contract/slot";
import { useCase } from "../case-context";
import { focusSlot, SLOT_KEY } from "../slots/slot-focus";
import { SlotValue } from "../slots/slot-value";
import { setEntry, useEntry } from "./unsent";

/** The model's guess stands apart, in a dashed frame that no sourced value ever has. */
export function Guess({ slot }: { slot: Slot }): ReactNode {
  const t = useTranslations("form");
  const { form, isEditable } = useCase();
  const entry = useEntry(form.execution.id, slot.id);
  const { draft } = slot;
  if (draft === undefined || (isEditable && entry?.kind === "guess" && entry.value === draft)) return null;

  const isLong = isLongText(draft) || typeof draft === "object";
  return (
    <div
      role="group"
      aria-label={t("guess")}
      className="flex flex-wrap items-center gap-x-3 rounded-md border border-dashed border-control py-0.5 pr-0.5 pl-2.5"
    >
      <span className="flex min-h-7 items-center gap-1.5 text-xs text-muted">
        <Sparkles aria-hidden className="size-3" />
        {t("guess")}
      </span>
      <div className={clsx("min-w-0 py-1 text-soft **:font-normal", isLong && "basis-full pr-2")}>
        <SlotValue slot={slot.id} value={draft} />
      </div>
      {isEditable && slot.rights?.adopt && (
        <Button
          size="sm"
          variant="ghost"
          data-key="guess"
          className="ml-auto"
          onClick={() => {
            setEntry(form.execution.id, slot.id, { kind: "guess", value: draft });
            focusSlot(slot.id);
          }}
        >
          {t("adopt")} <Kbd hint chord="alt+g" className={SLOT_KEY} />
        </Button>
      )}
    </div>
  );
}
