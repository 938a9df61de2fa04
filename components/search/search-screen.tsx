"use client";

import { useInfiniteQuery } from "@tanstack/react-query";
import { Download, SearchX } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { api, apiUrl } from "@/components/api/api";
import { useMe } from "@/components/session/session";
import { Button, buttonClass } from "@/components/ui/button";
import { Page, PageHeader } from "@/components/ui/page";
import { EmptyState, ErrorNote, QueryState } from "@/components/ui/states";
import { Table, Th } from "@/components/ui/table";
import { whyPath } from "@/components/why/queries";
import type { Execution, ExecutionPage } from "@/lib/contract/execution";
import { FilterForm } from "./filter-form";
import { isFiltered, useFilters, type Filters } from "./filters";
import { ResultRow } from "./result-row";

function ExportLinks({ filters }: { filters: Filters }): ReactNode {
  const t = useTranslations("search");
  return (["csv", "jsonl"] as const).map((format) => (
    <a key={format} download href={apiUrl("/executions/export", { ...filters, format })} className={buttonClass()}>
      <Download aria-hidden className="size-3.5" />
      {t(`export.${format}`)}
    </a>
  ));
}

function Results({ executions, filters }: { executions: Execution[]; filters: Filters }): ReactNode {
  const t = useTranslations("search");
  if (executions.length === 0) {
    if (!isFiltered(filters))
      return <EmptyState icon={SearchX} title={t("noneYet")} description={t("noneYetDetail")} />;
    return (
      <EmptyState icon={SearchX} title={t("noMatch")} description={t("noMatchDetail")}>
        {/^exe_[\w-]+$/.test(filters.q) && (
          <Link href={whyPath(filters.q)} className={buttonClass()}>
            {t("openById")}
          </Link>
        )}
      </EmptyState>
    );
  }
  const head = (
    <>
      <Th className="max-md:hidden">{t("columns.submitted")}</Th>
      <Th>{t("columns.call")}</Th>
      <Th className="max-md:hidden">{t("columns.by")}</Th>
      <Th>{t("filters.status")}</Th>
    </>
  );
  return (
    <Table label={t("results")} head={head}>
      {executions.map((execution) => (
        <ResultRow key={execution.id} execution={execution} sought={filters.q} />
      ))}
    </Table>
  );
}

export function SearchScreen(): ReactNode {
  const t = useTranslations();
  const { role } = useMe();
  const [filters, setFilters] = useFilters();
  const search = useInfiniteQuery({
    queryKey: ["search", filters],
    queryFn: ({ pageParam: cursor, signal }) =>
      api<ExecutionPage>("/executions", { query: { ...filters, cursor }, signal }),
    initialPageParam: "",
    getNextPageParam: ({ nextCursor }) => nextCursor,
    select: ({ pages }) => pages.flatMap(({ items }) => items),
  });
  const found = search.data?.length ?? 0;

  function searchFor(next: Filters): void {
    // The same search again asks for what has come in since.
    if (JSON.stringify(next) === JSON.stringify(filters)) void search.refetch();
    else setFilters(next);
  }

  return (
    <Page wide>
      <PageHeader
        title={t("search.title")}
        description={t("search.description")}
        actions={role !== "operator" && found > 0 && <ExportLinks filters={filters} />}
      />
      <FilterForm filters={filters} onSearch={searchFor} error={search.error} />
      <QueryState query={search}>{(executions) => <Results executions={executions} filters={filters} />}</QueryState>
      {found > 0 && <ErrorNote error={search.error} />}
      <div className="flex items-center justify-center gap-3">
        <p role="status" className="text-muted">
          {found > 0 && t(search.hasNextPage ? "search.first" : "search.all", { count: found })}
        </p>
        {search.hasNextPage && (
          <Button busy={search.isFetchingNextPage} onClick={() => void search.fetchNextPage()}>
            {t("ui.loadMore")}
          </Button>
        )}
      </div>
    </Page>
  );
}
