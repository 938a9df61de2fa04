"use client";

import { clsx } from "clsx";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { SafeText } from "@/components/ui/safe-text";
import { SLOT_SIGNS } from "@/components/ui/status-badge";
import { TONE_TEXT, TONE_WASH } from "@/components/ui/tone";
import { useWording } from "@/components/wording/use-wording";
import { useSignerName } from "@/components/values/use-signer-name";
import type { Explanation, Hold } from "@/lib/contract/explanation";
import { holdingSlots } from "@/lib/contract/holding";
import { useShortOf } from "./use-left-open";
import { usePhrases } from "./use-phrases";
import { useSlotName } from "./use-slot-name";

const MOST_NAMED = 4;

const STAGE_SIGNS = {
  passed: SLOT_SIGNS.filled,
  held: { ...SLOT_SIGNS.unconfirmed, tone: "warn" },
  blocked: SLOT_SIGNS.unmet,
  waived: SLOT_SIGNS.waived,
  skipped: SLOT_SIGNS.waived,
} as const;

export function Stages({ stages, finding }: Pick<Explanation, "stages" | "finding">): ReactNode {
  const t = useTranslations("why");
  return (
    <ol aria-label={t("stagesLabel")} className="grid grid-cols-2 gap-1.5 sm:grid-cols-5">
      {stages.map(({ stage, result }, index) => {
        const { icon: Icon, tone } = STAGE_SIGNS[result];
        const isStop = result === "held" || result === "blocked";
        return (
          <li key={stage} className={clsx("rounded-lg border px-3 py-2", isStop && TONE_WASH[tone])}>
            <p className="font-medium">
              {index + 1}. {t(`stages.${stage}`)}
            </p>
            <p className={clsx("flex items-center gap-1 text-xs", TONE_TEXT[tone])}>
              <Icon aria-hidden className="size-3.5 shrink-0" />
              {t(result === "held" && finding === "blocked" ? "results.alsoOpen" : `results.${result}`)}
            </p>
          </li>
        );
      })}
    </ol>
  );
}

/** The label that asks for a person. One that only makes a field required does not. */
function labelOf({ slot }: Hold): string | undefined {
  const [reason] = slot.reasons;
  return reason?.label === undefined || reason.code === "missing" ? undefined : `[${reason.label}]`;
}

/** One clause for each thing that stopped the call, and one for all its labels. */
function useCauses(): (holds: readonly Hold[]) => string {
  const t = useTranslations("why.causes");
  const wording = useWording();
  const slotName = useSlotName();
  const { list } = usePhrases();
  const causeOf = (hold: Hold, labels: readonly string[]): string => {
    const { slot } = hold;
    const [reason] = slot.reasons;
    const name = slotName(slot.id);
    if (reason?.rule !== undefined && slot.state === "unmet") return t("ruleForbids", { rule: reason.rule });
    if (reason?.rule !== undefined) return t(slot.approval ? "ruleApproval" : "ruleCheck", { rule: reason.rule });
    if (labelOf(hold) !== undefined) return t("label", { count: labels.length, labels: list(labels) });
    return t("slot", { name, reason: reason ? wording.brief(reason).toLowerCase() : "" });
  };
  return (holds) => {
    const labels = [...new Set(holds.flatMap((hold) => labelOf(hold) ?? []))];
    const causes = [...new Set(holds.map((hold) => causeOf(hold, labels)))];
    const more = causes.length - MOST_NAMED;
    return list(more > 1 ? [...causes.slice(0, MOST_NAMED), t("more", { count: more })] : causes);
  };
}

/** Who signed, and whether that was enough. */
function useSigning({ approvals, execution }: Explanation): string[] {
  const t = useTranslations("why.summary");
  const nameOf = useSignerName();
  const { list } = usePhrases();
  const shortOf = useShortOf();
  const named = (people: string[]): { people: string } => ({ people: list([...new Set(people)].map(nameOf)) });
  const everyone = approvals.map(({ by }) => by);
  if (everyone.length === 0) return [];
  if (execution.status === "blocked") return [t("signedBefore", named(everyone))];

  const standing = approvals.filter(({ voidedAt }) => voidedAt === null).map(({ by }) => by);
  const voided = everyone.filter((by) => !standing.includes(by));
  const open = holdingSlots(execution);
  const sentences = voided.length > 0 ? [t("voided", named(voided))] : [];
  if (standing.length === 0) return sentences;
  const partly = (open.length === 1 && shortOf(open[0])) || t("signedPart", named(standing));
  return [...sentences, open.length === 0 ? t("signed", named(standing)) : partly];
}

/** The whole answer in two or three sentences. */
export function Summary({ explanation }: { explanation: Explanation }): ReactNode {
  const t = useTranslations("why");
  const nameOf = useSignerName();
  const { moment } = usePhrases();
  const causes = useCauses();
  const signing = useSigning(explanation);
  const { execution, finding, holds, approvals, erasedAt } = explanation;
  const { status, shadow, slots, rejection } = execution;
  const newest = explanation.events.findLast(({ type }) => type !== "revealed")?.entry;
  const isStatusKnown = explanation.discrepancies.every(
    (each) => each.kind !== "missing" && !(each.kind === "record" && each.entry === newest),
  );
  const sentences: string[] = [];

  const forbidding = holds.filter(({ slot }) => slot.state === "unmet");
  const holding = holds.filter(({ slot }) => slot.state !== "unmet");
  if (finding === "erased") sentences.push(t("summary.erased", { at: moment(erasedAt ?? execution.updatedAt) }));
  if (finding === "damaged") sentences.push(t("summary.damaged"));
  if (finding === "read") sentences.push(t("summary.read"));
  if (finding === "cleared") {
    const waived = slots.filter(({ state }) => state === "waived").length;
    sentences.push(t("summary.cleared", { filled: slots.length - waived, waived }));
  }
  if (holding.length > 0) sentences.push(t(shadow ? "summary.wouldHold" : "summary.held", { causes: causes(holding) }));

  const wasMended = holding.length > 0 && approvals.length === 0 && holds.every(({ closed }) => closed !== null);
  if (finding !== "damaged") sentences.push(...signing);
  if (wasMended) sentences.push(t("summary.mended"));
  if (forbidding.length > 0) sentences.push(t("summary.blocked", { causes: causes(forbidding) }));

  if (shadow) sentences.push(t("summary.shadow"));
  else if (rejection && status === "rejected") sentences.push(t("summary.rejectedBy", { by: nameOf(rejection.by) }));
  else if (isStatusKnown) sentences.push(t(`summary.status.${status}`));
  return <SafeText text={sentences.join(" ")} className="block max-w-3xl text-[0.9375rem] leading-6" />;
}
