"use client";

import { CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import { createStore, useStore } from "./store";

const SHOWN_MS = 5_000;
const current = createStore<{ message: ReactNode } | null>(null);

/** Confirms what the server has stored. An error belongs beside its action instead, where it stays. */
export function toast(message: ReactNode): void {
  const shown = { message };
  current.set(shown);
  setTimeout(() => current.get() === shown && current.set(null), SHOWN_MS);
}

export function Toaster(): ReactNode {
  const shown = useStore(current);
  return (
    <div role="status" className="pointer-events-none fixed inset-x-3 top-1.5 z-50 flex justify-center">
      {shown && (
        <p className="flex max-w-lg items-center gap-2 rounded-lg border bg-raised px-3 py-1.5 shadow-pop">
          <CircleCheck aria-hidden className="size-4 shrink-0 text-good" />
          <span className="min-w-0 wrap-anywhere">{shown.message}</span>
        </p>
      )}
    </div>
  );
}
