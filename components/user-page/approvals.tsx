"use client";

import { useState, type ReactNode } from "react";
import type { Review } from "@/lib/contract/review";
import type { Detail, PageWords, UserSlot } from "@/lib/contract/user-form";
import { Option } from "./option";
import { Fault, TaskForm, type Task } from "./task-form";
import { useWords } from "./words";

interface ApprovalsProps extends Task {
  slots: readonly UserSlot[];
  details: readonly Detail[];
  onSend: (approvals: Review["approvals"]) => void;
}

function wordingOf(
  { id, kind, text }: UserSlot,
  details: readonly Detail[],
  { ticks }: PageWords,
): { label: string; note?: string } {
  if (kind === "notice") return { label: text ?? "", note: ticks.notice };
  if (kind === "confirmation") {
    if (text) return { label: text, note: ticks.call };
    return { label: id === "confirm:repeat" ? ticks.repeat : ticks.call };
  }
  const lines = details
    .filter(({ slot }) => `${slot}/`.startsWith(`${id}/`))
    .map(({ group, label, text }) => `${group ? `${group}, ` : ""}${label}: ${text}`);
  return lines.length > 0 ? { label: lines.join("\n"), note: ticks.value } : { label: ticks.intent };
}

/** Each thing to approve has its own tick, and none is ticked at first. */
export function Approvals({ slots, details, onSend, ...task }: ApprovalsProps): ReactNode {
  const words = useWords();
  const [ticked, setTicked] = useState<readonly string[]>([]);
  const [isTried, setTried] = useState(false);

  function submit(): void {
    setTried(true);
    if (slots.every(({ id }) => ticked.includes(id)))
      onSend(slots.map(({ id, value = null }) => ({ slot: id, value })));
  }

  return (
    <TaskForm {...task} action={words.approve} onSubmit={submit}>
      <div className="flex flex-col gap-3">
        {slots.map((slot) => {
          const isTicked = ticked.includes(slot.id);
          const isFaulty = isTried && !isTicked;
          return (
            <div key={slot.id} data-faulty={isFaulty || undefined} className="flex flex-col gap-1.5">
              <Option
                type="checkbox"
                {...wordingOf(slot, details, words)}
                checked={isTicked}
                aria-invalid={isFaulty}
                onChange={() => setTicked(isTicked ? ticked.filter((id) => id !== slot.id) : [...ticked, slot.id])}
              />
              <Fault text={isFaulty ? words.faults.unticked : undefined} />
            </div>
          );
        })}
      </div>
    </TaskForm>
  );
}
