"use client";

import { clsx } from "clsx";
import { useId, useMemo, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { compareRecords } from "@/components/records/compare-records";
import { textOf } from "@/components/records/describe-record";
import type { Peer } from "@/components/records/peers";
import { escapeInvisible } from "@/components/ui/invisible";
import { SafeText } from "@/components/ui/safe-text";
import { Table, Th, Tr } from "@/components/ui/table";
import { plainName } from "@/components/values/plain-name";
import { useWording } from "@/components/wording/use-wording";
import type { Json } from "@/lib/contract/json";
import { fieldOf, useCase } from "../case-context";

interface ComparisonProps {
  slot: string;
  rows: readonly Peer[];
  /** With this, one of them can be picked. */
  picking?: { picked: Json; onPick: (value: Json) => void };
}

const CELL = "px-2 py-1 align-top";

/** The candidates side by side. A column is a field in which they differ, and marks each difference from the slot's own. */
export function Comparison({ slot, rows, picking }: ComparisonProps): ReactNode {
  const t = useTranslations("form.records");
  const { form } = useCase();
  const group = useId();
  const name = useWording().leaf(slot, fieldOf(form, slot));
  const { differing, shared } = useMemo(() => compareRecords(rows), [rows]);
  const ownRow = rows.findIndex(({ isOwn }) => isOwn);
  const isGrouped = rows.some((peer) => peer.group !== undefined);

  return (
    <div className="flex min-w-0 flex-col gap-1 text-xs">
      <Table
        label={escapeInvisible(t("comparison", { name }))}
        head={[name, ...(isGrouped ? [t("group")] : []), ...differing.map(({ label }) => plainName(label))].map(
          (label, index) => (
            <Th key={index} className="px-2! py-1! align-bottom whitespace-normal!">
              <bdi>{escapeInvisible(label)}</bdi>
            </Th>
          ),
        )}
      >
        {rows.map(({ value, group: number }, row) => (
          <Tr key={row} className={clsx(picking ? "has-checked:bg-accent-wash" : row === ownRow && "bg-accent-wash")}>
            <th scope="row" className={`${CELL} font-normal`}>
              <label className={clsx("flex items-start gap-1.5", picking && "min-h-6 cursor-pointer")}>
                {picking && (
                  <input
                    type="radio"
                    name={group}
                    checked={picking.picked === value && rows.findIndex((each) => each.value === value) === row}
                    onChange={() => picking.onPick(value)}
                    className="mt-0.5 size-3.5 shrink-0 accent-accent-solid"
                  />
                )}
                <span>
                  <SafeText text={textOf(value)} className="block w-max max-w-48 font-mono" />
                  {row === ownRow && <span className="font-medium text-accent">{t("inCall")}</span>}
                </span>
              </label>
            </th>
            {isGrouped && (
              <td className={clsx(CELL, number === rows[ownRow]?.group && "font-medium text-accent")}>{number}</td>
            )}
            {differing.every(({ texts }) => texts[row] === "") && differing.length > 0 ? (
              <td colSpan={differing.length} className={`${CELL} text-muted`}>
                {t("unseen")}
              </td>
            ) : (
              differing.map(({ texts }, column) => {
                const text = (
                  <bdi className="block w-max max-w-52 wrap-anywhere">{escapeInvisible(texts[row] ?? "")}</bdi>
                );
                const isSame = texts[row] === texts[ownRow];
                return (
                  <td key={column} className={clsx(CELL, isSame && row !== ownRow && "text-muted")}>
                    {isSame || !texts[row] ? text : <mark className="inline-block px-0.5 font-medium">{text}</mark>}
                  </td>
                );
              })
            )}
          </Tr>
        ))}
      </Table>
      {differing.length > 0 && <p className="text-muted">{t("marked")}</p>}
      {shared.length > 0 && (
        <SafeText
          text={t("shared", {
            fields: shared.map(({ label, texts }) => `${label} ${texts.find(Boolean)}`).join(" · "),
          })}
          className="text-muted"
        />
      )}
    </div>
  );
}
