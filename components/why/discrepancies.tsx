"use client";

import Link from "next/link";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Callout } from "@/components/ui/callout";
import type { Discrepancy } from "@/lib/contract/discrepancy";

export function Discrepancies({ discrepancies }: { discrepancies: Discrepancy[] }): ReactNode {
  const t = useTranslations("why.discrepancies");
  if (discrepancies.length === 0) return null;
  const wordingOf = (each: Discrepancy): string => {
    if (each.kind === "row") return t("row", { columns: each.columns.join(", ") });
    if (each.kind === "record") return t("record", { entry: String(each.entry) });
    return each.kind === "missing" ? t("missing") : t(each.kind, { version: each.version });
  };
  return (
    <Callout tone="bad" role="alert" title={t("title")}>
      <ul className="mb-1 list-disc pl-4">
        {discrepancies.map(wordingOf).map((text) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
      {t("shown")}{" "}
      <Link href="/ledger" prefetch={false} className="link print:hidden">
        {t("verify")}
      </Link>
    </Callout>
  );
}
