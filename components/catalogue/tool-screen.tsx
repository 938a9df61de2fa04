"use client";

import Link from "next/link";
import { useParams } from "next/navigation";
import { parseAsInteger, useQueryState } from "nuqs";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Badge } from "@/components/ui/badge";
import { Callout } from "@/components/ui/callout";
import { Page, PageHeader, Section } from "@/components/ui/page";
import { SafeText } from "@/components/ui/safe-text";
import { QueryState } from "@/components/ui/states";
import { Table, Td, Th, Tr } from "@/components/ui/table";
import { Time } from "@/components/ui/time";
import type { ToolDetail } from "@/lib/contract/catalogue";
import { BackLink } from "./back-link";
import { ChangeList, Definition } from "./changes";
import { GAP_KINDS, GapPlaces } from "./gaps-screen";
import { toolHref, useTool } from "./queries";
import { Checklist, Row } from "./tool-checklist";

export function ToolScreen(): ReactNode {
  const t = useTranslations("catalogue.tool");
  const { provider, tool } = useParams<{ provider: string; tool: string }>();
  const name = decodeURIComponent(tool);
  const [version] = useQueryState("version", parseAsInteger);
  const query = useTool(provider, name, version);
  return (
    <Page>
      <BackLink />
      <PageHeader title={name} description={query.data && t("byline", { provider, version: query.data.version })} />
      <QueryState query={query}>{(detail) => <Tool detail={detail} />}</QueryState>
    </Page>
  );
}

function Tool({ detail }: { detail: ToolDetail }): ReactNode {
  const t = useTranslations("catalogue.tool");
  const { checklist, definition, previous, changes, version, versions } = detail;
  const inForce = versions.find(({ retiredAt }) => retiredAt === null);
  return (
    <>
      {inForce?.version !== version && (
        <Callout tone="warn" title={inForce ? t("older", { version: inForce.version }) : t("removed")} />
      )}
      {checklist.description && <SafeText text={checklist.description} className="-mt-2 block max-w-3xl text-soft" />}
      <Checklist checklist={checklist} />
      <Gaps gaps={detail.gaps} />
      {previous && (
        <Section title={t("changesSince", { version: version - 1 })}>
          <ChangeList changes={changes} />
          <Definition before={previous} after={definition} />
        </Section>
      )}
      <Versions detail={detail} />
      <details>
        <summary className="mb-2 cursor-pointer py-0.5 font-medium">{t("definition")}</summary>
        <Definition before={null} after={definition} />
      </details>
    </>
  );
}

function Gaps({ gaps }: Pick<ToolDetail, "gaps">): ReactNode {
  const t = useTranslations("catalogue.gaps");
  if (gaps.length === 0) return null;
  return (
    <Section title={t("ofTool")}>
      <dl className="divide-y rounded-lg border">
        {GAP_KINDS.filter((kind) => gaps.some((gap) => gap.kind === kind)).map((kind) => (
          <Row key={kind} name={t(`${kind}.title`)}>
            <GapPlaces gaps={gaps.filter((gap) => gap.kind === kind)} />
            <span className="w-full text-muted">{t(`${kind}.detail`)}</span>
          </Row>
        ))}
      </dl>
    </Section>
  );
}

function Versions({ detail: { provider, definition, version: shown, versions } }: { detail: ToolDetail }): ReactNode {
  const t = useTranslations("catalogue.tool");
  const head = (["version", "acceptedBy", "from", "until"] as const).map((key) => <Th key={key}>{t(key)}</Th>);
  return (
    <Section title={t("versions")}>
      <Table label={t("versions")} head={head}>
        {versions.map(({ version, acceptedBy, acceptedAt, retiredAt }) => (
          <Tr key={version} className="whitespace-nowrap text-soft">
            <Td>
              <Link
                href={`${toolHref(provider, definition.name)}?version=${version}`}
                prefetch={false}
                aria-current={version === shown ? "page" : undefined}
                className={version === shown ? "font-medium text-ink" : "link"}
              >
                {t("numbered", { version })}
              </Link>
            </Td>
            <Td>{acceptedBy}</Td>
            <Td>
              <Time at={acceptedAt} />
            </Td>
            <Td>{retiredAt ? <Time at={retiredAt} /> : <Badge tone="good">{t("inForce")}</Badge>}</Td>
          </Tr>
        ))}
      </Table>
    </Section>
  );
}
