import {
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from "@tanstack/react-query";
import { api } from "@/components/api/api";
import type { ImportPreview, Proposal, Provider, ToolDetail, ToolGaps } from "@/lib/contract/catalogue";
import type { ToolImport } from "@/lib/contract/tool";

export function providerPath(provider: string): string {
  return `/providers/${encodeURIComponent(provider)}`;
}

export function toolHref(provider: string, name: string): string {
  return `/catalogue/${encodeURIComponent(provider)}/${encodeURIComponent(name)}`;
}

function useItems<Item>(path: string): UseQueryResult<Item[]> {
  return useQuery({ queryKey: ["catalogue", path], queryFn: async () => (await api<{ items: Item[] }>(path)).items });
}

export function useProviders(): UseQueryResult<Provider[]> {
  return useItems("/providers");
}

export function useProposals(): UseQueryResult<Proposal[]> {
  return useItems("/proposals");
}

export function useGaps(provider: string): UseQueryResult<ToolGaps[]> {
  return useItems(`${providerPath(provider)}/gaps`);
}

export function useTool(provider: string, name: string, version: number | null): UseQueryResult<ToolDetail> {
  const path = `${providerPath(provider)}/tools/${encodeURIComponent(name)}`;
  return useQuery({
    queryKey: ["catalogue", path, version],
    queryFn: () => api<ToolDetail>(path, { query: { version } }),
  });
}

/** The lists are fetched again after a refusal too, since that can mean that they are out of date. */
function useChange<Reply, Input>(mutationFn: (input: Input) => Promise<Reply>): UseMutationResult<Reply, Error, Input> {
  const client = useQueryClient();
  return useMutation({ mutationFn, onSettled: () => client.invalidateQueries({ queryKey: ["catalogue"] }) });
}

export interface Decision {
  verb: "accept" | "decline";
  proposals: Proposal[];
}

export function useDecide(): UseMutationResult<unknown, Error, Decision> {
  return useChange(({ verb, proposals }) =>
    api(`/proposals/${verb}`, { body: { ids: proposals.map(({ id }) => id) } }),
  );
}

export interface ToolListText {
  provider: string;
  text: string;
}

/** The text goes as it is, so that the server names the position of a fault in it. */
function asJson(text: string): Blob {
  return new Blob([text], { type: "application/json" });
}

export function usePreview(): UseMutationResult<ImportPreview, Error, ToolListText> {
  return useMutation({
    mutationFn: ({ provider, text }) => api(`${providerPath(provider)}/import-preview`, { body: asJson(text) }),
  });
}

export function useImport(): UseMutationResult<ToolImport, Error, ToolListText & { base: string }> {
  return useChange(({ provider, text, base }) =>
    api(`${providerPath(provider)}/tools`, { method: "PUT", body: asJson(text), query: { base } }),
  );
}
