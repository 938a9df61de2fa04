"use client";

import { useQuery } from "@tanstack/react-query";
import { ChartColumn } from "lucide-react";
import { parseAsBoolean, parseAsString, parseAsStringLiteral, useQueryStates } from "nuqs";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/api";
import { Field, Input, Select } from "@/components/ui/field";
import { Page, PageHeader } from "@/components/ui/page";
import { EmptyState, QueryState } from "@/components/ui/states";
import { useClock } from "@/components/ui/time";
import { isTimeZone, readersTimeZone, TimeZoneSelect } from "@/components/ui/time-zone-select";
import { callsIn, type Report } from "@/lib/contract/report";
import { CoursesChart, ReasonsChart, WaitsChart } from "./charts";
import { Headline } from "./headline";
import { lastDays, type Period } from "./period";
import { ReasonRankings, RubberStamping } from "./rankings";

const CHOICES = ["7", "30", "90", "365", "custom"] as const;
type Choice = (typeof CHOICES)[number];

const ADDRESS = {
  period: parseAsStringLiteral(CHOICES).withDefault("30"),
  from: parseAsString.withDefault(""),
  to: parseAsString.withDefault(""),
  timeZone: parseAsString.withDefault(""),
  shadow: parseAsBoolean.withDefault(false),
};

function ReportBody({ report, period, shadow }: { report: Report; period: Period; shadow: boolean }): ReactNode {
  const t = useTranslations("reports");
  if (callsIn(report.courses) === 0) {
    return <EmptyState icon={ChartColumn} title={t("empty")} description={t(shadow ? "emptyShadow" : "emptyDetail")} />;
  }
  const scope = { ...period, timeZone: report.timeZone, shadow: String(shadow) };
  return (
    <>
      <Headline report={report} shadow={shadow} />
      <CoursesChart report={report} period={period} shadow={shadow} />
      <div className="grid gap-x-6 gap-y-8 lg:grid-cols-2">
        <ReasonsChart reasons={report.reasons} />
        {!shadow && <WaitsChart waits={report.waits} />}
        <ReasonRankings report={report} scope={scope} />
        {!shadow && <RubberStamping report={report} scope={scope} />}
      </div>
    </>
  );
}

export function ReportsScreen(): ReactNode {
  const t = useTranslations("reports");
  const now = useClock();
  const [{ period: choice, from, to, shadow, timeZone: named }, setAddress] = useQueryStates(ADDRESS);
  const timeZone = named || readersTimeZone();
  const period =
    choice === "custom" ? { from, to } : lastDays(Number(choice), now, isTimeZone(timeZone) ? timeZone : "UTC");
  const report = useQuery({
    queryKey: ["report", period, timeZone, shadow],
    queryFn: ({ signal }) => api<Report>("/reports", { query: { ...period, timeZone, shadow }, signal }),
  });

  function choose(next: Choice): void {
    void setAddress({ period: next, ...(next === "custom" ? { ...period, timeZone } : { from: null, to: null }) });
  }

  const controls = (
    <>
      <Field label={t("kind")} hideLabel>
        <Select value={String(shadow)} onChange={({ target }) => void setAddress({ shadow: target.value === "true" })}>
          <option value="false">{t("real")}</option>
          <option value="true">{t("shadow")}</option>
        </Select>
      </Field>
      <Field label={t("period")} hideLabel>
        <Select value={choice} onChange={({ target }) => choose(target.value as Choice)}>
          {CHOICES.map((each) => (
            <option key={each} value={each}>
              {each === "custom" ? t("custom") : t("lastDays", { count: Number(each) })}
            </option>
          ))}
        </Select>
      </Field>
      {(["from", "to"] as const).map((end) => (
        <Field key={end} label={t(end)} hideLabel>
          <Input
            type="date"
            value={period[end]}
            onChange={({ target }) => void setAddress({ period: "custom", ...period, timeZone, [end]: target.value })}
          />
        </Field>
      ))}
      <Field label={t("timeZone")} hideLabel className="w-44">
        <TimeZoneSelect value={timeZone} onChange={(next) => void setAddress({ timeZone: next })} />
      </Field>
    </>
  );
  return (
    <Page wide>
      <PageHeader
        title={t("title")}
        description={`${t(shadow ? "shadowDescription" : "description")} ${t("daysIn", { timeZone })}`}
        actions={controls}
      />
      <QueryState query={report}>{(data) => <ReportBody report={data} period={period} shadow={shadow} />}</QueryState>
    </Page>
  );
}
