"use client";

import { useState, type ReactNode } from "react";
import { useLocale } from "use-intl";
import { hasCode } from "@/components/api/api-error";
import { readEntry } from "@/components/inputs/read-entry";
import { SafeText } from "@/components/ui/safe-text";
import type { Review } from "@/lib/contract/review";
import type { UserSlot } from "@/lib/contract/user-form";
import { AnswerInput, type Given } from "./answer-input";
import { Fault, TaskForm } from "./task-form";
import { useWords } from "./words";

type Answer = NonNullable<Review["answers"]>[number];

interface QuestionsProps {
  busy: boolean;
  slots: readonly UserSlot[];
  /** Of the last attempt to send. */
  error: unknown;
  onSend: (answers: Answer[]) => void;
}

/** What was typed for one row must not move to another when a list changes. */
const keyOf = ({ id, question }: UserSlot): string => `${id} ${question}`;

/** All the open questions, in one batch. */
export function Questions({ slots, error, onSend, busy }: QuestionsProps): ReactNode {
  const words = useWords();
  const locale = useLocale();
  const [given, setGiven] = useState<Record<string, Given>>({});
  const [isTried, setTried] = useState(false);
  const refused = hasCode(error, "invalid_review") ? error.faults : [];

  function refusalOf({ id }: UserSlot): string | undefined {
    const fault = refused.find(({ slot }) => slot === id);
    if (fault === undefined) return undefined;
    const { check, limit = "", at } = fault.details ?? {};
    // Of an answer with several fields, "at least 1" would not say which.
    const bound = !at || at === id ? Object.entries(words.bounds).find(([keyword]) => keyword === check) : undefined;
    const written = Number(limit).toLocaleString(locale, { maximumFractionDigits: 20 });
    return bound ? bound[1].replace("{limit}", written) : words.faults.unfit;
  }

  function read(slot: UserSlot): { answer?: Answer; fault?: string } {
    const entry = given[keyOf(slot)];
    if (entry === "omit") return { answer: { slot: slot.id, omit: true } };
    const reading = entry ? readEntry(entry, locale) : null;
    if (reading === null) return { fault: words.faults.unanswered };
    if ("fault" in reading) return { fault: words.inputs.faults[reading.fault] };
    return { answer: { slot: slot.id, value: reading.value } };
  }

  function submit(): void {
    setTried(true);
    const answers = slots.flatMap((slot) => read(slot).answer ?? []);
    if (answers.length === slots.length) onSend(answers);
  }

  return (
    <TaskForm action={words.send} busy={busy} afterwards={words.sendLead} onSubmit={submit}>
      {slots.map((slot) => {
        const fault = (isTried && read(slot).fault) || refusalOf(slot);
        return (
          <fieldset key={keyOf(slot)} data-faulty={fault && true} className="flex min-w-0 flex-col gap-2">
            <legend className="mb-2.5 text-lg leading-6 font-medium">
              <SafeText text={slot.question ?? ""} />
            </legend>
            <AnswerInput
              slot={slot}
              given={given[keyOf(slot)]}
              onChange={(next) => setGiven({ ...given, [keyOf(slot)]: next })}
            />
            <Fault text={fault} />
          </fieldset>
        );
      })}
    </TaskForm>
  );
}
