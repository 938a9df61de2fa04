"use client";

import { useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { RejectDialog } from "@/components/form/decisions/reject-dialog";
import { Button } from "@/components/ui/button";
import { Kbd } from "@/components/ui/kbd";
import { toast } from "@/components/ui/toast";
import { toolTitle } from "@/components/values/plain-name";
import type { QueueItem } from "@/lib/contract/queue";

interface BulkRejectProps {
  ticked: readonly QueueItem[];
  /** Whether R presses this button, and not that of the open case. */
  hasKey: boolean;
  onClear: () => void;
}

/** The one thing that can be done to several cases at once. */
export function BulkReject({ ticked, hasKey, onClear }: BulkRejectProps): ReactNode {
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
            {t("rejectTicked", { count: ticked.length })} {hasKey && <Kbd hint chord="r" className="text-muted" />}
          </Button>
          <Button variant="ghost" onClick={onClear}>
            {t("untick")}
          </Button>
        </div>
      )}
      {isAsking && (
        <RejectDialog
          isSelection
          cases={ticked.map((item) => ({ ...item, name: toolTitle(item.tool, item.title) }))}
          onClose={close}
        />
      )}
    </>
  );
}
