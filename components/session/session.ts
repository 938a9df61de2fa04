import {
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from "@tanstack/react-query";
import { createContext, use } from "react";
import { api, authApi } from "@/components/api/api";
import { hasCode } from "@/components/api/api-error";
import { SESSION_KEY } from "@/components/api/query-client";
import type { PersonCaller, Setup } from "@/lib/contract/access";

export const MeContext = createContext<PersonCaller | null>(null);

/** The signed-in person, whose `name` is their email. Every screen under the session gate has one. */
export function useMe(): PersonCaller {
  const me = use(MeContext);
  if (!me) throw new Error("useMe needs a SessionGate above it");
  return me;
}

/** Null when signed out. */
export function useSession(): UseQueryResult<PersonCaller | null> {
  return useQuery({
    queryKey: SESSION_KEY,
    queryFn: () =>
      api<PersonCaller>("/me").catch((error: unknown) => {
        if (hasCode(error, "unauthenticated")) return null;
        throw error;
      }),
  });
}

export function useSetup(): UseQueryResult<Setup> {
  return useQuery({ queryKey: ["setup"], queryFn: () => api<Setup>("/setup") });
}

export interface Credentials {
  email: string;
  password: string;
}

export function signIn({ email, password }: Credentials): Promise<unknown> {
  return authApi("/sign-in/email", { email, password });
}

export function useSignIn(): UseMutationResult<unknown, Error, Credentials> {
  const client = useQueryClient();
  return useMutation({ mutationFn: signIn, onSuccess: () => client.invalidateQueries() });
}

/** Loads the page afresh, so that nothing of this person stays in memory or in the tab. */
export function useSignOut(): UseMutationResult<unknown, Error, void> {
  return useMutation({
    mutationFn: () => authApi("/sign-out", {}),
    onSuccess() {
      sessionStorage.clear();
      location.replace("/");
    },
  });
}
