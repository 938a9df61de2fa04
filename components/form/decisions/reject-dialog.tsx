"use client";

import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useId, useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/api";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { FormDialog } from "@/components/ui/dialog";
import { Field, Input } from "@/components/ui/field";
import { SafeText } from "@/components/ui/safe-text";
import { useErrorText } from "@/components/ui/states";
import type { Execution } from "@/lib/contract/execution";
import { executionPath, showStored } from "../queries";

interface Named {
  id: string;
  name: string;
}

interface RejectDialogProps {
  cases: readonly Named[];
  onRejected?: (execution: Execution) => void;
  /** Called with the number rejected, once none is left that failed. */
  onClose: (rejected?: number) => void;
}

const COMMON_REASONS = ["notAsked", "wrongValue", "notAllowed"] as const;

/** Rejects each case with a call of its own. Those that fail are named, and stay for another try. */
export function RejectDialog({ cases, onRejected, onClose }: RejectDialogProps): ReactNode {
  const t = useTranslations("form.reject");
  const client = useQueryClient();
  const wordError = useErrorText();
  const hintId = useId();
  const [reason, setReason] = useState("");
  const [total] = useState(cases.length);
  const [left, setLeft] = useState<readonly (Named & { error?: unknown })[]>(cases);

  const reject = useMutation({
    async mutationFn(given: string) {
      const failed = [];
      for (const each of left) {
        try {
          const execution = await api<Execution>(`${executionPath(each.id)}/reject`, { body: { reason: given } });
          await showStored(client, execution);
          onRejected?.(execution);
        } catch (error) {
          failed.push({ ...each, error });
        }
      }
      return failed;
    },
    onSuccess: (failed) => (failed.length === 0 ? onClose(total) : setLeft(failed)),
  });

  const failures = left.filter((each) => each.error !== undefined);
  return (
    <FormDialog
      danger
      title={
        total === 1 ? <SafeText text={t("titleOne", { name: left[0]?.name ?? "" })} /> : t("title", { count: total })
      }
      description={total > 1 && <SafeText text={left.map(({ name }) => name).join(", ")} />}
      action={t("action", { count: left.length })}
      mutation={reject}
      onSubmit={() => reject.mutate(reason)}
      onClose={() => onClose()}
    >
      <Field label={t("reason")} hint={t("hint")}>
        <Input
          value={reason}
          onChange={(event) => setReason(event.target.value)}
          required
          pattern=".*\S.*"
          autoComplete="off"
        />
      </Field>
      <div role="group" aria-labelledby={hintId} className="-mt-1 flex flex-wrap gap-1.5">
        <span id={hintId} className="basis-full text-xs text-muted">
          {t("common")}
        </span>
        {COMMON_REASONS.map((common) => (
          <Button
            key={common}
            size="sm"
            disabled={reject.isPending}
            onClick={() => {
              setReason(t(common));
              reject.mutate(t(common));
            }}
          >
            {t(common)}
          </Button>
        ))}
      </div>
      {failures.length > 0 && (
        <Callout
          tone="bad"
          role="alert"
          title={t("failed", { failed: failures.length, done: total - failures.length })}
        >
          <ul>
            {failures.map(({ id, name, error }) => (
              <li key={id}>
                <SafeText text={name} className="font-medium" />: {wordError(error).detail}
              </li>
            ))}
          </ul>
        </Callout>
      )}
    </FormDialog>
  );
}
