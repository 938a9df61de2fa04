import { useLocale, useTranslations } from "use-intl";
import { useRegionalLocale } from "@/components/ui/time";
import type { Source } from "@/lib/contract/slot";

interface Phrases {
  /** "a, b and c". */
  list: (items: readonly string[]) => string;
  sources: (sources: readonly Source[]) => string;
  /** To the second, since an auditor asks how long a decision took. */
  moment: (at: string) => string;
}

export function usePhrases(): Phrases {
  const t = useTranslations("why.sources");
  const locale = useRegionalLocale();
  const lists = new Intl.ListFormat(useLocale());
  return {
    list: (items) => lists.format(items),
    sources: (sources) => lists.format(sources.map((source) => t(source))),
    moment: (at) => new Date(at).toLocaleString(locale, { dateStyle: "medium", timeStyle: "long" }),
  };
}
