"use client";

import { useMutation } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/api";
import { faultAt } from "@/components/api/api-error";
import { FormDialog } from "@/components/ui/dialog";
import { Field, Input, Select } from "@/components/ui/field";
import { formText } from "@/components/ui/form-text";
import { mailSecuritySchema, type MailServer, type MailSettings } from "@/lib/contract/notification";

function settingsIn(form: HTMLFormElement): MailSettings {
  return {
    host: formText(form, "host").trim(),
    port: Number(formText(form, "port")),
    security: formText(form, "security") as MailSettings["security"],
    from: formText(form, "from"),
    username: formText(form, "username").trim() || undefined,
    password: formText(form, "password") || undefined,
  };
}

export function MailDialog({ server, onClose }: { server?: MailServer; onClose: () => void }): ReactNode {
  const t = useTranslations("notifications");
  const ui = useTranslations("ui");
  // The fields keep what they opened with, whatever the page fetches meanwhile.
  const [base] = useState(server?.version ?? "none");
  const save = useMutation({
    mutationFn: (body: MailSettings) => api("/mail", { method: "PUT", body, query: { base } }),
    onSuccess: onClose,
    gcTime: 0,
  });
  const fault = (field: keyof MailSettings): string | undefined => faultAt(save.error, `/${field}`);
  return (
    <FormDialog
      title={t("mailServer")}
      description={t("mailDetail")}
      action={ui("save")}
      mutation={save}
      onSubmit={(form) => save.mutate(settingsIn(form))}
      onClose={onClose}
    >
      <div className="flex gap-3">
        <Field label={t("host")} error={fault("host")} className="flex-1">
          <Input name="host" defaultValue={server?.host} autoComplete="off" required />
        </Field>
        <Field label={t("port")} error={fault("port")} className="w-24">
          <Input name="port" type="number" min={1} max={65_535} defaultValue={server?.port ?? 587} required />
        </Field>
      </div>
      <Field label={t("security")}>
        <Select name="security" defaultValue={server?.security}>
          {mailSecuritySchema.options.map((each) => (
            <option key={each} value={each}>
              {t(`securities.${each}`)}
            </option>
          ))}
        </Select>
      </Field>
      <Field label={t("from")} error={fault("from")}>
        <Input name="from" type="email" defaultValue={server?.from} autoComplete="off" required />
      </Field>
      <Field label={t("username")} error={fault("username")}>
        <Input name="username" defaultValue={server?.username} autoComplete="off" />
      </Field>
      <Field label={t("password")} hint={t(server?.username ? "passwordAgain" : "loginHint")} error={fault("password")}>
        <Input name="password" type="password" autoComplete="new-password" />
      </Field>
    </FormDialog>
  );
}
