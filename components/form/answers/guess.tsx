"use client";

import { Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/button";
import { Kbd } from "@/components/ui/kbd";
import type { Slot } from "@/lib/contract/slot";
import { useCase } from "../case-context";
import { canAdopt } from "../slots/slot-rights";
import { focusSlot } from "../slots/slot-focus";
import { SlotValue } from "../slots/slot-value";
import { setEntry, useEntry } from "./unsent";

/** The model's guess stands apart, in a dashed frame that no sourced value ever has. */
export function Guess({ slot }: { slot: Slot }): ReactNode {
  const t = useTranslations("form");
  const { form, isEditable } = useCase();
  const entry = useEntry(form.execution.id, slot.id);
  const { draft } = slot;
  if (draft === undefined || (isEditable && entry?.kind === "guess" && entry.value === draft)) return null;

  return (
    <div
      role="group"
      aria-label={t("guess")}
      className="rounded-md border border-dashed border-control py-1 pr-1 pl-2.5"
    >
      <div className="flex min-h-7 flex-wrap items-center justify-between gap-x-2">
        <span className="flex items-center gap-1.5 text-xs text-muted">
          <Sparkles aria-hidden className="size-3" />
          {t("guess")}
        </span>
        {isEditable && canAdopt(slot) && (
          <Button
            size="sm"
            variant="ghost"
            data-key="guess"
            onClick={() => {
              setEntry(form.execution.id, slot.id, { kind: "guess", value: draft });
              focusSlot(slot.id);
            }}
          >
            {t("adopt")} <Kbd hint chord="alt+g" className="text-muted" />
          </Button>
        )}
      </div>
      <div className="pr-1.5 pb-1 text-soft **:font-normal">
        <SlotValue slot={slot.id} value={draft} />
      </div>
    </div>
  );
}
