"use client";

import { Check, Users } from "lucide-react";
import { use, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { escapeInvisible } from "@/components/ui/invisible";
import { useWording } from "@/components/wording/use-wording";
import { isOpen, type Slot } from "@/lib/contract/slot";
import { IsChanging } from "../answers/answers-provider";
import { actionOf, fieldOf, useCase } from "../case-context";
import { useApprovingGroups } from "../slots/escalation";
import { focusSlot } from "../slots/slot-focus";
import { DecisionNote } from "./decision-note";
import { DeliberateButton } from "./deliberate-button";
import { useDecision } from "./use-decision";

/** One slot's own control. It stores that slot and that value, and nothing else. */
export function ApproveControl({ slot }: { slot: Slot }): ReactNode {
  const t = useTranslations("form");
  const { form, isStale } = useCase();
  const { slots } = form.execution;
  const name = useWording().slot(slot.id, fieldOf(form, slot.id));
  const bar = slot.rights?.bar;
  const group = useApprovingGroups(slot);
  const isChanging = use(IsChanging);

  const isLastOpen = slots.every((other) => other === slot || !isOpen(other));
  const isLastVoice = (slot.approval?.needed ?? 1) - (slot.approval?.approvedBy.length ?? 0) <= 1;
  const approvals = [{ slot: slot.id, value: slot.value ?? null }];
  const decision = useDecision(bar ? null : { approvals }, isLastOpen && isLastVoice ? "cleared" : "pending", {
    preview: isLastOpen,
  });

  if (bar) {
    const Icon = bar === "approved" ? Check : Users;
    return (
      <p className="flex items-center gap-1.5 text-soft">
        <Icon aria-hidden className="size-3.5 shrink-0" />
        {t(`bars.${bar}`, { group })}
      </p>
    );
  }
  // An answer given afterwards would void an approval of the whole call.
  const awaitsAnswers =
    slot.kind === "confirmation" && slots.some((other) => other.state === "unknown" && other.rights?.answer);
  const wait = (isStale && "stale") || (isChanging && "changing") || (awaitsAnswers && "answers");
  const releases = decision.verdict === "cleared";
  const label = releases ? t("approveAndRelease", { action: actionOf(form) }) : t("approve", { name });
  return (
    <>
      <DecisionNote decision={decision} />
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <DeliberateButton
          variant={releases ? "primary" : "secondary"}
          disabled={wait !== false}
          busy={decision.isSending}
          onPress={() => {
            // The button is about to go. The focus stays on this slot, so the same key cannot reach the next one.
            focusSlot(slot.id);
            decision.send();
          }}
        >
          {escapeInvisible(label)}
        </DeliberateButton>
        {wait && <span className="text-xs text-muted">{t(`waits.${wait}`)}</span>}
      </div>
    </>
  );
}
