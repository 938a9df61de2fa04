"use client";

import { useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { hasCode } from "@/components/api/api-error";
import { Callout } from "@/components/ui/callout";
import { FormDialog } from "@/components/ui/dialog";
import { Field, Select } from "@/components/ui/field";
import { QueryState } from "@/components/ui/states";
import { toast } from "@/components/ui/toast";
import type { Rules } from "@/lib/contract/rules";
import { LineDiff } from "./line-diff";
import { ProblemList, type Problem } from "./problems";
import { useSaveRules, useTrial } from "./queries";
import { TrialResult } from "./trial";

const LIMITS = [200, 1000, 2000] as const;

interface SaveDialogProps {
  title: string;
  source: string;
  inForce: Rules;
  /** The version that the author started from. */
  base: number;
  warnings?: readonly Problem[];
  onSaved: () => void;
  onClose: () => void;
}

/** Every save, a roll-back too, first shows its difference and its trial. */
export function SaveDialog({
  title,
  source,
  inForce,
  base,
  warnings = [],
  onSaved,
  onClose,
}: SaveDialogProps): ReactNode {
  const t = useTranslations("rules");
  const [limit, setLimit] = useState<number>(LIMITS[0]);
  const save = useSaveRules();
  // While it is being saved, the version in force becomes this very text.
  const [shown, setShown] = useState(inForce);
  if (inForce !== shown && !save.isPending && !save.isSuccess) setShown(inForce);
  const trial = useTrial(source, shown.version, limit);
  const overtaken = shown.version !== base;

  function submit(): void {
    const onSuccess = ({ version }: Rules): void => {
      toast(t("saved", { version }));
      onSaved();
    };
    save.mutate({ source, base: shown.version }, { onSuccess });
  }

  return (
    <FormDialog
      wide
      title={title}
      description={t("inForceAtOnce")}
      action={t(overtaken ? "replace" : "saveAs", { version: shown.version + (overtaken ? 0 : 1) })}
      danger={overtaken}
      mutation={{ isPending: save.isPending, error: overtaken && hasCode(save.error, "stale") ? null : save.error }}
      onSubmit={submit}
      onClose={onClose}
    >
      {overtaken && (
        <Callout tone="bad" role="alert" title={t("overtaken", { version: shown.version, by: shown.savedBy ?? "" })}>
          {t("overtakenSaving")}
        </Callout>
      )}
      <section className="flex flex-col gap-2">
        <div className="flex flex-wrap items-center justify-between gap-2">
          <h3 className="font-semibold">{t("trial.title")}</h3>
          <Field hideLabel label={t("trial.limit")}>
            <Select value={limit} onChange={(event) => setLimit(Number(event.target.value))}>
              {LIMITS.map((count) => (
                <option key={count} value={count}>
                  {t("trial.newest", { count })}
                </option>
              ))}
            </Select>
          </Field>
        </div>
        <div aria-live="polite">
          <QueryState query={trial}>{(result) => <TrialResult trial={result} />}</QueryState>
        </div>
      </section>
      <section className="flex flex-col gap-2">
        <h3 className="font-semibold">{t("differenceFrom", { version: shown.version })}</h3>
        <LineDiff before={shown.source} after={source} label={t("difference")} />
        <ProblemList problems={warnings} />
      </section>
    </FormDialog>
  );
}
