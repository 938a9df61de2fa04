"use client";

import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import Link from "next/link";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/api";
import { executionPath } from "@/components/form/queries";
import { useMe } from "@/components/session/session";
import { Button } from "@/components/ui/button";
import { CopyBlock } from "@/components/ui/copy-block";
import { ErrorNote } from "@/components/ui/states";
import { StatusBadge } from "@/components/ui/status-badge";
import { plainName } from "@/components/values/plain-name";
import type { Examples } from "@/lib/contract/access";
import type { ExecutionPage } from "@/lib/contract/execution";
import { useKeptExamples } from "./kept-examples";
import { useQueueCounts } from "./queries";

const CARD = "flex flex-col gap-3 rounded-xl border bg-surface p-4";

/** Offered to an admin whose queue is empty. */
export function LoadExamples(): ReactNode {
  const t = useTranslations("queue.examples");
  const client = useQueryClient();
  const [examples, keep] = useKeptExamples();
  const isAdmin = useMe().role === "admin";
  const isEmpty = useQueueCounts()?.all === 0;
  const load = useMutation({
    mutationFn: () => api<Examples>("/examples", { body: {} }),
    onSuccess(reply) {
      keep(reply);
      return client.invalidateQueries();
    },
  });

  if (examples) {
    return (
      <div className={CARD}>
        <div className="flex items-start justify-between gap-3">
          <div>
            <h2 className="font-semibold">{t("loaded")}</h2>
            <p className="text-muted">{t("curlDetail")}</p>
          </div>
          <Button size="sm" variant="ghost" onClick={() => keep(null)}>
            {t("hide")}
          </Button>
        </div>
        <CopyBlock label={t("curl")} text={examples.curl} />
        <p className="text-muted">
          {t("userLinkDetail")}{" "}
          <a href={examples.userLink} target="_blank" className="link">
            {t("userLink")}
          </a>
        </p>
        <NotQueued ids={examples.executions} />
      </div>
    );
  }
  if (!isAdmin || !isEmpty) return null;
  return (
    <div className={CARD}>
      <div className="flex flex-wrap items-center gap-3">
        <div className="flex-1 basis-64">
          <h2 className="font-semibold">{t("title")}</h2>
          <p className="text-muted">{t("detail")}</p>
        </div>
        <Button variant="primary" busy={load.isPending} onClick={() => load.mutate()}>
          {t("load")}
        </Button>
      </div>
      <ErrorNote error={load.error} />
    </div>
  );
}

/** The examples that never wait for a person, and so are not in the list. */
function NotQueued({ ids }: { ids: readonly string[] }): ReactNode {
  const t = useTranslations("queue.examples");
  const { data } = useQuery({
    queryKey: ["examples", ids],
    queryFn: () => api<ExecutionPage>("/executions", { query: { status: "blocked,cleared" } }),
  });
  const unqueued = data?.items.filter(({ id, judgement }) => ids.includes(id) && judgement === 1) ?? [];
  if (unqueued.length === 0) return null;
  return (
    <p className="flex flex-wrap items-center gap-x-4 gap-y-1 text-muted">
      {t("notQueued")}
      {unqueued.map(({ id, tool, status }) => (
        <span key={id} className="flex items-center gap-1.5">
          <Link href={executionPath(id)} prefetch={false} className="link leading-6">
            {plainName(tool)}
          </Link>
          <StatusBadge status={status} />
        </span>
      ))}
    </p>
  );
}
