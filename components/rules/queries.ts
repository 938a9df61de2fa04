import {
  keepPreviousData,
  useInfiniteQuery,
  useMutation,
  useQuery,
  useQueryClient,
  type UseInfiniteQueryResult,
  type UseMutationResult,
  type UseQueryResult,
} from "@tanstack/react-query";
import { api } from "@/components/api/api";
import type { Rules, RulesCheck, RulesVersion, RulesVersions, Trial } from "@/lib/contract/rules";
import type { Suggestions } from "@/lib/contract/suggestion";

const PAUSE_MS = 350;

function asYaml(source: string): Blob {
  return new Blob([source], { type: "application/yaml" });
}

/** The rules in force, or one version. */
export function useRules(version?: number): UseQueryResult<Rules> {
  return useQuery({ queryKey: ["rules", version], queryFn: () => api<Rules>("/rules", { query: { version } }) });
}

export function useVersions(): UseInfiniteQueryResult<RulesVersion[]> {
  return useInfiniteQuery({
    queryKey: ["rules", "versions"],
    queryFn: ({ pageParam }) => api<RulesVersions>("/rules/versions", { query: { cursor: pageParam } }),
    initialPageParam: "",
    getNextPageParam: (page) => page.nextCursor,
    select: ({ pages }) => pages.flatMap(({ items }) => items),
  });
}

/** Checks once the typing pauses: the next keystroke aborts the request before it is sent. */
export function useCheck(source: string): UseQueryResult<RulesCheck> {
  return useQuery({
    queryKey: ["rules-check", source],
    async queryFn({ signal }) {
      await new Promise((resume) => setTimeout(resume, PAUSE_MS));
      return api<RulesCheck>("/rules/check", { body: asYaml(source), signal });
    },
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
}

export function useTrial(source: string, against: number, limit: number): UseQueryResult<Trial> {
  return useQuery({
    queryKey: ["rules-trial", source, against, limit],
    queryFn: ({ signal }) => api<Trial>("/rules/trial", { body: asYaml(source), query: { limit }, signal }),
    staleTime: Infinity,
    gcTime: 0,
  });
}

export function useSuggestions(): UseQueryResult<Suggestions> {
  return useQuery({
    queryKey: ["rules-suggestions"],
    queryFn: ({ signal }) => api<Suggestions>("/rules/suggestions", { signal }),
    staleTime: Infinity,
    gcTime: 0,
  });
}

export function useSaveRules(): UseMutationResult<Rules, Error, { source: string; base: number }> {
  const client = useQueryClient();
  return useMutation({
    mutationFn: ({ source, base }) => api<Rules>("/rules", { method: "PUT", body: asYaml(source), query: { base } }),
    // After a refusal too: a colleague's newer version is what the page must show next.
    onSettled: () => client.invalidateQueries({ queryKey: ["rules"] }),
  });
}
