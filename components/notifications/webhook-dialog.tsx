"use client";

import { useMutation } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/api";
import { faultAt } from "@/components/api/api-error";
import { Checkbox, Field, Input, Select } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/dialog";
import { formText } from "@/components/ui/form-text";
import { SecretDialog } from "@/components/ui/secret-dialog";
import {
  DEFAULT_EVENTS,
  webhookEventSchema,
  webhookFormatSchema,
  type CreatedWebhook,
  type NewWebhook,
  type WebhookEvent,
  type WebhookFormat,
} from "@/lib/contract/notification";
import { useEventName } from "./channels";
import { ReachFields, reachIn } from "./reach-fields";

export function WebhookDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTranslations("notifications");
  const eventName = useEventName();
  const [format, setFormat] = useState<WebhookFormat>("standard");
  const create = useMutation({
    mutationFn: (body: NewWebhook) => api<CreatedWebhook>("/webhooks", { body }),
    onSuccess: ({ secret }) => secret ?? onClose(),
    // The reply holds the secret, so it leaves the cache with the dialog.
    gcTime: 0,
  });
  function submit(form: HTMLFormElement): void {
    const events = new FormData(form).getAll("events") as WebhookEvent[];
    create.mutate({ url: formText(form, "url").trim(), format, events, ...reachIn(form) });
  }

  if (create.data?.secret) {
    const texts = { title: t("copyNow"), description: t("shownOnce"), label: t("secret"), done: t("done") };
    return <SecretDialog {...texts} secret={create.data.secret} onClose={onClose} />;
  }
  return (
    <FormDialog title={t("addWebhook")} action={t("addWebhook")} mutation={create} onSubmit={submit} onClose={onClose}>
      <Field label={t("address")} error={faultAt(create.error, "/url")}>
        <Input name="url" type="url" placeholder="https://" autoComplete="off" required />
      </Field>
      <Field label={t("format")}>
        <Select value={format} onChange={(event) => setFormat(event.target.value as WebhookFormat)}>
          {webhookFormatSchema.options.map((each) => (
            <option key={each} value={each}>
              {t(`formats.${each}`)}
            </option>
          ))}
        </Select>
      </Field>
      <fieldset key={format} className="flex flex-wrap gap-x-4 gap-y-1">
        <legend className="mb-1 font-medium">{t("events")}</legend>
        {webhookEventSchema.options.map((event) => (
          <Checkbox
            key={event}
            name="events"
            value={event}
            label={eventName(event)}
            defaultChecked={DEFAULT_EVENTS[format].includes(event)}
          />
        ))}
      </fieldset>
      <ReachFields error={create.error} />
    </FormDialog>
  );
}
