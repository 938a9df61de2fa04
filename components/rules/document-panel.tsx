"use client";

import { Lock } from "lucide-react";
import dynamic from "next/dynamic";
import { useMemo, useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { ErrorNote, LoadingState } from "@/components/ui/states";
import type { Rules } from "@/lib/contract/rules";
import { DiscardDialog } from "./discard-dialog";
import { rebased, setDraft, type Draft } from "./draft";
import type { Target } from "./editor";
import { ProblemList, useProblems } from "./problems";
import { useCheck } from "./queries";
import { SaveDialog } from "./save-dialog";

const Editor = dynamic(async () => (await import("./editor")).Editor, { ssr: false, loading: () => <LoadingState /> });

interface DocumentPanelProps {
  inForce: Rules;
  draft: Draft;
  readOnly: boolean;
  target: Target | null;
  onTarget: (target: Target) => void;
}

export function DocumentPanel({ inForce, draft, readOnly, target, onTarget }: DocumentPanelProps): ReactNode {
  const t = useTranslations("rules");
  const { source, base } = draft;
  const { data: check, error, isPlaceholderData: isBehind } = useCheck(source);
  const problems = useProblems(source, check);
  const [saving, setSaving] = useState(false);
  const [discarding, setDiscarding] = useState(false);
  const isEdited = source !== base.source;
  const fault = isBehind ? undefined : problems.find(({ severity }) => severity === "error");

  function startSaving(): void {
    if (fault) onTarget({ problem: fault });
    else if (isEdited) setSaving(true);
  }
  function saved(): void {
    setSaving(false);
    setDraft(null);
  }

  const faults = check?.faults.length ?? 0;
  const counts = { faults, rules: check?.rules.length ?? 0, warnings: problems.length - faults };
  return (
    <div className="flex min-w-0 flex-col gap-3">
      {!saving && base.version !== inForce.version && <Overtaken draft={draft} inForce={inForce} />}
      <div className="overflow-hidden rounded-lg border outline-accent has-[.cm-focused]:outline-2">
        <div className="flex min-h-12 flex-wrap items-center gap-2 border-b bg-canvas px-3 py-2">
          <h2 className="font-medium">{t("versions.numbered", { version: base.version })}</h2>
          <Badge tone={isEdited ? "warn" : "good"}>{t(isEdited ? "unsaved" : "versions.inForce")}</Badge>
          <span role="status" className={`flex-1 whitespace-nowrap ${faults > 0 ? "text-bad" : "text-muted"}`}>
            {check && t(faults > 0 ? "faulty" : "valid", counts)}
          </span>
          {readOnly && <Badge icon={Lock}>{t("readOnly")}</Badge>}
          <span className="flex gap-2 empty:hidden">
            {isEdited && (
              <Button variant="ghost" onClick={() => setDiscarding(true)}>
                {t("discard")}
              </Button>
            )}
            {!readOnly && (
              <Button variant="primary" disabled={!isEdited} aria-keyshortcuts="Control+S Meta+S" onClick={startSaving}>
                {t("tryAndSave")}
              </Button>
            )}
          </span>
        </div>
        <Editor
          label={t("document")}
          source={source}
          problems={isBehind ? null : problems}
          target={target}
          readOnly={readOnly}
          onChange={(edited) => setDraft({ source: edited, base })}
          onSave={startSaving}
        />
      </div>
      <ProblemList problems={problems} onPick={(problem) => onTarget({ problem })} />
      <ErrorNote error={error} />
      {discarding && <DiscardDialog draft={draft} onClose={() => setDiscarding(false)} />}
      {saving && (
        <SaveDialog
          title={t("saveTitle")}
          source={source}
          inForce={inForce}
          base={base.version}
          warnings={problems}
          onSaved={saved}
          onClose={() => setSaving(false)}
        />
      )}
    </div>
  );
}

function Overtaken({ draft, inForce }: { draft: Draft; inForce: Rules }): ReactNode {
  const t = useTranslations("rules");
  const merged = useMemo(() => rebased(draft, inForce), [draft, inForce]);
  return (
    <Callout tone="warn" role="status" title={t("overtaken", { version: inForce.version, by: inForce.savedBy ?? "" })}>
      {merged ? (
        <Button size="sm" onClick={() => setDraft(merged)}>
          {t("merge", { version: inForce.version })}
        </Button>
      ) : (
        t("cannotMerge")
      )}
    </Callout>
  );
}
