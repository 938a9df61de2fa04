import { MutationCache, QueryCache, QueryClient } from "@tanstack/react-query";
import { hasCode } from "./api-error";

export const SESSION_KEY = ["session"] as const;

export function createQueryClient(): QueryClient {
  const noticeSignOut = (error: unknown): void => {
    if (hasCode(error, "unauthenticated")) client.setQueryData(SESSION_KEY, null);
  };
  const client: QueryClient = new QueryClient({
    queryCache: new QueryCache({ onError: noticeSignOut }),
    mutationCache: new MutationCache({ onError: noticeSignOut }),
    defaultOptions: {
      // The connection banner fetches everything again once the server is back.
      queries: { networkMode: "always", retry: false, staleTime: 2_000 },
      // By default a mutation made offline is sent later. A decision must fail now, not land when nobody looks.
      mutations: { networkMode: "always", retry: false },
    },
  });
  return client;
}
