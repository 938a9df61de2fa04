"use client";

import type { ReactNode } from "react";
import { timeZoneSchema } from "@/lib/contract/submission";
import { Select } from "./field";

export function readersTimeZone(): string {
  return new Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/** False for what someone mistyped in an address, which the server then refuses by name. */
export function isTimeZone(timeZone: string): boolean {
  return timeZoneSchema.safeParse(timeZone).success;
}

/** The reader's own and UTC come first. */
export function TimeZoneSelect({ value, onChange }: { value: string; onChange: (zone: string) => void }): ReactNode {
  const zones = new Set([readersTimeZone(), "UTC", ...Intl.supportedValuesOf("timeZone"), value]);
  return (
    <Select value={value} onChange={({ target }) => onChange(target.value)}>
      {[...zones].map((zone) => (
        <option key={zone} value={zone}>
          {zone.replaceAll("_", " ")}
        </option>
      ))}
    </Select>
  );
}
