"use client";

import { Printer } from "lucide-react";
import Link from "next/link";
import { useParams } from "next/navigation";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { executionPath } from "@/components/form/queries";
import { Badge } from "@/components/ui/badge";
import { Button, buttonClass } from "@/components/ui/button";
import { Page, PageHeader, Section } from "@/components/ui/page";
import { SafeText } from "@/components/ui/safe-text";
import { QueryState } from "@/components/ui/states";
import { StatusBadge } from "@/components/ui/status-badge";
import type { Explanation } from "@/lib/contract/explanation";
import { Discrepancies } from "./discrepancies";
import { Drafted } from "./drafted";
import { HoldCard } from "./hold-card";
import { useExplanation } from "./queries";
import { ReplaySection } from "./replay-section";
import { RulesThen } from "./rules-then";
import { Signatures } from "./signatures";
import { Stages, Summary } from "./summary";
import { Timeline } from "./timeline";
import { usePhrases } from "./use-phrases";
import { WhatRan } from "./what-ran";

function Identity({ explanation: { execution, toolVersion } }: { explanation: Explanation }): ReactNode {
  const t = useTranslations("why.identity");
  const { moment } = usePhrases();
  const { id, tool, provider, agent, user, conversation, createdAt } = execution;
  const reference = provider === null ? tool : `${provider}/${tool}`;
  const facts = [
    ["tool", toolVersion === null ? reference : t("toolVersion", { tool: reference, version: toolVersion })],
    ["agent", agent],
    ["user", user],
    ["submitted", moment(createdAt)],
    ["conversation", conversation],
    ["id", id],
  ] as const;
  return (
    <dl className="grid gap-x-6 gap-y-2.5 rounded-lg bg-canvas px-4 py-3 sm:grid-cols-3 print:grid-cols-2 print:p-0">
      {facts.map(([name, text]) => (
        <div key={name} className="min-w-0">
          <dt className="text-xs text-muted">{t(name)}</dt>
          <dd>
            <SafeText text={text ?? "–"} className={name === "id" ? "font-mono text-xs" : undefined} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Account({ explanation }: { explanation: Explanation }): ReactNode {
  const t = useTranslations("why");
  const { execution, finding, stages, holds, approvals, rules, events, discrepancies } = explanation;
  const hasContent = finding !== "erased" && finding !== "damaged";
  const actions = (
    <>
      <StatusBadge status={execution.status} />
      {execution.shadow && <Badge>{t("shadow")}</Badge>}
      <span className="contents print:hidden">
        <Link href={executionPath(execution.id)} prefetch={false} className={buttonClass()}>
          {t("openForm")}
        </Link>
        <Button icon={Printer} onClick={() => print()}>
          {t("print")}
        </Button>
      </span>
    </>
  );
  return (
    <>
      <div className="flex flex-col gap-4">
        <PageHeader
          title={t(execution.shadow && finding === "queued" ? "titles.shadow" : `titles.${finding}`)}
          actions={actions}
        />
        <Discrepancies discrepancies={discrepancies} />
        <Summary explanation={explanation} />
        <Identity explanation={explanation} />
        {stages.length > 0 && <Stages stages={stages} finding={finding} />}
      </div>
      {holds.length > 0 && (
        <Section title={t("holds")}>
          <ol className="flex flex-col gap-2.5">
            {holds.map((hold, index) => (
              <HoldCard key={index} hold={hold} explanation={explanation} />
            ))}
          </ol>
        </Section>
      )}
      <Signatures approvals={approvals} />
      {rules.length > 0 && <RulesThen rules={rules} />}
      {hasContent && <WhatRan execution={execution} />}
      <Drafted explanation={explanation} />
      <Timeline events={events} />
      {hasContent && <ReplaySection execution={execution} />}
    </>
  );
}

export function WhyScreen(): ReactNode {
  const explanation = useExplanation(useParams<{ id: string }>().id);
  return (
    <Page>
      <QueryState query={explanation}>{(data) => <Account explanation={data} />}</QueryState>
    </Page>
  );
}
