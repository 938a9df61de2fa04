"use client";

import { useInfiniteQuery } from "@tanstack/react-query";
import { ScrollText } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/api";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Section } from "@/components/ui/page";
import { VisibleText } from "@/components/ui/safe-text";
import { EmptyState, ErrorNote, QueryState } from "@/components/ui/states";
import { Table, Td, Th, Tr } from "@/components/ui/table";
import { Time } from "@/components/ui/time";
import { whyPath } from "@/components/why/queries";
import type { Entry, EntryPage } from "@/lib/contract/ledger";

const COLUMNS = ["number", "time", "kind", "subject", "actor", "hash"] as const;

/** Any column may have been tampered with, so none is taken to be well formed. */
function EntryRow({ entry: { seq, at, kind, subject, actor, erased, hash } }: { entry: Entry }): ReactNode {
  const t = useTranslations("ledger");
  return (
    <Tr className="whitespace-nowrap">
      <Td className="tabular-nums">{seq}</Td>
      <Td className="text-soft">{Number.isNaN(Date.parse(at)) ? <VisibleText text={at} /> : <Time at={at} />}</Td>
      <Td className="font-medium">
        <VisibleText text={kind} />
      </Td>
      <Td className="font-mono text-xs">
        {/^exe_\w+$/.test(subject) ? (
          <Link href={whyPath(subject)} prefetch={false} className="link">
            {subject}
          </Link>
        ) : (
          <VisibleText text={subject} />
        )}
      </Td>
      <Td>
        {actor && <VisibleText text={actor.name} />}
        {!actor && <Badge tone={erased ? "neutral" : "bad"}>{t(erased ? "erased" : "unreadable")}</Badge>}
      </Td>
      <Td title={hash} className="font-mono text-xs text-soft">
        {hash.slice(0, 8)}…
      </Td>
    </Tr>
  );
}

export function EntryList(): ReactNode {
  const t = useTranslations("ledger");
  const ui = useTranslations("ui");
  const entries = useInfiniteQuery({
    queryKey: ["ledger", "entries"],
    queryFn: ({ pageParam }) => api<EntryPage>("/ledger/entries", { query: { limit: 25, cursor: pageParam } }),
    initialPageParam: "",
    getNextPageParam: ({ nextCursor }) => nextCursor,
  });
  const items = entries.data?.pages.flatMap((page) => page.items) ?? [];
  const head = COLUMNS.map((column) => <Th key={column}>{t(column)}</Th>);
  return (
    <Section title={t("entries")}>
      <QueryState query={entries}>
        {() =>
          items.length === 0 ? (
            <EmptyState icon={ScrollText} title={t("none")} />
          ) : (
            <Table label={t("entries")} head={head}>
              {items.map((entry) => (
                <EntryRow key={entry.seq} entry={entry} />
              ))}
            </Table>
          )
        }
      </QueryState>
      {entries.isFetchNextPageError && <ErrorNote error={entries.error} />}
      {entries.hasNextPage && (
        <Button className="self-center" busy={entries.isFetchingNextPage} onClick={() => void entries.fetchNextPage()}>
          {ui("loadMore")}
        </Button>
      )}
    </Section>
  );
}
