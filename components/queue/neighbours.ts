import type { QueueItem } from "@/lib/contract/queue";

type Listed = Pick<QueueItem, "id" | "createdAt">;

/** The cases before and after the open one. If that has left the list, its age says where it stood. */
export function neighboursOf(
  items: readonly Listed[],
  id: string | null,
  createdAt = "",
): { previous?: string; next?: string } {
  const index = items.findIndex((item) => item.id === id);
  if (index >= 0) return { previous: items[index - 1]?.id, next: items[index + 1]?.id };
  return {
    previous: items.findLast((item) => item.createdAt < createdAt)?.id,
    next: (items.find((item) => item.createdAt >= createdAt) ?? items[0])?.id,
  };
}
