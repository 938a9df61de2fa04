"use client";

import { Clock, Eye } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Badge } from "@/components/ui/badge";
import { formatDuration } from "@/components/ui/format-time";
import { SafeText } from "@/components/ui/safe-text";
import { StatusBadge } from "@/components/ui/status-badge";
import { RelativeTime, useClock, useRegionalLocale } from "@/components/ui/time";
import { actionOf, useCase } from "./case-context";
import { useViewers } from "./queries";

const SOON_MS = 3_600_000;

export function TimeLeft({ until }: { until: string }): ReactNode {
  const t = useTranslations("form");
  const left = Date.parse(until) - useClock();
  return (
    <time
      dateTime={until}
      className={`inline-flex shrink-0 items-center gap-1 ${left < SOON_MS ? "font-medium text-bad" : ""}`}
    >
      {left < SOON_MS && <Clock aria-hidden className="size-3" />}
      {t("timeLeft", { time: formatDuration(left, useRegionalLocale()) })}
    </time>
  );
}

export function CaseHeader(): ReactNode {
  const t = useTranslations("form");
  const { form, isEditable } = useCase();
  const { id, status, agent, user, createdAt, expiresAt, shadow } = form.execution;
  const viewers = useViewers(id, isEditable);
  return (
    <div className="flex flex-col gap-1">
      <div className="flex flex-wrap items-center gap-x-2.5 gap-y-1">
        <h1 className="min-w-0 text-xl font-semibold tracking-tight">
          <SafeText text={actionOf(form)} />
        </h1>
        <StatusBadge status={status} />
        {shadow && <Badge>{t("shadow")}</Badge>}
        <span role="status" className="max-w-full sm:ml-auto">
          {viewers.length > 0 && (
            <Badge tone="accent" icon={Eye} className="wrap-anywhere">
              {t("viewers", { names: viewers.join(", "), count: viewers.length })}
            </Badge>
          )}
        </span>
      </div>
      <p className="flex flex-wrap gap-x-3 text-muted">
        <SafeText
          text={user === null ? t("by", { agent }) : t("byFor", { agent, user })}
          className="min-w-0 text-soft"
        />
        <RelativeTime at={createdAt} />
        {status === "pending" && expiresAt && <TimeLeft until={expiresAt} />}
      </p>
    </div>
  );
}
