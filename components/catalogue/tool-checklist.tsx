"use client";

import Link from "next/link";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Badge } from "@/components/ui/badge";
import { Section } from "@/components/ui/page";
import { SafeText } from "@/components/ui/safe-text";
import type { ToolChecklist } from "@/lib/contract/checklist";
import { Code } from "./changes";
import { ReadBadge } from "./provider-tools";
import { ToolFields } from "./tool-fields";

export function Row({ name, children }: { name: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="grid gap-x-6 gap-y-1 px-3 py-2.5 sm:grid-cols-[18rem_minmax(0,1fr)]">
      <dt className="font-medium">{name}</dt>
      <dd className="flex flex-wrap items-baseline gap-x-2 gap-y-1 text-soft">{children}</dd>
    </div>
  );
}

export function Checklist({ checklist }: { checklist: ToolChecklist }): ReactNode {
  const t = useTranslations("catalogue.tool");
  const { read, effects, labels, rules, fields, complete } = checklist;
  return (
    <>
      <Section title={t("everyCall")}>
        <dl className="divide-y rounded-lg border">
          <Row name={<ReadBadge read={read} />}>{t(`read.${read}`)}</Row>
          {(read === "no" || effects.length > 0) && (
            <Row name={t("effects")}>
              {effects.length === 0 ? t("noEffects") : effects.map((effect) => <Code key={effect} text={effect} />)}
            </Row>
          )}
          {labels.map(({ slot, label, text, coveredBy }) => (
            <Row key={slot} name={t(`label.${coveredBy ? "covered" : label}`)}>
              <SafeText text={text} />
              <Badge>{coveredBy ? t("rule", { id: coveredBy }) : `[${label}]`}</Badge>
            </Row>
          ))}
          {rules.map(({ id, fields: written }) => (
            <Row
              key={id}
              name={
                <Link href="/rules" prefetch={false} className="link">
                  {t("rule", { id })}
                </Link>
              }
            >
              {Object.entries(written)
                .filter(([key]) => key !== "id" && key !== "tool")
                .map(([key, value]) => (
                  <Code key={key} text={`${key}: ${typeof value === "string" ? value : JSON.stringify(value)}`} />
                ))}
            </Row>
          ))}
        </dl>
      </Section>
      <Section title={t("fields")} description={fields.length === 0 ? t("noFields") : !complete && t("cut")}>
        {fields.length > 0 && <ToolFields fields={fields} />}
      </Section>
    </>
  );
}
