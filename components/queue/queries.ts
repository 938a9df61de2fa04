import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { api } from "@/components/api/api";
import type { Queue, QueueItem, QueueView } from "@/lib/contract/queue";

const LIST_MS = 3_000;
const COUNT_MS = 10_000;

export interface QueueList {
  data: { items: QueueItem[]; counts: Queue["counts"] } | undefined;
  error: unknown;
  refetch: () => unknown;
  /** Undefined when the whole view is loaded. */
  loadMore: (() => void) | undefined;
}

export function useQueue(view: QueueView): QueueList {
  const { data, error, refetch, hasNextPage, fetchNextPage } = useInfiniteQuery({
    queryKey: ["queue", view],
    queryFn: ({ pageParam, signal }) => api<Queue>("/queue", { query: { view, limit: 50, cursor: pageParam }, signal }),
    initialPageParam: "",
    getNextPageParam: (page) => page.nextCursor,
    refetchInterval: LIST_MS,
    staleTime: 0,
  });
  const counts = data?.pages[0]?.counts;
  return {
    data: data && counts && { items: data.pages.flatMap((page) => page.items), counts },
    error,
    refetch,
    loadMore: hasNextPage ? () => void fetchNextPage() : undefined,
  };
}

/** How many cases each view holds. It goes on in a background tab, whose title shows the count. */
export function useQueueCounts(): Queue["counts"] | undefined {
  return useQuery({
    queryKey: ["queue", "counts"],
    queryFn: async () => (await api<Queue>("/queue", { query: { view: "mine", limit: 1 } })).counts,
    refetchInterval: COUNT_MS,
    refetchIntervalInBackground: true,
  }).data;
}
