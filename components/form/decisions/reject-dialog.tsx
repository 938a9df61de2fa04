"use client";

import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useId, useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { useMe } from "@/components/session/session";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { FormDialog } from "@/components/ui/dialog";
import { Field, Input } from "@/components/ui/field";
import { SafeText } from "@/components/ui/safe-text";
import { useErrorText } from "@/components/ui/states";
import { Time } from "@/components/ui/time";
import type { Execution } from "@/lib/contract/execution";
import type { QueueItem } from "@/lib/contract/queue";
import { noteOf, useRemark } from "../answers/unsent";
import { showStored } from "../queries";
import { endExecution } from "./lost-replies";

/** Enough to tell a case from another of the same tool. */
interface Named extends Pick<QueueItem, "id" | "agent" | "user" | "createdAt" | "action"> {
  name: string;
}

interface RejectDialogProps {
  cases: readonly Named[];
  /** They were ticked in the queue, so the open case need not be among them. */
  isSelection?: boolean;
  onRejected?: (execution: Execution) => void;
  /** Called with the number rejected, once none is left that failed. */
  onClose: (rejected?: number) => void;
}

const COMMON_REASONS = ["notAsked", "wrongValue", "notAllowed"] as const;

/** Rejects each case with a call of its own. Those that fail are named, and stay for another try. */
export function RejectDialog({ cases, isSelection, onRejected, onClose }: RejectDialogProps): ReactNode {
  const t = useTranslations("form.reject");
  const client = useQueryClient();
  const wordError = useErrorText();
  const hintId = useId();
  const me = useMe();
  const [key] = useState(cases.map(({ id }) => id).join());
  const [reason = "", setReason] = useRemark(key, "reason");
  const [total] = useState(cases.length);
  const [left, setLeft] = useState<readonly (Named & { error?: unknown })[]>(cases);

  const reject = useMutation({
    async mutationFn(given: string) {
      const failed = [];
      for (const each of left) {
        try {
          const execution = await endExecution(each.id, "reject", { reason: given, comment: noteOf(each.id) }, me.name);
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
        isSelection ? t("title", { count: total }) : <SafeText text={t("titleOne", { name: left[0]?.name ?? "" })} />
      }
      action={t("action", { count: left.length })}
      mutation={reject}
      onSubmit={() => reject.mutate(reason)}
      onClose={() => onClose()}
    >
      <ul className="-mt-2 divide-y rounded-lg border">
        {left.map((each) => (
          <CaseLine key={each.id} {...each} />
        ))}
      </ul>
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

const LONGEST_REQUEST = 200;

function CaseLine({ id, name, agent, user, createdAt, action }: Named): ReactNode {
  const t = useTranslations("form");
  const note = noteOf(id);
  return (
    <li className="flex flex-col px-3 py-1.5">
      <SafeText text={name} className="font-medium" />
      {typeof action === "string" && <SafeText text={`“${action.slice(0, LONGEST_REQUEST)}”`} className="text-soft" />}
      <span className="text-xs text-muted">
        <SafeText text={user === null ? t("by", { agent }) : t("byFor", { agent, user })} /> · <Time at={createdAt} />
      </span>
      {note && <SafeText text={t("reject.withNote", { note })} className="text-xs text-muted" />}
    </li>
  );
}
