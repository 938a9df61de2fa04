"use client";

import { clsx } from "clsx";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { LastExchange } from "@/components/conversation/last-exchange";
import { RuleEvidence } from "@/components/rules/rule-evidence";
import { SafeText } from "@/components/ui/safe-text";
import { SlotStateBadge } from "@/components/ui/status-badge";
import { useWording } from "@/components/wording/use-wording";
import { isOpen, type Slot } from "@/lib/contract/slot";
import { AnswerEditor } from "../answers/answer-editor";
import { Guess } from "../answers/guess";
import { useEntry } from "../answers/unsent";
import { canDecide, fieldOf, useCase } from "../case-context";
import { ApproveControl } from "../decisions/approve-control";
import { CallSummary } from "./call-summary";
import { Escalation } from "./escalation";
import { IdNotes } from "./id-notes";
import { Approvals, Provenance, SourceLink } from "./provenance";
import { Reveal } from "./reveal";
import { ChangeButton, SlotFrame } from "./slot-frame";
import { Changed, Reasons, Searched, Warnings } from "./slot-notes";
import { SlotValue } from "./slot-value";

/** A slot that needs a look, or did when the case was opened. */
export function OpenSlot({ slot }: { slot: Slot }): ReactNode {
  const t = useTranslations("form");
  const { form, isEditable } = useCase();
  const field = fieldOf(form, slot.id);
  const isUnknown = slot.state === "unknown";
  const isChanging = useEntry(form.execution.id, slot.id) !== undefined && isEditable && !isUnknown;
  const hasOwnValue = slot.kind === "value" || slot.kind === "intent";
  const prompt =
    slot.id === "intent:action" || slot.id === "intent:timing" ? t(`prompts.${slot.id}`) : field?.description;

  return (
    <SlotFrame
      slot={slot.id}
      isStop={isEditable && canDecide(slot)}
      className={clsx(
        "flex flex-col gap-2 rounded-lg border px-3.5 py-3 focus-within:border-accent",
        isOpen(slot) && "border-line-strong bg-raised shadow-xs",
      )}
    >
      <div>
        <div className="flex flex-wrap items-center gap-x-2">
          <h3 className="min-w-0 text-base font-semibold" title={slot.id}>
            <SafeText text={useWording().leaf(slot.id, field)} />
          </h3>
          <SlotStateBadge state={slot.state} />
          <span className="ml-auto flex items-center gap-3">
            <SourceLink slot={slot} />
            {isEditable && !isUnknown && !isChanging && slot.rights?.answer && <ChangeButton slot={slot} />}
          </span>
        </div>
        {prompt && isOpen(slot) && <SafeText text={prompt} className="block text-xs text-muted" />}
      </div>
      {slot.text && slot.text !== slot.reasons[0]?.text && <SafeText text={slot.text} className="text-base" />}
      {hasOwnValue && slot.value !== undefined && (
        <div className="text-base">
          <SlotValue slot={slot.id} value={slot.value} />
        </div>
      )}
      <Reveal slot={slot} />
      <Changed slot={slot} />
      <Provenance slot={slot} />
      <div className="empty:hidden">
        <Reasons slot={slot} />
        {isUnknown && <Searched slot={slot} />}
      </div>
      <RuleEvidence slot={slot} />
      {!isUnknown && <Warnings slot={slot} />}
      {slot.reasons.some(({ code }) => code === "not_agreed") && <LastExchange blocks={form.blocks} />}
      {slot.kind === "confirmation" && isOpen(slot) && <CallSummary />}
      {((isUnknown && isEditable && slot.rights?.answer) || isChanging) && (
        <AnswerEditor slot={slot} isChange={isChanging} />
      )}
      {isOpen(slot) && <Guess slot={slot} />}
      {slot.value === undefined && <IdNotes slot={slot} />}
      {isUnknown && <Warnings slot={slot} />}
      <Approvals slot={slot} />
      {isOpen(slot) && <Escalation slot={slot} />}
      {slot.state === "unconfirmed" && isEditable && !isChanging && <ApproveControl slot={slot} />}
    </SlotFrame>
  );
}
