"use client";

import { useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { RejectDialog } from "@/components/form/decisions/reject-dialog";
import { Button } from "@/components/ui/button";
import { Kbd } from "@/components/ui/kbd";
import { toast } from "@/components/ui/toast";
import type { QueueItem } from "@/lib/contract/queue";
import { nameOf } from "./queue-row";

/** The one thing that can be done to several cases at once. */
export function BulkReject({ ticked, onClear }: { ticked: readonly QueueItem[]; onClear: () => void }): ReactNode {
  const t = useTranslations("queue");
  const [isAsking, setAsking] = useState(false);

  function close(rejected?: number): void {
    setAsking(false);
    if (rejected === undefined) return;
    toast(t("rejected", { count: rejected }));
    onClear();
  }

  return (
    <>
      {ticked.length > 0 && (
        <div className="flex shrink-0 items-center justify-between gap-2 border-t bg-surface p-2">
          <Button data-key="reject-ticked" onClick={() => setAsking(true)}>
            {t("rejectTicked", { count: ticked.length })} <Kbd hint chord="r" className="text-muted" />
          </Button>
          <Button variant="ghost" onClick={onClear}>
            {t("untick")}
          </Button>
        </div>
      )}
      {isAsking && <RejectDialog cases={ticked.map((item) => ({ id: item.id, name: nameOf(item) }))} onClose={close} />}
    </>
  );
}
