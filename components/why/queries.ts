import { useQuery, type UseQueryResult } from "@tanstack/react-query";
import { api } from "@/components/api/api";
import { executionPath } from "@/components/form/queries";
import type { Execution } from "@/lib/contract/execution";
import type { Explanation } from "@/lib/contract/explanation";
import type { Replay } from "@/lib/contract/replay";

export function whyPath(id: string): string {
  return `${executionPath(id)}/why`;
}

export function useExplanation(id: string): UseQueryResult<Explanation> {
  return useQuery({
    queryKey: ["explanation", id],
    queryFn: ({ signal }) => api(`${executionPath(id)}/explanation`, { signal }),
  });
}

export function useReplay({ id, judgement }: Execution): UseQueryResult<Replay> {
  return useQuery({
    queryKey: ["replay", id, judgement],
    queryFn: ({ signal }) => api(`${executionPath(id)}/replay`, { signal }),
    refetchOnWindowFocus: false,
  });
}
