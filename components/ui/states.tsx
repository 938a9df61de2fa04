"use client";

import { CircleAlert, LoaderCircle, Lock, SearchX, WifiOff, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { ApiError, hasCode } from "@/components/api/api-error";
import { plainName } from "@/components/values/plain-name";
import type { Fault } from "@/lib/contract/errors";
import { Button } from "./button";
import { Callout } from "./callout";

export function LoadingState(): ReactNode {
  const t = useTranslations("ui");
  return (
    <div role="status" data-loading className="flex flex-1 items-center justify-center gap-2 py-16 text-muted">
      <LoaderCircle aria-hidden className="size-4 motion-safe:animate-spin" />
      {t("loading")}
    </div>
  );
}

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  description?: ReactNode;
  /** What to do next. */
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, description, children }: EmptyStateProps): ReactNode {
  return (
    <div className="flex flex-1 flex-col items-center justify-center px-6 py-14 text-center">
      <div className="mb-3 grid size-10 place-items-center rounded-xl border bg-canvas text-muted">
        <Icon aria-hidden className="size-5" />
      </div>
      <p className="text-base font-medium">{title}</p>
      {description && <p className="mt-1 max-w-sm wrap-anywhere text-muted">{description}</p>}
      {children && <div className="mt-4 flex flex-wrap justify-center gap-2">{children}</div>}
    </div>
  );
}

const WORDED_CODES = [
  "offline",
  "unauthenticated",
  "forbidden",
  "not_found",
  "rate_limited",
  "erased",
  "stale",
] as const;

/** The server points at a field for a program; a person gets its name. */
function wordFault({ pointer, detail }: Fault): string {
  const field = pointer.split("/").findLast((key) => /\D/.test(key));
  const sentence = detail.replace(/\.?$/, ".");
  return field === undefined ? sentence : `${plainName(field)}: ${sentence}`;
}

function isAboutFields(error: unknown): error is ApiError {
  return hasCode(error, "invalid_request", "conflict") && error.faults.length > 0;
}

/** A heading in the reader's language, and the server's own account of the cause. */
export function useErrorText(): (error: unknown) => { title: string; detail: string } {
  const t = useTranslations("ui.error");
  return (error) => {
    const code = WORDED_CODES.find((worded) => hasCode(error, worded));
    if (code === "offline") return { title: t(code), detail: t("offlineDetail") };
    if (isAboutFields(error)) return { title: t("refused"), detail: error.faults.map(wordFault).join(" ") };
    const refused = error instanceof ApiError && error.status < 500;
    return { title: t(code ?? (refused ? "refused" : "failed")), detail: error instanceof Error ? error.message : "" };
  };
}

const ERROR_ICONS: Record<string, LucideIcon> = { offline: WifiOff, forbidden: Lock, not_found: SearchX };

/** In place of what could not be loaded. */
export function ErrorState({ error, onRetry }: { error: unknown; onRetry?: () => void }): ReactNode {
  const t = useTranslations("ui");
  const { title, detail } = useErrorText()(error);
  const icon = (error instanceof ApiError && ERROR_ICONS[error.code]) || CircleAlert;
  return (
    <div role="alert" className="flex flex-1">
      <EmptyState icon={icon} title={title} description={detail}>
        {onRetry && <Button onClick={onRetry}>{t("retry")}</Button>}
      </EmptyState>
    </div>
  );
}

/** Beside the action that failed. Renders nothing without an error. */
export function ErrorNote({ error }: { error: unknown }): ReactNode {
  const t = useTranslations("ui.error");
  const wordError = useErrorText();
  if (!error) return null;
  const { title, detail } = wordError(error);
  return (
    <Callout tone="bad" role="alert" title={title}>
      {isAboutFields(error) ? (
        // What a field of the same form already says is not said twice.
        <>
          <span className="in-[form:has([aria-invalid=true])]:hidden">{detail}</span>
          <span className="hidden in-[form:has([aria-invalid=true])]:inline">{t("seeFields")}</span>
        </>
      ) : (
        detail
      )}
    </Callout>
  );
}

interface QueryStateProps<Data> {
  query: { data: Data | undefined; error: unknown; refetch: () => unknown };
  children: (data: Data) => ReactNode;
}

/** A query's loading and error states. Data that was loaded stays on the screen when a refresh fails. */
export function QueryState<Data>({ query, children }: QueryStateProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (query.error) return <ErrorState error={query.error} onRetry={() => void query.refetch()} />;
  return <LoadingState />;
}
