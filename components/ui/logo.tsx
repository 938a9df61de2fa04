import type { ReactNode } from "react";

/** With `compact`, a phone shows the mark alone. */
export function Logo({ compact }: { compact?: boolean }): ReactNode {
  return (
    <span className="flex items-center gap-2 text-base font-semibold tracking-tight">
      <span aria-hidden className="size-5.5 bg-[url(/icon.svg)] bg-contain" />
      <span className={compact ? "max-sm:sr-only" : undefined}>Paraaf</span>
    </span>
  );
}
