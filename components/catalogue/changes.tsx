"use client";

import { Dot, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { LineDiff } from "@/components/rules/line-diff";
import { SafeText } from "@/components/ui/safe-text";
import { loosens, type Proposal, type ToolChange } from "@/lib/contract/catalogue";
import type { ToolDefinition } from "@/lib/contract/tool";

/** A name, pointer or label in a provider's own spelling. */
export function Code({ text }: { text: string }): ReactNode {
  return <SafeText text={text} className="rounded bg-sunken box-decoration-clone px-1 font-mono text-xs text-ink" />;
}

/** What a definition changes in the checklist. What loosens it is marked. */
export function ChangeList({ changes }: { changes: readonly ToolChange[] }): ReactNode {
  const t = useTranslations("catalogue");
  if (changes.length === 0) return null;
  return (
    <ul className="flex flex-col gap-0.5">
      {changes.map((change, index) => (
        <li key={index} className={`flex gap-1.5 ${loosens(change) ? "text-bad" : "text-soft"}`}>
          {loosens(change) ? (
            <TriangleAlert role="img" aria-label={t("loosens")} className="mt-0.75 size-3.5 shrink-0" />
          ) : (
            <Dot aria-hidden className="mt-0.75 size-3.5 shrink-0" />
          )}
          <span className="min-w-0">
            {t(`change.${change.kind}`)} {change.text !== undefined && <Code text={change.text} />}
            {change.text !== undefined && change.pointer !== undefined && ` ${t("at")} `}
            {change.pointer !== undefined && <Code text={change.pointer} />}
          </span>
        </li>
      ))}
    </ul>
  );
}

function written(definition: ToolDefinition): string {
  return JSON.stringify(definition, null, 2);
}

/** Against an earlier definition, or else whole. */
export function Definition({ before, after }: { before: ToolDefinition | null; after: ToolDefinition }): ReactNode {
  const t = useTranslations("catalogue");
  return before ? (
    <LineDiff before={written(before)} after={written(after)} label={t("difference")} />
  ) : (
    <SafeText text={written(after)} className="block rounded-lg border bg-canvas p-3 font-mono text-xs leading-5" />
  );
}

interface ToolDifferenceProps {
  tool: Pick<Proposal, "name" | "inForce" | "definition" | "changes">;
  isOnly?: boolean;
}

/**
 * A raised limit or a wider choice is no change to the checklist, so a tool in force always shows its difference.
 * Of many, only the new ones are folded.
 */
export function ToolDifference({ tool, isOnly }: ToolDifferenceProps): ReactNode {
  const { name, inForce, definition, changes } = tool;
  return (
    <details open={isOnly || inForce !== null}>
      <summary className="cursor-pointer py-0.5 font-mono font-medium">
        <SafeText text={name} />
      </summary>
      <div className="mt-1.5 flex flex-col gap-2">
        <ChangeList changes={changes} />
        <Definition before={inForce} after={definition} />
      </div>
    </details>
  );
}
