"use client";

import { createContext, use, useEffect, useMemo, useState, type ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import { hasCode } from "@/components/api/api-error";
import { askBeforeLeaving } from "@/components/ui/ask-before-leaving";
import { useWording } from "@/components/wording/use-wording";
import type { Verdict } from "@/lib/contract/execution";
import { isOpen, type Slot } from "@/lib/contract/slot";
import { ChosenSlot, useCase } from "../case-context";
import { useDecision, type Decision } from "../decisions/use-decision";
import { focusSlot } from "../slots/slot-focus";
import { gatherAnswers, type Answer } from "./gather-answers";
import { noteOf, useEntries } from "./unsent";

interface Answers {
  count: number;
  /** They were typed on an earlier visit, and the person has not been to a slot since. They may be half done. */
  isUnseen: boolean;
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
  const t = useTranslations("inputs.faults");
  const wording = useWording();
  const language = useLocale();
  const { form, isEditable } = useCase();
  const chosenSlot = use(ChosenSlot);
  const { id, slots } = form.execution;
  const entries = useEntries(id);
  const [attempted, setAttempted] = useState<typeof entries>();
  const [openedWith] = useState(entries);

  const gathered = gatherAnswers(form, entries, language);
  const answers = gathered.answers.map(({ answer }) => answer);
  const faults = new Map(
    gathered.faults.map(({ place, fault, at }) => [
      place,
      at === place ? t(fault) : `${wording.slot(at)}: ${t(fault)}`,
    ]),
  );
  const count = answers.length + faults.size;
  const hasUnsaved = isEditable && (count > 0 || noteOf(id) !== undefined);
  useEffect(() => (hasUnsaved ? askBeforeLeaving() : undefined), [hasUnsaved]);
  const isSendable = isEditable && answers.length > 0 && faults.size === 0;
  const decision = useDecision(isSendable ? { answers } : null, expectedVerdict(slots, answers), {
    entries: gathered.live,
  });
  for (const fault of hasCode(decision.refusal, "invalid_review") ? decision.refusal.faults : []) {
    const { place } = gathered.answers[Number(/^\/answers\/(\d+)/.exec(fault.pointer)?.[1])] ?? {};
    if (place !== undefined) faults.set(place, wording.refusal(fault, form.fields));
  }
  const isUnseen = count > 0 && entries === openedWith && chosenSlot === undefined;

  function save(): void {
    setAttempted(entries);
    const [firstFaulty] = faults.keys();
    if (firstFaulty !== undefined) focusSlot(firstFaulty);
    decision.send();
  }

  const unknown = new Set(form.execution.unknowns);
  const isChanging = [...gathered.live.keys()].some((slot) => !unknown.has(slot));
  const due = JSON.stringify([...faults].filter(([slot]) => slot !== chosenSlot || attempted === entries));
  const shownFaults = useMemo(() => new Map<string, string>(JSON.parse(due)), [due]);
  return (
    <AnswersContext value={{ count, isUnseen, decision, save }}>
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
