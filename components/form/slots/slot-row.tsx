"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { RuleEvidence } from "@/components/rules/rule-evidence";
import { SafeText } from "@/components/ui/safe-text";
import { SlotStateBadge } from "@/components/ui/status-badge";
import { isLongText } from "@/components/values/is-long-text";
import { useSignerName } from "@/components/values/use-signer-name";
import { useWording } from "@/components/wording/use-wording";
import type { Json } from "@/lib/contract/json";
import type { Slot } from "@/lib/contract/slot";
import { AnswerEditor } from "../answers/answer-editor";
import { Guess } from "../answers/guess";
import { useEntry } from "../answers/unsent";
import { fieldOf, useCase } from "../case-context";
import { Approvals, Provenance, SourceLink } from "./provenance";
import { Reveal } from "./reveal";
import { ChangeButton, SlotFrame } from "./slot-frame";
import { Changed, Reasons, Warnings } from "./slot-notes";
import { SlotValue } from "./slot-value";

/** A row outside its record needs the whole name. */
type Naming = "leaf" | "slot";

export function Row({
  id,
  naming = "leaf",
  children,
}: {
  id: string;
  naming?: Naming;
  children: ReactNode;
}): ReactNode {
  const field = fieldOf(useCase().form, id);
  return (
    <SlotFrame
      slot={id}
      className="grid gap-x-4 border-t px-3.5 py-2 first:border-t-0 data-chosen:bg-canvas @md:grid-cols-[7.5rem_minmax(0,1fr)]"
    >
      <p className="py-0.5 text-muted" title={[id, field?.description].filter(Boolean).join("\n")}>
        <SafeText text={useWording()[naming](id, field)} />
      </p>
      <div className="flex min-w-0 flex-col gap-1">{children}</div>
    </SlotFrame>
  );
}

/** A slot that needs nothing: its value, its source by name, and the place where it stands. */
export function SlotRow({ slot, naming }: { slot: Slot; naming?: Naming }): ReactNode {
  const { form, isEditable } = useCase();
  const isChanging = useEntry(form.execution.id, slot.id) !== undefined && isEditable;
  const hasOwnValue = slot.kind === "value" || slot.kind === "intent";
  return (
    <Row id={slot.id} naming={naming}>
      <div className={`flex gap-x-3 ${isLongText(slot.value) ? "flex-col-reverse" : "flex-wrap items-start"}`}>
        <div className={`min-w-0 grow py-0.5 ${isLongText(slot.value) ? "" : "@md:basis-0"}`}>
          {hasOwnValue && slot.value !== undefined ? (
            <SlotValue slot={slot.id} value={slot.value} />
          ) : (
            <SafeText text={slot.text ?? ""} />
          )}
        </div>
        <div className="ml-auto flex min-h-6 items-center gap-3">
          {slot.state !== "filled" && <SlotStateBadge state={slot.state} />}
          <SourceLink slot={slot} />
          {isEditable && !isChanging && slot.rights?.answer && <ChangeButton slot={slot} />}
        </div>
      </div>
      <Reveal slot={slot} />
      <Changed slot={slot} />
      <Provenance slot={slot} />
      <Reasons slot={slot} />
      <RuleEvidence slot={slot} />
      <Warnings slot={slot} />
      <Approvals slot={slot} />
      {slot.kind === "value" && <Guess slot={slot} />}
      {isChanging && <AnswerEditor slot={slot} isChange />}
    </Row>
  );
}

/** An argument that is no slot: an optional null, or any argument of a read. It is passed on, so it is shown. */
export function UncheckedRow({ pointer, value, naming }: { pointer: string; value: Json; naming: Naming }): ReactNode {
  const t = useTranslations("form");
  return (
    <Row id={pointer} naming={naming}>
      <div className="flex flex-wrap items-baseline justify-between gap-x-3 py-0.5">
        <div className="min-w-0">
          <SlotValue slot={pointer} value={value} />
        </div>
        <span className="text-xs text-muted">{t("unchecked")}</span>
      </div>
      <Reveal slot={{ id: pointer, unchecked: value }} />
    </Row>
  );
}

export function OmittedRow({ pointer, by }: { pointer: string; by: string }): ReactNode {
  const t = useTranslations("form");
  const { form, isEditable } = useCase();
  const isChanging = useEntry(form.execution.id, pointer) !== undefined && isEditable;
  const signerName = useSignerName();
  const slot = { id: pointer, kind: "value" } as const;
  return (
    <Row id={pointer}>
      <div className="flex items-start justify-between gap-3">
        <p className="py-0.5 wrap-anywhere text-soft">{t("omittedBy", { by: signerName(by) })}</p>
        {isEditable && !isChanging && <ChangeButton slot={slot} />}
      </div>
      {isChanging && <AnswerEditor slot={slot} isChange />}
    </Row>
  );
}

/** A value that is no longer in the call, with who took it out, or else the word that the agent did. */
export function RemovedRow({ pointer, value, by }: { pointer: string; value: Json; by?: string }): ReactNode {
  const t = useTranslations("form");
  return (
    <Row id={pointer} naming="slot">
      <div className="flex flex-wrap items-baseline justify-between gap-x-3 py-0.5">
        <del className="min-w-0 text-soft **:line-through">
          <SlotValue slot={pointer} value={value} />
        </del>
        <span className={`text-xs wrap-anywhere ${by ? "text-muted" : "font-medium text-warn"}`}>
          {by ? t("rows.removedBy", { by }) : t("since.removed")}
        </span>
      </div>
    </Row>
  );
}
