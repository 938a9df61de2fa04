"use client";

import Link from "next/link";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Badge } from "@/components/ui/badge";
import { SafeText } from "@/components/ui/safe-text";
import { StatusBadge } from "@/components/ui/status-badge";
import { Td, Tr } from "@/components/ui/table";
import { Time } from "@/components/ui/time";
import { whyPath } from "@/components/why/queries";
import { useWording } from "@/components/wording/use-wording";
import { useSignerName } from "@/components/values/use-signer-name";
import type { Execution } from "@/lib/contract/execution";
import { holdingSlots, isRead } from "@/lib/contract/holding";
import { previewOf } from "./preview";

function Arguments({ execution, sought }: { execution: Execution; sought: string }): ReactNode {
  const t = useTranslations("search");
  const { shown, more } = previewOf(execution, sought);
  return (
    <p className="flex flex-wrap gap-x-3 text-xs text-muted">
      {shown.map(({ pointer, text, isGuess, isMatch }) => (
        <span key={`${pointer} ${isGuess}`} className="min-w-0">
          <SafeText text={pointer.slice(1)} />{" "}
          <span className={isGuess ? "text-warn italic" : "font-mono text-ink"}>
            {isMatch ? (
              <mark>
                <SafeText text={text} />
              </mark>
            ) : (
              <SafeText text={text} />
            )}
            {isGuess && ` ${t("guess")}`}
          </span>
        </span>
      ))}
      {more > 0 && <span>{t("andMore", { count: more })}</span>}
    </p>
  );
}

/** In a few words: who decided, or what stops it. */
function useStanding({ slots, rejection, erased, damaged }: Execution): string {
  const t = useTranslations("search");
  const wording = useWording();
  const nameOf = useSignerName();
  if (damaged) return t("damagedDetail");
  if (erased) return t("erased");
  if (rejection) return t("rejectedBy", { people: nameOf(rejection.by) });
  const reasons = holdingSlots({ slots }).flatMap((slot) => slot.reasons.slice(0, 1));
  const briefs = reasons.map((reason) => wording.brief(reason) + (reason.rule ? ` (${reason.rule})` : ""));
  if (briefs.length > 0) return [...new Set(briefs)].join(", ");
  const signers = new Set(slots.flatMap((slot) => [slot.answeredBy ?? [], slot.approval?.approvedBy ?? []].flat()));
  if (signers.size > 0) return t("signedBy", { people: [...signers].map(nameOf).join(", ") });
  return t(isRead({ slots }) ? "read" : "nothingOpen");
}

interface ResultRowProps {
  execution: Execution;
  sought: string;
  timeZone: string;
  onOpen: (id: string, link: HTMLElement) => void;
}

export function ResultRow({ execution, sought, timeZone, onOpen }: ResultRowProps): ReactNode {
  const t = useTranslations("search");
  const { id, tool, status, shadow, agent, user, createdAt } = execution;
  const standing = useStanding(execution);
  return (
    <Tr className="relative align-top hover:bg-canvas">
      <Td className="text-xs leading-5 whitespace-nowrap text-muted tabular-nums max-md:hidden">
        <Time at={createdAt} timeZone={timeZone} />
      </Td>
      <Td className="w-full">
        <Link
          href={whyPath(id)}
          prefetch={false}
          data-result={id}
          onClick={({ currentTarget }) => onOpen(id, currentTarget)}
          className="font-medium after:absolute after:inset-0 hover:text-accent"
        >
          <SafeText text={tool} />
        </Link>
        <Arguments execution={execution} sought={sought} />
        <Time at={createdAt} timeZone={timeZone} className="text-xs text-muted md:hidden" />
      </Td>
      <Td className="min-w-44 max-md:hidden">
        <SafeText text={agent} className="block" />
        {user !== null && <SafeText text={user} className="block text-xs text-muted" />}
      </Td>
      <Td className="min-w-36 md:min-w-64">
        <div className="flex flex-wrap gap-1">
          <StatusBadge status={status} />
          {shadow && <Badge>{t("shadow")}</Badge>}
          {execution.damaged && <Badge tone="bad">{t("damaged")}</Badge>}
        </div>
        <SafeText text={standing} className="block text-xs text-muted" />
      </Td>
    </Tr>
  );
}
