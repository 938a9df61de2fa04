"use client";

import { SearchX, Upload, Wrench } from "lucide-react";
import { parseAsString, parseAsStringLiteral, useQueryStates } from "nuqs";
import { useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { useMe } from "@/components/session/session";
import { Button } from "@/components/ui/button";
import { Field, Input, Select } from "@/components/ui/field";
import { Page, PageHeader } from "@/components/ui/page";
import { EmptyState, ErrorNote, QueryState } from "@/components/ui/states";
import type { Provider, ToolSummary } from "@/lib/contract/catalogue";
import { ImportDialog } from "./import-dialog";
import { Proposals } from "./proposals";
import { ProviderTools } from "./provider-tools";
import { useProposals, useProviders } from "./queries";

const KINDS = {
  all: () => true,
  writes: ({ read }) => read === "no" || read === "sometimes",
  reads: ({ read }) => read !== "no",
  gaps: ({ gaps }) => gaps > 0,
} satisfies Record<string, (tool: ToolSummary) => boolean>;
const KIND_NAMES = Object.keys(KINDS) as (keyof typeof KINDS)[];

const FILTERS = { q: parseAsString.withDefault(""), show: parseAsStringLiteral(KIND_NAMES).withDefault("all") };

export function CatalogueScreen(): ReactNode {
  const t = useTranslations("catalogue");
  const providers = useProviders();
  const proposals = useProposals();
  const [importing, setImporting] = useState(false);
  const importButton = useMe().role === "admin" && (
    <Button variant="primary" icon={Upload} onClick={() => setImporting(true)}>
      {t("import.title")}
    </Button>
  );
  return (
    <Page>
      <PageHeader title={t("title")} description={t("description")} actions={importButton} />
      {!providers.error && <ErrorNote error={proposals.error} />}
      <Proposals proposals={proposals.data ?? []} />
      <QueryState query={providers}>
        {(items) =>
          items.length === 0 ? (
            <EmptyState icon={Wrench} title={t("none")} description={t("noneDetail")} />
          ) : (
            <Tools providers={items} />
          )
        }
      </QueryState>
      {importing && (
        <ImportDialog providers={providers.data?.map(({ name }) => name) ?? []} onClose={() => setImporting(false)} />
      )}
    </Page>
  );
}

function Tools({ providers }: { providers: Provider[] }): ReactNode {
  const t = useTranslations("catalogue");
  const [{ q, show }, setFilters] = useQueryStates(FILTERS);
  const words = q.toLowerCase().split(/\s+/);
  const matching = providers
    .map((provider) => {
      const holdsWords = ({ name, summary }: ToolSummary): boolean =>
        words.every((word) => `${provider.name}/${name} ${summary}`.toLowerCase().includes(word));
      return { provider, shown: provider.tools.filter(KINDS[show]).filter(holdsWords) };
    })
    .filter(({ shown }) => shown.length > 0);
  return (
    <>
      <div role="search" className="flex flex-wrap gap-2">
        <Field hideLabel label={t("search")} className="flex-1 basis-80">
          <Input
            type="search"
            placeholder={t("search")}
            value={q}
            onChange={(event) => void setFilters({ q: event.target.value })}
          />
        </Field>
        <Field hideLabel label={t("show.label")}>
          <Select value={show} onChange={(event) => void setFilters({ show: event.target.value as typeof show })}>
            {KIND_NAMES.map((kind) => (
              <option key={kind} value={kind}>
                {t(`show.${kind}`)}
              </option>
            ))}
          </Select>
        </Field>
      </div>
      {matching.length === 0 && <EmptyState icon={SearchX} title={t("noMatch")} />}
      {matching.map((each) => (
        <ProviderTools key={each.provider.name} {...each} folded={matching.length > 1} />
      ))}
    </>
  );
}
