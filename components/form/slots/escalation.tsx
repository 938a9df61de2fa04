"use client";

import { AlarmClock } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Time, useClock } from "@/components/ui/time";
import type { Slot } from "@/lib/contract/slot";
import { useCase } from "../case-context";

/** By the last change of the call, or by this browser's clock while the call waits. */
function useIsEscalated({ approval }: Slot): boolean {
  const { status, updatedAt } = useCase().form.execution;
  const now = useClock();
  const at = Date.parse(approval?.escalate?.at ?? "");
  return at <= Date.parse(updatedAt) || (status === "pending" && at <= now);
}

/** Whose approval counts, in words. */
export function useApprovingGroups(slot: Slot): string {
  const t = useTranslations("form.escalation");
  const { by = "", escalate } = slot.approval ?? {};
  return useIsEscalated(slot) && escalate ? t("either", { by, to: escalate.to }) : by;
}

export function Escalation({ slot }: { slot: Slot }): ReactNode {
  const t = useTranslations("form.escalation");
  const { status } = useCase().form.execution;
  const isEscalated = useIsEscalated(slot);
  const escalate = slot.approval?.escalate;
  if (!escalate || status !== "pending") return null;
  return (
    <p className={`flex gap-1.5 text-xs ${isEscalated ? "font-medium text-warn" : "text-muted"}`}>
      <AlarmClock aria-hidden className="mt-px size-3.5 shrink-0" />
      <span>
        {t.rich(isEscalated ? "since" : "ahead", { group: escalate.to, at: () => <Time at={escalate.at} /> })}
      </span>
    </p>
  );
}
