"use client";

import { useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Callout } from "@/components/ui/callout";
import { SafeText } from "@/components/ui/safe-text";
import { loosens, type ChangedTool, type ToolChange } from "@/lib/contract/catalogue";
import { ChangeList } from "./changes";

const NAMED = 10;

export function Names({ tools }: { tools: readonly { name: string }[] }): ReactNode {
  const t = useTranslations("catalogue.loosened");
  const [all, setAll] = useState(false);
  const names = tools.slice(0, all ? undefined : NAMED).map(({ name }) => name);
  return (
    <>
      <SafeText text={names.join(", ")} className="font-mono text-xs leading-5" />
      {names.length < tools.length && (
        <button type="button" className="link ml-1.5" onClick={() => setAll(true)}>
          {t("more", { count: tools.length - names.length })}
        </button>
      )}
    </>
  );
}

/** Of many definitions at once, all that needs a look before they take effect. */
export function Loosened({ added, changed }: Record<"added" | "changed", ChangedTool[]>): ReactNode {
  const t = useTranslations("catalogue.loosened");
  const addedWith = (kind: ToolChange["kind"]): typeof added =>
    added.filter(({ changes }) => changes.some((change) => change.kind === kind));
  const looser = changed.filter(({ changes }) => changes.some(loosens));
  const notes = { reads: addedWith("read_only_added"), shared: addedWith("name_shared") };
  return (
    <>
      {looser.length > 0 && (
        <Callout tone="bad" title={t("looser", { count: looser.length })}>
          {looser.map(({ name, changes }) => (
            <div key={name} className="mt-1">
              <SafeText text={name} className="font-mono text-xs font-medium text-ink" />
              <ChangeList changes={changes.filter(loosens)} />
            </div>
          ))}
        </Callout>
      )}
      {(["shared", "reads"] as const).map(
        (note) =>
          notes[note].length > 0 && (
            <Callout key={note} tone="warn" title={t(note, { count: notes[note].length })}>
              <Names tools={notes[note]} />
            </Callout>
          ),
      )}
    </>
  );
}
