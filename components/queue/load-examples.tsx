"use client";

import { useMutation, useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/api";
import { useMe } from "@/components/session/session";
import { Button } from "@/components/ui/button";
import { CopyBlock } from "@/components/ui/copy-block";
import { ErrorNote } from "@/components/ui/states";
import { createStore, useStore } from "@/components/ui/store";
import type { Examples } from "@/lib/contract/access";
import { useQueueCounts } from "./queries";

/** The command holds a key that is shown once, so it stays until the page is closed. */
const loaded = createStore<Examples | null>(null);

const CARD = "flex flex-col gap-3 rounded-xl border bg-surface p-4";

/** Offered to an admin whose queue is empty. */
export function LoadExamples(): ReactNode {
  const t = useTranslations("queue.examples");
  const client = useQueryClient();
  const examples = useStore(loaded);
  const isAdmin = useMe().role === "admin";
  const isEmpty = useQueueCounts()?.all === 0;
  const load = useMutation({
    mutationFn: () => api<Examples>("/examples", { body: {} }),
    onSuccess(reply) {
      loaded.set(reply);
      return client.invalidateQueries();
    },
  });

  if (examples) {
    return (
      <div className={CARD}>
        <div>
          <h2 className="font-semibold">{t("loaded")}</h2>
          <p className="text-muted">{t("curlDetail")}</p>
        </div>
        <CopyBlock label={t("curl")} text={examples.curl} />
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
