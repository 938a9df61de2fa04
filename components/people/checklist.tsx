"use client";

import type { ReactNode } from "react";
import { Checkbox } from "@/components/ui/field";

/** Only the boxes that were touched. One that was not stays as the server has it, whoever has changed it meanwhile. */
export type Ticks = ReadonlyMap<string, boolean>;

export function tickedAs(ticks: Ticks, isTicked: boolean): string[] {
  return [...ticks].filter(([, tick]) => tick === isTicked).map(([value]) => value);
}

interface ChecklistProps {
  options: { value: string; label: ReactNode; stored: boolean }[];
  ticks: Ticks;
  onChange: (ticks: Ticks) => void;
}

export function Checklist({ options, ticks, onChange }: ChecklistProps): ReactNode {
  function toggle(value: string, stored: boolean): void {
    const next = new Map(ticks);
    if (ticks.get(value) === !stored) next.delete(value);
    else next.set(value, !stored);
    onChange(next);
  }
  return (
    <div className="-m-1 flex max-h-56 flex-col gap-1 overflow-y-auto p-1 wrap-anywhere">
      {options.map(({ value, label, stored }) => (
        <Checkbox
          key={value}
          className="shrink-0"
          label={label}
          checked={ticks.get(value) ?? stored}
          onChange={() => toggle(value, stored)}
        />
      ))}
    </div>
  );
}
