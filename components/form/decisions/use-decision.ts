import { useIsMutating, useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { api } from "@/components/api/api";
import { hasCode } from "@/components/api/api-error";
import type { Execution, Verdict } from "@/lib/contract/execution";
import type { ReviewPreview } from "@/lib/contract/form";
import type { Review } from "@/lib/contract/review";
import { entriesOf, forget, noteOf, type Entries } from "../answers/unsent";
import { useCase } from "../case-context";
import { executionPath, showStored, useRefreshForm } from "../queries";
import { doubtReview } from "./lost-replies";

const TYPING_PAUSE_MS = 250;

export interface Decision {
  /** What sending it leads to. The control says so. */
  verdict: Verdict;
  send: () => void;
  isSending: boolean;
  /** It was held back, because it would do more than the control said. The control now says what it does. */
  wasHeld: boolean;
  /** Why it was not stored. */
  error: Error | null;
  /** Why it was not stored, or would not be. */
  refusal: Error | null;
}

export function useIsDeciding(id: string): boolean {
  return useIsMutating({ mutationKey: ["decision", id] }) > 0;
}

interface Options {
  /** With this off, the server is asked what the review leads to only on sending. */
  preview?: boolean;
  /** Those that the review stores. */
  entries?: Entries;
}

/** One review, and what it would lead to. `expected` stands in until the server has said. */
export function useDecision(
  content: Omit<Review, "judgement"> | null,
  expected: Verdict,
  { preview = true, entries }: Options,
): Decision {
  const client = useQueryClient();
  const { form, isStale, onStored } = useCase();
  const { id, judgement } = form.execution;
  const refresh = useRefreshForm(id);
  const key = JSON.stringify(content);
  const review = { judgement, ...content };
  const previewQuery = {
    queryKey: ["preview", id, judgement, key],
    queryFn: () => api<ReviewPreview>(`${executionPath(id)}/reviews/preview`, { body: review }),
    staleTime: 0,
    gcTime: 0,
  };
  const isSettled = useSettled(key);
  const isDeciding = useIsDeciding(id);
  const previewed = useQuery({ ...previewQuery, enabled: preview && content !== null && isSettled && !isDeciding });
  const verdict = previewed.data?.verdict ?? expected;

  const mutation = useMutation({
    mutationKey: ["decision", id],
    // The query and the review come in as they were at the press, whatever is drawn afterwards.
    async mutationFn(press: {
      key: string;
      review: Review;
      verdict: Verdict;
      sent: Entries;
      query: typeof previewQuery;
    }) {
      if (press.verdict !== "cleared") {
        // A colleague may have approved the rest a moment ago.
        const actual = (await client.fetchQuery(press.query)).verdict;
        if (actual !== "pending" && actual !== press.verdict) return null;
      }
      return api<Execution>(`${executionPath(id)}/reviews`, { body: press.review });
    },
    async onSuccess(execution, press) {
      if (execution === null) return refresh();
      await showStored(client, execution);
      doubtReview(id, undefined);
      forget(id, press.sent);
      onStored(execution);
    },
    onError(error, press) {
      if (hasCode(error, "offline")) doubtReview(id, { judgement: press.review.judgement, entries: press.sent });
      void refresh();
    },
  });

  const isCurrent = mutation.variables?.key === key;
  // The form itself explains these two, once it has been refreshed.
  const error = isCurrent && !hasCode(mutation.error, "stale", "not_pending") ? mutation.error : null;
  return {
    verdict,
    send() {
      if (content === null || isStale || client.isMutating({ mutationKey: ["decision", id] }) > 0) return;
      const sent = new Map([...entriesOf(id)].filter(([slot]) => slot === "note" || entries?.has(slot)));
      mutation.mutate({ key, review: { ...review, comment: noteOf(id) }, verdict, sent, query: previewQuery });
    },
    isSending: mutation.isPending,
    wasHeld: isCurrent && mutation.data === null,
    error,
    refusal: error ?? previewed.error,
  };
}

function useSettled(key: string): boolean {
  const [settled, setSettled] = useState(key);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(key), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [key]);
  return settled === key;
}
