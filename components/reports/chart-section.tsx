"use client";

import { ChartColumn, Table2 } from "lucide-react";
import dynamic from "next/dynamic";
import { useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/button";
import { Section } from "@/components/ui/page";
import { LoadingState } from "@/components/ui/states";
import type { ChartData } from "./bar-chart";
import { FigureTable, Nothing } from "./figure-table";
import { useFigures } from "./use-figures";

const BarChart = dynamic(async () => (await import("./bar-chart")).BarChart, { ssr: false, loading: LoadingState });

interface ChartSectionProps extends ChartData {
  title: string;
  description: string;
  /** What a row is: the heading of the table's first column. */
  rowName: string;
}

/** A chart, and the same figures as a table for those who cannot see it or want them exact. */
export function ChartSection({ title, description, rowName, ...data }: ChartSectionProps): ReactNode {
  const t = useTranslations("reports");
  const { count: format } = useFigures();
  const [asTable, setAsTable] = useState(false);
  const { series, rows } = data;
  const isEmpty = rows.every(({ counts }) => counts.every((count) => count === 0));
  const other = t(asTable ? "asChart" : "asTable");
  const toggle = (
    <Button
      size="sm"
      aria-label={`${other}: ${title}`}
      icon={asTable ? ChartColumn : Table2}
      onClick={() => setAsTable(!asTable)}
      className="print:hidden"
    >
      {other}
    </Button>
  );
  return (
    <Section title={title} description={description} actions={!isEmpty && toggle}>
      {isEmpty && <Nothing />}
      {!isEmpty && asTable && (
        <FigureTable
          label={title}
          columns={[rowName, ...series.map(({ name }) => name)]}
          rows={rows.map(({ label, counts }) => ({ name: label, figures: counts.map(format) }))}
        />
      )}
      {!isEmpty && !asTable && (
        <div role="img" aria-label={t("chart", { title })} className="break-inside-avoid rounded-lg border p-3">
          <div className="flex h-64">
            <BarChart {...data} format={format} />
          </div>
          <ul className="mt-1 flex min-h-4.5 flex-wrap justify-center gap-x-4 text-xs text-soft">
            {series.map(({ name, colour }) => (
              <li key={name} className="flex items-center gap-1.5">
                <span className="size-2.5 rounded-xs [print-color-adjust:exact]" style={{ background: colour }} />
                {name}
              </li>
            ))}
          </ul>
        </div>
      )}
    </Section>
  );
}
