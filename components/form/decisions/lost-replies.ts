import { useEffectEvent, useLayoutEffect } from "react";
import { api } from "@/components/api/api";
import { createStore, useStore } from "@/components/ui/store";
import type { Execution } from "@/lib/contract/execution";
import type { Form } from "@/lib/contract/form";
import { forget, type Entries } from "../answers/unsent";
import { executionPath } from "../queries";

// A request that got no reply may have been stored all the same. Only the server can say.

interface Doubted {
  /** The judgement that the review was sent for. */
  judgement: number;
  entries: Entries;
}

const doubted = createStore<ReadonlyMap<string, Doubted | undefined>>(new Map());

export function doubtReview(execution: string, review: Doubted | undefined): void {
  doubted.set(new Map(doubted.get()).set(execution, review));
}

/** Treats a review whose reply was lost as stored, as soon as the form shows that it was. */
export function useLostReview({ execution, ownReview }: Form, onStored: (execution: Execution) => void): void {
  const review = useStore(doubted).get(execution.id);
  const stored = review !== undefined && ownReview !== null && ownReview > review.judgement ? review : undefined;
  const settle = useEffectEvent(({ entries }: Doubted) => {
    doubtReview(execution.id, undefined);
    forget(execution.id, entries);
    // A later judgement is a change that the person has yet to see.
    if (execution.judgement === ownReview) onStored(execution);
  });
  useLayoutEffect(() => stored && settle(stored), [stored]);
}

/** Ends an execution. An error counts only if the execution does not show this person's ending after all. */
export async function endExecution(
  id: string,
  ending: "reject" | "outcome",
  body: object,
  me: string,
): Promise<Execution> {
  try {
    return await api<Execution>(`${executionPath(id)}/${ending}`, { body });
  } catch (error) {
    const execution = await api<Execution>(executionPath(id)).catch(() => null);
    if (execution?.[ending === "reject" ? "rejection" : "outcome"]?.by === me) return execution;
    throw error;
  }
}
