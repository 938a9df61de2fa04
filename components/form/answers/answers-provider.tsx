"use client";

import { createContext, use, useEffect, useMemo, useState, type ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import { hasCode } from "@/components/api/api-error";
import { askBeforeLeaving } from "@/components/ui/ask-before-leaving";
import type { Verdict } from "@/lib/contract/execution";
import type { Review } from "@/lib/contract/review";
import { isOpen, type Slot } from "@/lib/contract/slot";
import { ChosenSlot, useCase } from "../case-context";
import { useDecision, type Decision } from "../decisions/use-decision";
import { focusSlot } from "../slots/slot-focus";
import { readEntry } from "./read-entry";
import { useEntries } from "./unsent";

type Answer = NonNullable<Review["answers"]>[number];

interface Answers {
  count: number;
  decision: Decision;
  save: () => void;
}

const AnswersContext = createContext<Answers | null>(null);

// The slots read these two and not the batch, so that a keystroke draws none of them again.

/** A slot that has a value is being changed, so an approval now would cover something else than is meant. */
export const IsChanging = createContext(false);

/** What is wrong with each slot's entry. A fault waits while the person is still typing at its slot. */
export const Faults = createContext<ReadonlyMap<string, string>>(new Map());

export function useAnswers(): Answers {
  const answers = use(AnswersContext);
  if (!answers) throw new Error("useAnswers needs an AnswersProvider above it");
  return answers;
}

/** Gathers every entry of the case into one batch. */
export function AnswersProvider({ children }: { children: ReactNode }): ReactNode {
  const t = useTranslations("form.faults");
  const language = useLocale();
  const { form, isEditable } = useCase();
  const chosenSlot = use(ChosenSlot);
  const { id, slots } = form.execution;
  const entries = useEntries(id);
  const [attempted, setAttempted] = useState<typeof entries>();

  const answers: Answer[] = [];
  const faults = new Map<string, string>();
  for (const slot of [...slots.map((each) => each.id), ...form.omitted.map((each) => each.slot)]) {
    const reading = readEntry(entries.get(slot), language);
    if (reading && "fault" in reading) faults.set(slot, t(reading.fault));
    else if (reading) answers.push({ slot, ...reading });
  }
  const count = answers.length + faults.size;
  const hasUnsaved = isEditable && count > 0;
  useEffect(() => (hasUnsaved ? askBeforeLeaving() : undefined), [hasUnsaved]);
  const isSendable = isEditable && answers.length > 0 && faults.size === 0;
  const decision = useDecision(isSendable ? { answers } : null, expectedVerdict(slots, answers));
  for (const { slot, pointer, detail } of hasCode(decision.refusal, "invalid_review") ? decision.refusal.faults : []) {
    const faulty = slot ?? answers[Number(/^\/answers\/(\d+)/.exec(pointer)?.[1])]?.slot;
    if (faulty !== undefined) faults.set(faulty, detail);
  }

  function save(): void {
    setAttempted(entries);
    const [firstFaulty] = faults.keys();
    if (firstFaulty !== undefined) focusSlot(firstFaulty);
    decision.send();
  }

  const isChanging =
    slots.some((slot) => slot.state !== "unknown" && entries.has(slot.id)) ||
    form.omitted.some(({ slot }) => entries.has(slot));
  const due = JSON.stringify([...faults].filter(([slot]) => slot !== chosenSlot || attempted === entries));
  const shownFaults = useMemo(() => new Map<string, string>(JSON.parse(due)), [due]);
  return (
    <AnswersContext value={{ count, decision, save }}>
      <IsChanging value={isChanging}>
        <Faults value={shownFaults}>{children}</Faults>
      </IsChanging>
    </AnswersContext>
  );
}

/** What the button says until the server's preview is in. */
function expectedVerdict(slots: readonly Slot[], answers: readonly Answer[]): Verdict {
  const denies = (answer: Answer): boolean =>
    answer.slot.startsWith("condition:") && "value" in answer && !answer.value;
  if (answers.some(denies)) return "blocked";
  const answered = new Set(answers.map((answer) => answer.slot));
  return slots.every((slot) => !isOpen(slot) || answered.has(slot.id)) ? "cleared" : "pending";
}
