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
    // Clear of the navigation at the top, and of a case's buttons: beside those, or on a phone above them.
    <div
      role="status"
      className="pointer-events-none fixed inset-x-3 bottom-32 z-50 flex justify-center md:right-auto md:bottom-12 md:max-w-66"
    >
      {shown && (
        <p className="flex items-center gap-2 rounded-lg border bg-raised px-3 py-1.5 shadow-pop">
          <CircleCheck aria-hidden className="size-4 shrink-0 text-good" />
          <span className="min-w-0 wrap-anywhere">{shown.message}</span>
        </p>
      )}
    </div>
  );
}
