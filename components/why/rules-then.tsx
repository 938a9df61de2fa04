"use client";

import Link from "next/link";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Section } from "@/components/ui/page";
import { SafeText } from "@/components/ui/safe-text";
import type { Explanation, RulesInForce } from "@/lib/contract/explanation";
import { usePhrases } from "./use-phrases";

function Version({ rules, isOnly }: { rules: RulesInForce; isOnly: boolean }): ReactNode {
  const t = useTranslations("why.rules");
  const { moment, list } = usePhrases();
  const { version, savedAt, savedBy, judgements, applied } = rules;
  const sentences = [
    savedAt === null ? t("noneSaved") : t("version", { version, by: savedBy ?? "", at: moment(savedAt) }),
    !isOnly && t("judgements", { count: judgements.length, numbers: list(judgements.map(String)) }),
    savedAt !== null && t("applied", { count: applied.length }),
  ];
  return (
    <div className="flex flex-col gap-2">
      <SafeText text={sentences.filter(Boolean).join(" ")} className="block break-after-avoid" />
      <div className="grid gap-2 empty:hidden sm:grid-cols-2">
        {applied.map(({ id, line, text }) => (
          <figure key={id} data-rule={id} className="min-w-0 break-inside-avoid rounded-lg border bg-canvas px-3 py-2">
            <figcaption className="float-right ml-2 text-xs text-muted">{t("line", { line })}</figcaption>
            <SafeText text={text} className="block font-mono text-xs" />
          </figure>
        ))}
      </div>
      {savedAt !== null && (
        <Link href={`/rules?version=${version}`} prefetch={false} className="link self-start leading-6 print:hidden">
          {t("whole", { version })}
        </Link>
      )}
    </div>
  );
}

export function RulesThen({ rules }: Pick<Explanation, "rules">): ReactNode {
  const t = useTranslations("why.rules");
  return (
    <Section title={t("title")}>
      {rules.map((each) => (
        <Version key={each.version} rules={each} isOnly={rules.length === 1} />
      ))}
    </Section>
  );
}
