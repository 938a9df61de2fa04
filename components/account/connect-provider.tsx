"use client";

import { useMutation } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { authApi } from "@/components/api/api";
import { faultAt } from "@/components/api/api-error";
import { returnedRefusal } from "@/components/session/returned-refusal";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { FormDialog } from "@/components/ui/dialog";
import { Field, Input } from "@/components/ui/field";
import { formText } from "@/components/ui/form-text";
import { Section } from "@/components/ui/page";

/** `name` is the OIDC provider's. */
export function ConnectProvider({ name, email }: { name: string; email: string }): ReactNode {
  const t = useTranslations();
  const [isAsking, setAsking] = useState(false);
  const start = useMutation({
    mutationFn: (currentPassword: string) => authApi<{ url: string }>("/connect/oidc", { currentPassword }),
    onSuccess: ({ url }) => location.assign(url),
    gcTime: 0,
  });
  const refusal = returnedRefusal();
  const title = t("account.connect", { name });
  return (
    <Section title={name} description={t("account.connectDetail", { name, email })}>
      {refusal && <Callout tone="bad" role="alert" title={t(`session.refused.${refusal}`, { name })} />}
      <Button className="self-start" onClick={() => setAsking(true)}>
        {title}
      </Button>
      {isAsking && (
        <FormDialog
          title={title}
          action={title}
          mutation={start}
          onSubmit={(form) => start.mutate(formText(form, "password"))}
          onClose={() => setAsking(false)}
        >
          <Field
            label={t("account.yourPassword")}
            error={faultAt(start.error, "/currentPassword") && t("account.wrong")}
          >
            <Input name="password" type="password" autoComplete="current-password" required />
          </Field>
        </FormDialog>
      )}
    </Section>
  );
}
