"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Table, Td, Th, Tr } from "@/components/ui/table";

interface FigureTableProps {
  label: string;
  /** The heading of the names, then those of the figures. */
  columns: string[];
  rows: { name: ReactNode; note?: ReactNode; figures: string[] }[];
}

export function Nothing(): ReactNode {
  const t = useTranslations("reports");
  return <p className="rounded-lg border border-dashed px-4 py-6 text-center text-muted">{t("nothing")}</p>;
}

export function FigureTable({ label, columns, rows }: FigureTableProps): ReactNode {
  if (rows.length === 0) return <Nothing />;
  const head = columns.map((column, index) => (
    <Th key={column} className={index > 0 ? "text-right" : "w-full"}>
      {column}
    </Th>
  ));
  return (
    <Table label={label} head={head}>
      {rows.map(({ name, note, figures }, row) => (
        <Tr key={row} className="break-inside-avoid align-top">
          <Td className="min-w-36">
            {name}
            {note && <div className="text-xs text-muted">{note}</div>}
          </Td>
          {figures.map((figure, column) => (
            <Td key={column} className="text-right whitespace-nowrap tabular-nums">
              {figure}
            </Td>
          ))}
        </Tr>
      ))}
    </Table>
  );
}
