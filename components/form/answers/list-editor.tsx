"use client";

import { Undo2, X } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { inputsFor } from "@/components/inputs/input-kinds";
import { RowsInput } from "@/components/inputs/value-input";
import { Button } from "@/components/ui/button";
import { escapeInvisible } from "@/components/ui/invisible";
import { SafeText } from "@/components/ui/safe-text";
import { useWording } from "@/components/wording/use-wording";
import type { Json } from "@/lib/contract/json";
import { childPointer } from "@/lib/contract/pointer";
import { shapeOf, useCase } from "../case-context";
import { focusSlot, stepOnEnter } from "../slots/slot-focus";
import { Row } from "../slots/slot-row";
import { AnswerFault } from "./answer-editor";
import { setEntry, useEntry } from "./unsent";

const LONGEST_GLIMPSE = 60;

/** Where a list gains and loses rows. The rows that stay keep their own slots and sources. */
export function ListEditor({ list, rows }: { list: string; rows: readonly Json[] }): ReactNode {
  const t = useTranslations("form");
  const { form } = useCase();
  const { id } = form.execution;
  const entry = useEntry(id, list);
  const label = escapeInvisible(useWording().slot(list, form.fields[list]));
  const shape = shapeOf(form, list);
  const pointers = rows.map((_, index) => childPointer(list, index));
  const isEditing = entry?.kind === "rows";

  function toggle(): void {
    if (isEditing) for (const row of pointers) setEntry(id, row, undefined);
    setEntry(id, list, isEditing ? undefined : { kind: "rows", rows: [] });
    focusSlot(list);
  }

  return (
    <Row id={list} naming="slot">
      <div className="flex items-center justify-between gap-3">
        <p className="py-0.5 text-soft">{t("rows.count", { count: rows.length })}</p>
        <button
          type="button"
          data-key="change"
          onClick={toggle}
          className="min-h-6 cursor-pointer rounded text-xs text-accent hover:underline"
        >
          {t(isEditing ? "cancelChange" : "rows.edit")}
        </button>
      </div>
      {isEditing && (
        <div className="flex flex-col gap-2" onKeyDown={stepOnEnter}>
          <ol className="divide-y rounded-md border">
            {pointers.map((row, index) => (
              <li key={row} className="flex items-center gap-2 py-0.5 pr-0.5 pl-2.5">
                <span className="text-muted tabular-nums">{index + 1}</span>
                <Glimpse row={row} />
                <RemoveRow row={row} />
              </li>
            ))}
          </ol>
          <RowsInput
            label={label}
            name={shape.name}
            schema={inputsFor(shape, [])[0].schema}
            after={rows.length}
            entry={entry}
            onChange={(next) => setEntry(id, list, next)}
          />
        </div>
      )}
      <AnswerFault place={list} />
    </Row>
  );
}

/** Enough of a row's values to tell it from the others. They are shown in full further up. */
function Glimpse({ row }: { row: string }): ReactNode {
  const { slots, id: execution } = useCase().form.execution;
  const isRemoved = useEntry(execution, row)?.kind === "omit";
  return (
    <span className={`flex min-w-0 flex-1 flex-wrap gap-x-3 font-mono text-xs ${isRemoved ? "line-through" : ""}`}>
      {slots
        .filter(({ id }) => `${id}/`.startsWith(`${row}/`))
        .map(({ id, value, draft }) => {
          const shown = value ?? draft ?? "?";
          const text = (typeof shown === "string" ? shown : JSON.stringify(shown)).slice(0, LONGEST_GLIMPSE);
          return <SafeText key={id} text={text} className={value === undefined ? "no-source" : undefined} />;
        })}
    </span>
  );
}

export function RemoveRow({ row }: { row: string }): ReactNode {
  const t = useTranslations("form.rows");
  const { id } = useCase().form.execution;
  const isRemoved = useEntry(id, row)?.kind === "omit";
  const name = useWording().slot(row);
  return (
    <Button
      size="sm"
      variant="ghost"
      icon={isRemoved ? Undo2 : X}
      aria-label={escapeInvisible(t(isRemoved ? "keepOf" : "removeOf", { name }))}
      onClick={() => setEntry(id, row, isRemoved ? undefined : { kind: "omit" })}
    >
      {t(isRemoved ? "keep" : "remove")}
    </Button>
  );
}
