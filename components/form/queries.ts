import {
  useQuery,
  useQueryClient,
  type QueryClient,
  type UseQueryOptions,
  type UseQueryResult,
} from "@tanstack/react-query";
import { useEffect } from "react";
import { api } from "@/components/api/api";
import type { Execution, Status } from "@/lib/contract/execution";
import type { Form } from "@/lib/contract/form";
import { PRESENCE_SECONDS, type Presence } from "@/lib/contract/queue";

const WATCH_MS = 2_000;
const CAN_CHANGE: readonly Status[] = ["pending", "cleared", "running"];

export function executionPath(id: string): string {
  return `/executions/${encodeURIComponent(id)}`;
}

export function formQuery(id: string): UseQueryOptions<Form> {
  return { queryKey: ["form", id], queryFn: ({ signal }) => api(`${executionPath(id)}/form`, { signal }) };
}

export function versionOf({ judgement, status, updatedAt }: Execution): string {
  return `${judgement} ${status} ${updatedAt}`;
}

/**
 * The form, kept current. Only the execution is polled, because the form holds the whole conversation; a long poll
 * would take one of the six connections that all of a browser's tabs share.
 */
export function useForm(id: string): UseQueryResult<Form> {
  const form = useQuery(formQuery(id));
  const shown = form.data?.execution;
  const watch = useQuery({
    queryKey: ["execution", id],
    queryFn: ({ signal }) => api<Execution>(executionPath(id), { signal }),
    enabled: shown !== undefined && CAN_CHANGE.includes(shown.status),
    refetchInterval: WATCH_MS,
    gcTime: 0,
  });
  const isBehind = shown && watch.data && versionOf(watch.data) !== versionOf(shown);
  const { refetch } = form;
  useEffect(() => {
    if (isBehind) void refetch({ cancelRefetch: false });
  }, [isBehind, refetch, watch.dataUpdatedAt]);
  return form;
}

/** Shows what the server has just stored, and refreshes all that follows from it. */
export async function showStored(client: QueryClient, execution: Execution): Promise<void> {
  const { queryKey } = formQuery(execution.id);
  await client.cancelQueries({ queryKey });
  client.setQueryData<Form>(queryKey, (form) => form && { ...form, execution });
  void client.invalidateQueries({ queryKey });
  void client.invalidateQueries({ queryKey: ["queue"] });
}

export function useRefreshForm(id: string): () => Promise<void> {
  const client = useQueryClient();
  return () => client.invalidateQueries({ queryKey: formQuery(id).queryKey });
}

/** Says that this person has the case open, and gives the others who do. */
export function useViewers(id: string, enabled: boolean): string[] {
  const presence = useQuery({
    queryKey: ["presence", id],
    queryFn: () => api<Presence>(`${executionPath(id)}/presence`, { body: {} }),
    enabled,
    refetchInterval: (PRESENCE_SECONDS * 1000) / 4,
    gcTime: 0,
  });
  return (enabled && presence.data?.viewers) || [];
}
