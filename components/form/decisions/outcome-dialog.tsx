"use client";

import { useMutation, useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/api";
import { FormDialog } from "@/components/ui/dialog";
import { Field, Input, Select } from "@/components/ui/field";
import { formText } from "@/components/ui/form-text";
import type { Execution } from "@/lib/contract/execution";
import { useCase } from "../case-context";
import { executionPath, showStored } from "../queries";

/** Closes a call that was claimed and never reported on. */
export function OutcomeDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTranslations("form.outcome");
  const client = useQueryClient();
  const { form, onStored } = useCase();
  const report = useMutation({
    mutationFn: (body: object) => api<Execution>(`${executionPath(form.execution.id)}/outcome`, { body }),
    async onSuccess(execution) {
      await showStored(client, execution);
      onStored(execution);
    },
  });
  return (
    <FormDialog
      title={t("title")}
      description={t("description")}
      action={t("action")}
      mutation={report}
      onSubmit={(fields) =>
        report.mutate({ status: formText(fields, "status"), result: formText(fields, "note") || undefined })
      }
      onClose={onClose}
    >
      <Field label={t("status")}>
        <Select name="status" required defaultValue="">
          <option value="" />
          <option value="succeeded">{t("succeeded")}</option>
          <option value="failed">{t("failed")}</option>
        </Select>
      </Field>
      <Field label={t("note")}>
        <Input name="note" autoComplete="off" />
      </Field>
    </FormDialog>
  );
}
