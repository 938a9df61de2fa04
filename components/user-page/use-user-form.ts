import {
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from "@tanstack/react-query";
import { api } from "@/components/api/api";
import type { Review } from "@/lib/contract/review";
import type { UserForm } from "@/lib/contract/user-form";

const REFRESH_MS = 3_000;
const UNDER_WAY: readonly (UserForm["status"] | undefined)[] = ["pending", "cleared", "running"];

const keyOf = (token: string): unknown[] => ["user-form", token];

/** It follows the call until that has ended. */
export function useUserForm(token: string): UseQueryResult<UserForm> {
  return useQuery({
    queryKey: keyOf(token),
    queryFn: ({ signal }) => api<UserForm>("/user-form", { bearer: token, signal }),
    refetchInterval: ({ state }) => (UNDER_WAY.includes(state.data?.status) ? REFRESH_MS : false),
  });
}

export type Decision = Review | "decline";

export function useDecision(
  token: string,
  onStored: (form: UserForm) => void,
): UseMutationResult<UserForm, Error, Decision> {
  const client = useQueryClient();
  const queryKey = keyOf(token);
  return useMutation({
    mutationFn: (decision) =>
      decision === "decline"
        ? api<UserForm>("/user-form/decline", { bearer: token, method: "POST" })
        : api<UserForm>("/user-form/reviews", { bearer: token, body: decision }),
    async onSuccess(form) {
      await client.cancelQueries({ queryKey });
      onStored(form);
      client.setQueryData(queryKey, form);
    },
    // The call may have changed or ended, or only the reply was lost.
    onError: () => void client.invalidateQueries({ queryKey }),
  });
}
