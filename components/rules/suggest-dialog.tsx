"use client";

import { useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { Dialog } from "@/components/ui/dialog";
import { SafeText } from "@/components/ui/safe-text";
import { QueryState } from "@/components/ui/states";
import { linesOf, type NewRule } from "@/lib/contract/add-rules";
import type { Suggestion, Suggestions } from "@/lib/contract/suggestion";
import { useSuggestions } from "./queries";

interface SuggestDialogProps {
  onAdd: (rules: NewRule[]) => void;
  onClose: () => void;
}

export function SuggestDialog(props: SuggestDialogProps): ReactNode {
  const t = useTranslations("rules.suggest");
  return (
    <Dialog wide title={t("title")} description={t("description")} onClose={props.onClose}>
      <QueryState query={useSuggestions()}>
        {(suggestions) => <Choice suggestions={suggestions} {...props} />}
      </QueryState>
    </Dialog>
  );
}

function Choice({ suggestions, onAdd, onClose }: SuggestDialogProps & { suggestions: Suggestions }): ReactNode {
  const t = useTranslations("rules.suggest");
  const ui = useTranslations("ui");
  const { items, ...counts } = suggestions;
  const [declined, setDeclined] = useState<Suggestion[]>([]);
  const chosen = items.filter((item) => !declined.includes(item));
  if (items.length === 0) return <Callout>{t("none")}</Callout>;

  function add(): void {
    onClose();
    onAdd(chosen.map(({ rule, comment }) => ({ fields: rule, comment })));
  }

  return (
    <div className="flex flex-col gap-3">
      <Callout tone="accent">{counts.calls === 0 ? t("fromTools") : t("summary", counts)}</Callout>
      <ul className="divide-y rounded-lg border">
        {items.map((item) => (
          <li key={String(item.rule.id)}>
            <label className="flex cursor-pointer gap-3 px-3 py-2.5">
              <input
                type="checkbox"
                className="mt-0.5 size-4 shrink-0 accent-accent"
                checked={chosen.includes(item)}
                onChange={({ target }) =>
                  setDeclined(target.checked ? declined.filter((other) => other !== item) : [...declined, item])
                }
              />
              <Suggested item={item} isMeasured={counts.calls > 0} />
            </label>
          </li>
        ))}
      </ul>
      <div className="sticky -bottom-5 -my-2 flex flex-wrap justify-end gap-2 bg-raised py-3">
        <Button onClick={onClose}>{ui("cancel")}</Button>
        <Button variant="primary" disabled={chosen.length === 0} onClick={add}>
          {t("add", { count: chosen.length })}
        </Button>
      </div>
    </div>
  );
}

function Suggested({ item, isMeasured }: { item: Suggestion; isMeasured: boolean }): ReactNode {
  const t = useTranslations("rules.suggest");
  const { kind, details, rule, clears, holds } = item;
  return (
    <span className="flex min-w-0 flex-col items-start gap-1.5">
      <SafeText text={t(`kinds.${kind}`, details)} />
      <SafeText text={linesOf(rule).join("\n")} className="font-mono text-xs text-soft" />
      <span className="flex flex-wrap gap-1.5 empty:hidden">
        {clears > 0 && <Badge tone="warn">{t("clears", { count: clears })}</Badge>}
        {holds > 0 && <Badge tone="accent">{t("holds", { count: holds })}</Badge>}
        {isMeasured && clears + holds === 0 && <Badge>{t("same")}</Badge>}
      </span>
    </span>
  );
}
