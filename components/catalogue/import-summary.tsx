"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Callout } from "@/components/ui/callout";
import { SafeText } from "@/components/ui/safe-text";
import type { ImportPreview } from "@/lib/contract/catalogue";
import { ToolDifference } from "./changes";
import { Loosened, Names } from "./loosened";

export function ImportSummary({ preview }: { preview: ImportPreview }): ReactNode {
  const t = useTranslations("catalogue.import");
  const { added, changed, removed, invalid, morePages } = preview;
  const open = removed.reduce((sum, tool) => sum + tool.open, 0);
  return (
    <>
      <dl className="grid grid-cols-2 gap-2 sm:grid-cols-4">
        {(["added", "changed", "unchanged", "removed"] as const).map((kind) => (
          <div key={kind} className="rounded-lg border px-3 py-2">
            <dt className="text-xs text-muted">{t(kind)}</dt>
            <dd className="text-xl font-semibold tabular-nums">{preview[kind].length}</dd>
          </div>
        ))}
      </dl>
      {morePages && <Callout tone="warn" title={t("morePages")} />}
      {removed.length > 0 && (
        <Callout tone="bad" title={t("removes", { count: removed.length })}>
          <p>{t("removesDetail", { open })}</p>
          <Names tools={removed} />
        </Callout>
      )}
      {invalid.length > 0 && (
        <Callout tone="warn" title={t("invalid", { count: invalid.length })}>
          {invalid.map(({ name, detail }, index) => (
            <p key={index}>
              <Names tools={[{ name }]} />: <SafeText text={detail} />
            </p>
          ))}
        </Callout>
      )}
      <Loosened added={added} changed={changed} />
      {changed.map((tool) => (
        <ToolDifference key={tool.name} tool={tool} />
      ))}
    </>
  );
}
