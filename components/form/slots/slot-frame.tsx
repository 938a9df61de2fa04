"use client";

import { clsx } from "clsx";
import { use, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { escapeInvisible } from "@/components/ui/invisible";
import { useWording } from "@/components/wording/use-wording";
import { startingEntry, type Answerable } from "../answers/answer-input";
import { setEntry, useGoesWithRow } from "../answers/unsent";
import { ChosenSlot, fieldOf, useCase } from "../case-context";
import { focusSlot } from "./slot-focus";

interface SlotFrameProps {
  slot: string;
  /** It waits for this person, so the keyboard stops at it. */
  isStop?: boolean;
  className?: string;
  children: ReactNode;
}

/** A slot's place on the form. Clicking it, or tabbing into it, chooses it. */
export function SlotFrame({ slot, isStop, className, children }: SlotFrameProps): ReactNode {
  const { form, isEditable, choose } = useCase();
  const chosenSlot = use(ChosenSlot);
  const isGoing = useGoesWithRow(form.execution.id, slot) && isEditable;
  return (
    <div
      role="group"
      aria-label={escapeInvisible(useWording().slot(slot, fieldOf(form, slot)))}
      tabIndex={-1}
      data-slot={slot}
      data-stop={(isStop && !isGoing) || undefined}
      inert={isGoing}
      data-chosen={chosenSlot === slot || undefined}
      // Choosing can show or hide a line further up. Between press and release, that would move the button away.
      onFocus={(event) => event.currentTarget.matches(":active") || choose(slot)}
      onClickCapture={() => choose(slot)}
      className={clsx("relative scroll-my-12 -outline-offset-2 inert:line-through inert:opacity-50", className)}
    >
      {children}
    </div>
  );
}

export function ChangeButton({ slot }: { slot: Answerable }): ReactNode {
  const t = useTranslations("form");
  const { form } = useCase();
  const name = useWording().slot(slot.id, fieldOf(form, slot.id));
  return (
    <button
      type="button"
      data-key="change"
      aria-label={escapeInvisible(t("changeOf", { name }))}
      onClick={() => {
        const { candidates, value = null } = slot;
        setEntry(form.execution.id, slot.id, candidates ? { kind: "pick", value } : startingEntry(form, slot));
        focusSlot(slot.id);
      }}
      className="min-h-6 cursor-pointer rounded text-xs text-accent hover:underline"
    >
      {t("change")}
    </button>
  );
}
