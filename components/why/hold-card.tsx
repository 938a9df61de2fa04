"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { RuleEvidence } from "@/components/rules/rule-evidence";
import { SafeText } from "@/components/ui/safe-text";
import { SlotStateBadge } from "@/components/ui/status-badge";
import { Value } from "@/components/values/value";
import { useWording } from "@/components/wording/use-wording";
import { useSignerName } from "@/components/values/use-signer-name";
import type { Explanation, Hold } from "@/lib/contract/explanation";
import { isOpen, type ReasonCode, type Slot, type Source } from "@/lib/contract/slot";
import { Fact, Facts } from "./facts";
import { useLeftOpen } from "./use-left-open";
import { usePhrases } from "./use-phrases";
import { useSlotName } from "./use-slot-name";

/** For these, lookup found nothing. A draft that breaks the schema may well have been found. */
const NOT_FOUND: readonly ReasonCode[] = [
  "no_source",
  "missing",
  "no_result",
  "intent_missing",
  "not_a_quote",
  "timing_unclear",
  "no_request",
  "not_agreed",
];

function emptySources({ kind, source, searched, reasons }: Slot): Source[] {
  if (kind === "condition") return [];
  if (source !== null) return searched.filter((each) => each !== source);
  return reasons.some(({ code }) => NOT_FOUND.includes(code)) ? searched : [];
}

function Why({ hold: { slot, rulesVersion } }: { hold: Hold }): ReactNode {
  const t = useTranslations("why.hold");
  const wording = useWording();
  const { approval } = slot;
  const reasons = slot.reasons.map((reason) => {
    const { rule, label, because } = reason;
    return [
      wording.reason(reason),
      rule !== undefined && t("byRule", { rule, version: rulesVersion }),
      label !== undefined && t("byLabel", { label }),
      because !== undefined && t("because", { because }),
    ];
  });
  const need = approval && [
    approval.by !== undefined && t("needsGroup", { count: approval.needed, group: approval.by }),
    approval.by === undefined && approval.needed > 1 && t("needs", { count: approval.needed }),
    approval.requester === false && t("notRequester"),
  ];
  return [...reasons, need ?? [], slot.warnings.map(wording.warning)]
    .map((sentences) => sentences.filter(Boolean).join(" "))
    .map((text, index) => text !== "" && <SafeText key={index} text={text} className="block" />);
}

interface HoldProps {
  hold: Hold;
  explanation: Explanation;
}

function End({ hold: { slot, closed }, explanation }: HoldProps): ReactNode {
  const t = useTranslations("why.hold");
  const { moment, sources } = usePhrases();
  const nameOf = useSignerName();
  const leftOpen = useLeftOpen(explanation);
  if (closed === null) return <SafeText text={slot.state === "unmet" ? t("final") : leftOpen(slot.id)} />;
  const after = closed.slot;
  const when = t(`closed.${closed.cause}`, { by: nameOf(closed.actor.name), at: moment(closed.at) });
  const result = (): string => {
    if (after === null) return t("after.gone");
    if (isOpen(after)) return t("after.open");
    if (after.state !== "filled") return t(after.state === "unmet" ? "after.unmet" : "after.waived");
    if (after.answeredBy !== undefined) return t(after.adoptedDraft ? "after.adopted" : "after.answered");
    if (after.approval?.readback) return t("after.readback");
    if (after.approval) return t("after.approved");
    return after.source ? t("after.found", { source: sources([after.source]) }) : t("after.filled");
  };
  return <SafeText text={`${when} ${result()}`} />;
}

export function HoldCard({ hold, explanation }: HoldProps): ReactNode {
  const t = useTranslations("why");
  const slotName = useSlotName();
  const { sources, moment } = usePhrases();
  const { slot, stage, opened } = hold;
  const empty = emptySources(slot);
  const hasValue = slot.kind === "value" || slot.kind === "intent";
  const isQuoted = slot.reasons.some(({ because, text }) => (because ?? text) === slot.text);
  return (
    <li data-hold={slot.id} className="flex break-inside-avoid flex-col gap-2.5 rounded-lg border px-4 py-3">
      <div className="flex flex-wrap items-center gap-x-2.5 gap-y-1">
        <h3 className="min-w-0 font-semibold">
          <SafeText text={slotName(slot.id)} />
        </h3>
        <SafeText text={slot.id} className="min-w-0 flex-auto font-mono text-xs text-muted" />
        {hold.closed && <span className="text-xs text-muted">{t("hold.then")}</span>}
        <SlotStateBadge state={slot.state} />
      </div>
      <Facts>
        {slot.text !== undefined && !isQuoted && (
          <Fact label={t("hold.text")}>
            <SafeText text={slot.text} />
          </Fact>
        )}
        {hasValue && slot.value !== undefined && (
          <Fact label={t("hold.value")}>
            <Value value={slot.value} />
          </Fact>
        )}
        {slot.draft !== undefined && (
          <Fact label={t("hold.draft")}>
            <span className="text-warn italic">
              <Value value={slot.draft} />
            </span>
          </Fact>
        )}
        <Fact label={t("hold.why")}>
          <Why hold={hold} />
          <RuleEvidence slot={slot} />
        </Fact>
        {empty.length > 0 && (
          <Fact label={t("hold.searched")}>
            {t("hold.empty", { sources: sources(empty) })}{" "}
            {slot.source && t("hold.found", { source: sources([slot.source]) })}
          </Fact>
        )}
        <Fact label={t("hold.where")}>
          {t(`hold.lists.${slot.list}`)} {t("hold.stage", { stage: t(`stages.${stage}`) })}{" "}
          {opened.judgement > 1 && t("hold.later", { at: moment(opened.at), judgement: opened.judgement })}
        </Fact>
        <Fact label={t("hold.owner")}>
          {[...new Set(slot.reasons.map(({ owner }) => t(`hold.owners.${owner}`)))].join(" ")}
        </Fact>
        <Fact label={t("hold.end")}>
          <End hold={hold} explanation={explanation} />
        </Fact>
      </Facts>
    </li>
  );
}
