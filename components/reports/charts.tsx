"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { callsIn, type Course, type Report } from "@/lib/contract/report";
import type { Owner } from "@/lib/contract/slot";
import { ChartSection } from "./chart-section";
import { barsOf, type Period } from "./period";
import { useFigures } from "./use-figures";

const GREEN = "light-dark(#2e9464, #3fa977)";
const BLUE = "var(--color-accent-solid)";
const AMBER = "light-dark(#e09a2d, #e0a245)";
const GREY = "var(--color-control)";

const BANDS = [
  { name: "read", courses: ["read"], colour: "light-dark(#a5d9bd, #285a42)" },
  { name: "alone", courses: ["cleared", "mended"], colour: GREEN },
  { name: "approved", courses: ["approved"], colour: BLUE },
  { name: "waiting", courses: ["waiting"], colour: AMBER },
  { name: "lapsed", courses: ["lapsed"], colour: GREY },
  { name: "rejected", courses: ["rejected"], colour: "light-dark(#ec8f88, #f0968e)" },
  { name: "blocked", courses: ["blocked"], colour: "var(--color-bad-solid)" },
] as const satisfies { name: string; courses: Course[]; colour: string }[];

export function CoursesChart({
  report,
  period,
  shadow,
}: {
  report: Report;
  period: Period;
  shadow: boolean;
}): ReactNode {
  const t = useTranslations("reports.courses");
  const figures = useFigures();
  const bands = BANDS.filter(({ courses }) => callsIn(report.courses, courses) > 0);
  return (
    <ChartSection
      title={t(shadow ? "shadowTitle" : "title")}
      description={t("description")}
      rowName={t("span")}
      series={bands.map(({ name, colour }) => ({ name: t(shadow && name === "waiting" ? "wouldWait" : name), colour }))}
      rows={barsOf(report.days, period).map(({ span, courses }) => ({
        label: figures.span(span),
        counts: bands.map((band) => callsIn(courses, band.courses)),
      }))}
    />
  );
}

const OWNER_COLOURS: Record<Owner, string> = { user: AMBER, organisation: BLUE, agent: GREY, provider: GREEN };
const REASONS_SHOWN = 8;

export function ReasonsChart({ reasons }: Pick<Report, "reasons">): ReactNode {
  const t = useTranslations();
  const owners = (Object.keys(OWNER_COLOURS) as Owner[]).filter((owner) => reasons.some((row) => row.owner === owner));
  const total = (counts: number[]): number => counts.reduce((sum, count) => sum + count, 0);
  const rows = [...new Set(reasons.map(({ code }) => code))].map((code) => ({
    label: t(`wording.brief.${code}`),
    counts: owners.map((owner) => reasons.find((row) => row.code === code && row.owner === owner)?.count ?? 0),
  }));
  return (
    <ChartSection
      lying
      title={t("reports.reasons.title")}
      description={t("reports.reasons.description")}
      rowName={t("reports.reasons.reason")}
      series={owners.map((owner) => ({ name: t(`ui.owner.${owner}`), colour: OWNER_COLOURS[owner] }))}
      rows={rows.sort((a, b) => total(b.counts) - total(a.counts)).slice(0, REASONS_SHOWN)}
    />
  );
}

export function WaitsChart({ waits }: Pick<Report, "waits">): ReactNode {
  const t = useTranslations("reports.waits");
  const figures = useFigures();
  return (
    <ChartSection
      lying
      title={t("title")}
      description={t("description")}
      rowName={t("time")}
      series={[{ name: t("decisions"), colour: BLUE }]}
      rows={waits.map(({ withinSeconds, count }) => ({ label: figures.wait(withinSeconds), counts: [count] }))}
    />
  );
}
