"use client";

import type { ReactNode } from "react";
import { useLocale } from "use-intl";
import { formatInstant, formatRelative } from "./format-time";
import { createStore, useStore } from "./store";

const TICK_MS = 5_000;
const clock = createStore(Date.now());
if (typeof window !== "undefined") setInterval(() => clock.set(Date.now()), TICK_MS);

/** The time in milliseconds, from one timer that all components share. */
export function useClock(): number {
  return useStore(clock);
}

/** The console's language in the browser's regional form, such as "en-GB", for numbers and dates. */
export function useRegionalLocale(): string {
  const language = useLocale();
  const preferred = typeof window === "undefined" ? [] : navigator.languages;
  return preferred.find((tag) => new RegExp(`^${language}-[A-Z]{2}$`).test(tag)) ?? language;
}

interface TimeProps {
  /** An ISO instant. */
  at: string;
  className?: string;
}

/** Without `timeZone`, in the reader's. */
export function Time({ at, className, timeZone }: TimeProps & { timeZone?: string }): ReactNode {
  return (
    <time dateTime={at} title={at} className={className}>
      {formatInstant(at, useRegionalLocale(), timeZone)}
    </time>
  );
}

export function RelativeTime({ at, className }: TimeProps): ReactNode {
  const locale = useRegionalLocale();
  return (
    <time dateTime={at} title={formatInstant(at, locale)} className={className}>
      {formatRelative(Date.parse(at) - useClock(), locale)}
    </time>
  );
}
