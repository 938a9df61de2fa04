"use client";

import { useMutation, useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { useMe } from "@/components/session/session";
import { FormDialog } from "@/components/ui/dialog";
import { Field, Input, Select } from "@/components/ui/field";
import { formText } from "@/components/ui/form-text";
import { useRemark } from "../answers/unsent";
import { useCase } from "../case-context";
import { showStored } from "../queries";
import { endExecution } from "./lost-replies";

/** Closes a call that was claimed and never reported on. */
export function OutcomeDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTranslations("form.outcome");
  const client = useQueryClient();
  const { form, onStored } = useCase();
  const me = useMe();
  const [proof = "", setProof] = useRemark(form.execution.id, "proof");
  const report = useMutation({
    mutationFn: (body: object) => endExecution(form.execution.id, "outcome", body, me.name),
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
      onSubmit={(fields) => report.mutate({ status: formText(fields, "status"), result: proof.trim() || undefined })}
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
        <Input value={proof} onChange={(event) => setProof(event.target.value)} autoComplete="off" />
      </Field>
    </FormDialog>
  );
}
