import type { ReactNode } from "react";

/** Labelled rows, as on a form. */
export function Facts({ children }: { children: ReactNode }): ReactNode {
  return <dl className="grid gap-x-4 gap-y-1.5 sm:grid-cols-[8.5rem_minmax(0,1fr)]">{children}</dl>;
}

export function Fact({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <>
      <dt className="text-muted max-sm:-mb-1.5 max-sm:text-xs">{label}</dt>
      <dd className="min-w-0">{children}</dd>
    </>
  );
}
