"use client";

import type { ReactNode } from "react";
import { Bar, BarChart as Chart, CartesianGrid, ResponsiveContainer, Tooltip, XAxis, YAxis } from "recharts";

export interface ChartData {
  /** Stacked in this order. A colour is a CSS value. */
  series: { name: string; colour: string }[];
  /** A count for each series. */
  rows: { label: string; counts: number[] }[];
  /** The bars lie down, which leaves room for long labels. */
  lying?: boolean;
}

const AXIS = { tickLine: false, axisLine: false, tick: { fill: "var(--color-muted)", fontSize: 12 } } as const;
const TOOLTIP = {
  background: "var(--color-raised)",
  border: "1px solid var(--color-line-strong)",
  borderRadius: 8,
  fontSize: 12,
};

export function BarChart({
  series,
  rows,
  lying,
  format,
}: ChartData & { format: (count: number) => string }): ReactNode {
  const labels = { ...AXIS, type: "category", dataKey: "label" } as const;
  const counts = { ...AXIS, type: "number", allowDecimals: false, tickFormatter: format } as const;
  return (
    <ResponsiveContainer>
      <Chart data={rows} layout={lying ? "vertical" : "horizontal"} accessibilityLayer={false} barCategoryGap="18%">
        <CartesianGrid stroke="var(--color-line)" horizontal={!lying} vertical={lying === true} />
        {lying ? <XAxis {...counts} /> : <XAxis {...labels} minTickGap={12} />}
        {lying ? <YAxis {...labels} width={150} interval={0} /> : <YAxis {...counts} width="auto" />}
        <Tooltip
          isAnimationActive={false}
          cursor={{ fill: "var(--color-sunken)" }}
          contentStyle={TOOLTIP}
          itemStyle={{ color: "var(--color-ink)", padding: 0 }}
          formatter={(count) => format(Number(count))}
        />
        {series.map(({ name, colour }, index) => (
          <Bar
            key={name}
            name={name}
            dataKey={`counts[${index}]`}
            stackId="all"
            fill={colour}
            stroke="var(--color-surface)"
            maxBarSize={lying ? 22 : 44}
            isAnimationActive={false}
          />
        ))}
      </Chart>
    </ResponsiveContainer>
  );
}
