"use client";

import { useInfiniteQuery } from "@tanstack/react-query";
import { Download, SearchX } from "lucide-react";
import Link from "next/link";
import type { ComponentProps, ReactNode } from "react";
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
import { askedOf, isFiltered, useFilters, type Filters } from "./filters";
import { ResultRow } from "./result-row";
import { useKeptPlace } from "./use-kept-place";
import { useWorkbookExport } from "./use-workbook-export";

/** How long the pages that were loaded are kept for a return from a call. */
const KEPT_MS = 3_600_000;

function ExportLinks({ filters }: { filters: Filters }): ReactNode {
  const t = useTranslations("search");
  return (["csv", "jsonl"] as const).map((format) => (
    <a key={format} download href={apiUrl("/executions/export", { ...filters, format })} className={buttonClass()}>
      <Download aria-hidden className="size-3.5" />
      {t(`export.${format}`)}
    </a>
  ));
}

interface ResultsProps extends Pick<ComponentProps<typeof ResultRow>, "onOpen"> {
  executions: Execution[];
  filters: Filters;
}

function Results({ executions, filters, onOpen }: ResultsProps): ReactNode {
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
  const { timeZone } = askedOf(filters);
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
        <ResultRow key={execution.id} execution={execution} sought={filters.q} timeZone={timeZone} onOpen={onOpen} />
      ))}
    </Table>
  );
}

export function SearchScreen(): ReactNode {
  const t = useTranslations();
  const { role } = useMe();
  const [filters, setFilters] = useFilters();
  const asked = askedOf(filters);
  const workbook = useWorkbookExport();
  const { scroller, onOpen } = useKeptPlace(JSON.stringify(filters));
  const search = useInfiniteQuery({
    queryKey: ["search", filters],
    queryFn: ({ pageParam: cursor, signal }) =>
      api<ExecutionPage>("/executions", { query: { ...asked, cursor }, signal }),
    gcTime: KEPT_MS,
    initialPageParam: "",
    getNextPageParam: ({ nextCursor }) => nextCursor,
    select: ({ pages }) => pages.flatMap(({ items }) => items),
  });
  const found = search.data?.length ?? 0;

  function searchFor(next: Filters): void {
    workbook.reset();
    // The same search again asks for what has come in since.
    if (JSON.stringify(next) === JSON.stringify(filters)) void search.refetch();
    else setFilters(next);
  }

  const exports = (
    <>
      <Button icon={Download} busy={workbook.isPending} onClick={() => workbook.mutate(asked)}>
        {t("search.export.xlsx")}
      </Button>
      <ExportLinks filters={asked} />
    </>
  );
  return (
    <Page wide ref={scroller}>
      <PageHeader
        title={t("search.title")}
        description={t("search.description")}
        actions={role !== "operator" && found > 0 && exports}
      />
      <ErrorNote error={workbook.error} />
      <FilterForm filters={filters} onSearch={searchFor} error={search.error} />
      <QueryState query={search}>
        {(executions) => <Results executions={executions} filters={filters} onOpen={onOpen} />}
      </QueryState>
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
