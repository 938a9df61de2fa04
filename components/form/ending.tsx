"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { JsonTree } from "@/components/conversation/json-tree";
import { Callout } from "@/components/ui/callout";
import { formatInstant } from "@/components/ui/format-time";
import { SafeText } from "@/components/ui/safe-text";
import { STATUS_SIGNS } from "@/components/ui/status-badge";
import { useClock, useRegionalLocale } from "@/components/ui/time";
import { useSignerName } from "@/components/values/use-signer-name";
import { useCase } from "./case-context";

/** What became of a case that is no longer pending. */
export function Ending(): ReactNode {
  const t = useTranslations("form.endings");
  const locale = useRegionalLocale();
  const signerName = useSignerName();
  const now = useClock();
  const { status, rejection, outcome, notBefore, claimedAt, updatedAt, slots, erased, damaged, shadow } =
    useCase().form.execution;
  if (damaged)
    return (
      <Callout tone="bad" role="alert" title={t("damaged")}>
        {t("damagedDetail")}
      </Callout>
    );
  if (erased) return <Callout title={t("erased")} />;
  if (shadow) return <Callout title={t("shadow")} />;
  if (status === "pending") return null;

  const isScheduled = status === "cleared" && notBefore !== null && Date.parse(notBefore) > now;
  const at = isScheduled ? notBefore : (rejection?.at ?? outcome?.at ?? claimedAt ?? updatedAt);
  const isDeclined = status === "cancelled" && rejection !== undefined;
  const title = t(isScheduled ? "scheduled" : isDeclined ? "declined" : status, {
    by: rejection?.by ?? outcome?.by ?? "",
    at: formatInstant(at, locale),
  });
  const deciders = new Set(slots.flatMap((slot) => [slot.answeredBy ?? [], slot.approval?.approvedBy ?? []].flat()));
  return (
    <Callout {...STATUS_SIGNS[status]} role="status" title={title}>
      {rejection && !isDeclined && <SafeText text={rejection.reason} className="block" />}
      {!rejection && deciders.size > 0 && <p>{t("decidedBy", { names: [...deciders].map(signerName).join(", ") })}</p>}
      {outcome?.result !== undefined && (
        <div className="font-mono text-xs">
          <JsonTree value={outcome.result} />
        </div>
      )}
    </Callout>
  );
}
