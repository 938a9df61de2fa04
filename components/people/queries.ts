import {
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from "@tanstack/react-query";
import { api } from "@/components/api/api";
import { SESSION_KEY } from "@/components/api/query-client";
import type { GroupList, Person, PersonChange } from "@/lib/contract/access";

export function usePeople({ enabled = true } = {}): UseQueryResult<Person[]> {
  return useQuery({
    queryKey: ["people"],
    queryFn: async () => (await api<{ items: Person[] }>("/people")).items,
    enabled,
  });
}

export function useGroups(): UseQueryResult<GroupList> {
  return useQuery({ queryKey: ["people", "groups"], queryFn: () => api<GroupList>("/groups") });
}

export function changePerson(id: string, change: PersonChange): Promise<Person> {
  return api(`/people/${encodeURIComponent(id)}`, { method: "PATCH", body: change });
}

/** Refreshes after a failure too, since part of a change to a group may be stored. An admin may have changed themselves. */
export function usePeopleMutation<Input>(
  mutationFn: (input: Input) => Promise<unknown>,
  onSuccess: () => void,
): UseMutationResult<unknown, Error, Input> {
  const client = useQueryClient();
  return useMutation({
    mutationFn,
    onSuccess,
    onSettled: () => Promise.all([["people"], SESSION_KEY].map((queryKey) => client.invalidateQueries({ queryKey }))),
  });
}
