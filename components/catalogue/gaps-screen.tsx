"use client";

import { CircleCheck, Download } from "lucide-react";
import Link from "next/link";
import { useParams } from "next/navigation";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { apiUrl } from "@/components/api/api";
import { buttonClass } from "@/components/ui/button";
import { Page, PageHeader, Section } from "@/components/ui/page";
import { SafeText } from "@/components/ui/safe-text";
import { EmptyState, QueryState } from "@/components/ui/states";
import type { ToolGaps } from "@/lib/contract/catalogue";
import type { Gap } from "@/lib/contract/checklist";
import { BackLink } from "./back-link";
import { Code } from "./changes";
import { providerPath, toolHref, useGaps } from "./queries";

export const GAP_KINDS: readonly Gap["kind"][] = [
  "misspelt_label",
  "no_effects",
  "prose_condition",
  "unnamed_fields",
  "unchecked_pattern",
  "undescribed_field",
];

export function GapsScreen(): ReactNode {
  const t = useTranslations("catalogue.gaps");
  const { provider } = useParams<{ provider: string }>();
  const gaps = useGaps(provider);
  const download = gaps.data && (
    <a download href={apiUrl(`${providerPath(provider)}/gap-report`)} className={buttonClass({ variant: "primary" })}>
      <Download aria-hidden className="size-3.5" />
      {t("download")}
    </a>
  );
  return (
    <Page>
      <BackLink />
      <PageHeader title={t("of", { provider })} description={t("description")} actions={download} />
      <QueryState query={gaps}>
        {(tools) =>
          tools.every((tool) => tool.gaps.length === 0) ? (
            <EmptyState icon={CircleCheck} title={t("none")} />
          ) : (
            GAP_KINDS.map((kind) => <GapsOfKind key={kind} kind={kind} provider={provider} tools={tools} />)
          )
        }
      </QueryState>
    </Page>
  );
}

/** The labels and fields that gaps are about. */
export function GapPlaces({ gaps }: { gaps: readonly Gap[] }): ReactNode {
  const t = useTranslations("catalogue");
  return (
    <span className="flex min-w-0 flex-wrap gap-x-2 gap-y-1 text-muted empty:hidden">
      {gaps
        .filter(({ text, pointer }) => (text ?? pointer) !== undefined)
        .map(({ text, pointer }, index) => (
          <span key={index}>
            {text !== undefined && <Code text={text} />}
            {text !== undefined && pointer !== undefined && ` ${t("at")} `}
            {pointer === "" ? t("gaps.topLevel") : pointer !== undefined && <Code text={pointer} />}
          </span>
        ))}
    </span>
  );
}

function GapsOfKind({ kind, provider, tools }: { kind: Gap["kind"]; provider: string; tools: ToolGaps[] }): ReactNode {
  const t = useTranslations("catalogue.gaps");
  const rows = tools
    .map(({ name, gaps }) => ({ name, gaps: gaps.filter((gap) => gap.kind === kind) }))
    .filter(({ gaps }) => gaps.length > 0);
  if (rows.length === 0) return null;
  const namesOnly = kind === "no_effects";
  return (
    <Section
      title={t(`${kind}.title`)}
      description={t(`${kind}.detail`)}
      actions={<span className="text-muted">{t("share", { count: rows.length, total: tools.length })}</span>}
    >
      <ul className={`rounded-lg border ${namesOnly ? "grid gap-x-4 px-3 py-2 sm:grid-cols-2" : "divide-y"}`}>
        {rows.map(({ name, gaps }) => (
          <li key={name} className={namesOnly ? "py-0.5" : "grid gap-x-4 gap-y-1 px-3 py-2 sm:grid-cols-[18rem_1fr]"}>
            <Link
              href={toolHref(provider, name)}
              prefetch={false}
              className="font-mono text-xs leading-5 hover:underline"
            >
              <SafeText text={name} />
            </Link>
            <GapPlaces gaps={gaps} />
          </li>
        ))}
      </ul>
    </Section>
  );
}
