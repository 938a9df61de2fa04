"use client";

import { parseAsInteger, useQueryState } from "nuqs";
import { useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { useMe } from "@/components/session/session";
import { Callout } from "@/components/ui/callout";
import { Page, PageHeader } from "@/components/ui/page";
import { QueryState } from "@/components/ui/states";
import type { NewRule } from "@/lib/contract/add-rules";
import type { Rules } from "@/lib/contract/rules";
import { DocumentPanel } from "./document-panel";
import { setDraft, useDraft, withPlainLineEnds } from "./draft";
import type { Target } from "./editor";
import { Reference, Starters } from "./guide";
import { useRules } from "./queries";
import { PLACEHOLDER, withRules } from "./starters";
import { SuggestDialog } from "./suggest-dialog";
import { VersionDialog, Versions } from "./versions";

export function RulesScreen(): ReactNode {
  const t = useTranslations("rules");
  const rules = useRules();
  return (
    <Page wide>
      <PageHeader title={t("title")} description={t("description")} />
      {rules.data?.damaged && <Callout tone="bad" role="alert" title={t("damaged", { version: rules.data.version })} />}
      <QueryState query={rules}>{(inForce) => <Workspace inForce={inForce} />}</QueryState>
    </Page>
  );
}

function Workspace({ inForce }: { inForce: Rules }): ReactNode {
  const isAdmin = useMe().role === "admin";
  const draft = useDraft() ?? { source: inForce.source, base: inForce };
  const [target, setTarget] = useState<Target | null>(null);
  const [suggesting, setSuggesting] = useState(false);
  const [version, setVersion] = useQueryState("version", parseAsInteger);

  /** The name to fill in is selected, so typing replaces it. */
  function add(rules: NewRule[]): void {
    const { source, at } = withRules(withPlainLineEnds(draft.source), rules);
    const name = PLACEHOLDER.exec(source.slice(at));
    const from = at + (name?.index ?? 0);
    setDraft({ ...draft, source });
    setTarget({ from, to: from + (name?.[0].length ?? 0) });
  }

  return (
    <div className="grid items-start gap-x-8 gap-y-8 lg:grid-cols-[minmax(0,1fr)_18rem] lg:grid-rows-[auto_1fr]">
      <DocumentPanel inForce={inForce} draft={draft} readOnly={!isAdmin} target={target} onTarget={setTarget} />
      <div className="flex flex-col gap-5 lg:row-span-2">
        {isAdmin && <Starters onAdd={add} onSuggest={() => setSuggesting(true)} />}
        <Reference open={!isAdmin} />
      </div>
      <Versions inForce={inForce} onOpen={(number) => void setVersion(number)} />
      {suggesting && <SuggestDialog onAdd={add} onClose={() => setSuggesting(false)} />}
      {version !== null && <VersionDialog version={version} inForce={inForce} onClose={() => void setVersion(null)} />}
    </div>
  );
}
