"use client";

import { createContext, use, type ReactNode } from "react";

/** How many calls wait for this person. A tab in the background shows it. */
export const WaitingCount = createContext(0);

/** React moves this into the document's head. A screen renders exactly one. */
export function DocumentTitle({ title }: { title: string }): ReactNode {
  const waiting = use(WaitingCount);
  return <title>{`${waiting > 0 ? `(${waiting}) ` : ""}${title} · Paraaf`}</title>;
}
