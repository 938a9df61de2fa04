import { clsx } from "clsx";
import type { ReactNode, Ref } from "react";
import { DocumentTitle } from "./document-title";

/** The scrolling column that a screen stands in. The settings layout supplies its own. */
export function Page({
  wide,
  ref,
  children,
}: {
  wide?: boolean;
  ref?: Ref<HTMLDivElement>;
  children: ReactNode;
}): ReactNode {
  return (
    <div ref={ref} className="relative min-h-0 min-w-0 flex-1 overflow-y-auto print:overflow-visible">
      <div className={clsx("mx-auto flex flex-col gap-6 px-4 py-6 sm:px-8 sm:py-8", wide ? "max-w-7xl" : "max-w-5xl")}>
        {children}
      </div>
    </div>
  );
}

interface HeadingProps {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
}

/** The screen's h1, which is also the tab's title. */
export function PageHeader({ title, description, actions }: HeadingProps): ReactNode {
  return (
    <HeadingRow description={description} actions={actions}>
      <DocumentTitle title={title} />
      <h1 className="text-xl font-semibold tracking-tight wrap-anywhere">{title}</h1>
    </HeadingRow>
  );
}

export function Section({ title, children, ...row }: HeadingProps & { children: ReactNode }): ReactNode {
  return (
    <section className="flex min-w-0 flex-col gap-3">
      <HeadingRow {...row}>
        <h2 className="text-base font-semibold">{title}</h2>
      </HeadingRow>
      {children}
    </section>
  );
}

function HeadingRow(props: Omit<HeadingProps, "title"> & { children: ReactNode }): ReactNode {
  return (
    <div className="flex break-inside-avoid break-after-avoid flex-wrap items-start justify-between gap-x-6 gap-y-3">
      <div className="min-w-0 flex-1 basis-64">
        {props.children}
        {props.description && <p className="mt-1 max-w-prose text-muted">{props.description}</p>}
      </div>
      {props.actions && <div className="flex flex-wrap items-center gap-2">{props.actions}</div>}
    </div>
  );
}
