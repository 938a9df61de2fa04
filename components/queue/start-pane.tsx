"use client";

import { CircleCheck, Inbox } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/button";
import { DocumentTitle } from "@/components/ui/document-title";
import { Kbd } from "@/components/ui/kbd";
import { EmptyState } from "@/components/ui/states";
import type { QueueView } from "@/lib/contract/queue";
import { LoadExamples } from "./load-examples";

interface StartPaneProps {
  view: QueueView;
  count: number | undefined;
  onStart: () => void;
}

/** In place of a case, while none is open. */
export function StartPane({ view, count, onStart }: StartPaneProps): ReactNode {
  const t = useTranslations("queue");
  return (
    <div className="flex min-h-0 flex-1 flex-col overflow-y-auto">
      <DocumentTitle title={t("title")} />
      <h1 className="sr-only">{t("title")}</h1>
      <div className="m-auto w-full max-w-2xl px-6 pb-16">
        {count === 0 && <EmptyState icon={CircleCheck} title={t("clear")} description={t("clearDetail")} />}
        {count !== undefined && count > 0 && (
          <EmptyState icon={Inbox} title={t("waiting", { count })} description={t(`about.${view}`)}>
            <Button variant="primary" onClick={onStart}>
              {t("start")} <Kbd hint chord="j" />
            </Button>
          </EmptyState>
        )}
        <LoadExamples />
      </div>
    </div>
  );
}
