import { useState } from "react";
import { useMe } from "@/components/session/session";
import type { Examples } from "@/lib/contract/access";

/** The command holds a key that is shown once. So it outlasts a reload, but not the tab, and is for its maker alone. */
export function useKeptExamples(): [Examples | null, (examples: Examples | null) => void] {
  const key = `paraaf.examples.${useMe().id}`;
  const [examples, setExamples] = useState(() => JSON.parse(sessionStorage.getItem(key) ?? "null") as Examples | null);
  function keep(next: Examples | null): void {
    sessionStorage.setItem(key, JSON.stringify(next));
    setExamples(next);
  }
  return [examples, keep];
}
