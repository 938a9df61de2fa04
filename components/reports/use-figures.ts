import { useTranslations } from "use-intl";
import { formatDuration } from "@/components/ui/format-time";
import { useRegionalLocale } from "@/components/ui/time";
import { WAIT_BOUNDS } from "@/lib/contract/report";

interface Figures {
  count: (count: number) => string;
  share: (part: number, whole: number) => string;
  /** A class of the time to a decision, from the bound before it to its own. */
  wait: (withinSeconds: number | null) => string;
  /** A day or a month. */
  span: (span: string) => string;
}

export function useFigures(): Figures {
  const t = useTranslations("reports");
  const locale = useRegionalLocale();
  const duration = (seconds: number): string => formatDuration(seconds * 1000, locale);
  return {
    count: (count) => count.toLocaleString(locale),
    share(part, whole) {
      if (whole === 0) return "–";
      // "100%" and "0%" are kept for all and none.
      const share = part === 0 || part === whole ? part / whole : Math.min(0.999, Math.max(0.001, part / whole));
      return share.toLocaleString(locale, {
        style: "percent",
        maximumFractionDigits: share < 0.01 || share > 0.99 ? 1 : 0,
      });
    },
    wait(seconds) {
      const below = WAIT_BOUNDS.findLast((bound) => bound < (seconds ?? Infinity));
      if (seconds === null) return t("over", { time: duration(below ?? 0) });
      return below === undefined
        ? t("within", { time: duration(seconds) })
        : `${duration(below)} – ${duration(seconds)}`;
    },
    span(span) {
      const parts = span.length > "2030-01".length ? { day: "numeric" as const } : { year: "numeric" as const };
      return new Date(span).toLocaleDateString(locale, { ...parts, month: "short", timeZone: "UTC" });
    },
  };
}
