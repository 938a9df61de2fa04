"use client";

import { useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { api, authApi } from "@/components/api/api";
import { faultAt, hasCode } from "@/components/api/api-error";
import { NewPasswordField } from "@/components/session/new-password-field";
import { useMe } from "@/components/session/session";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { Field, Input } from "@/components/ui/field";
import { formText } from "@/components/ui/form-text";
import { PageHeader, Section } from "@/components/ui/page";
import { ErrorNote, QueryState } from "@/components/ui/states";
import { toast } from "@/components/ui/toast";
import type { Account, PasswordChange } from "@/lib/contract/access";
import { ConnectProvider } from "./connect-provider";

export function AccountScreen(): ReactNode {
  const t = useTranslations("account");
  const me = useMe();
  const account = useQuery({ queryKey: ["account"], queryFn: () => api<Account>("/me/account") });
  return (
    <>
      <PageHeader title={t("title")} description={t("signedInAs", { email: me.name })} />
      <QueryState query={account}>
        {({ hasPassword, connectTo }) => (
          <>
            {hasPassword ? <PasswordForm email={me.name} /> : <Callout>{t("noPassword")}</Callout>}
            {hasPassword && connectTo && <ConnectProvider name={connectTo} email={me.name} />}
          </>
        )}
      </QueryState>
    </>
  );
}

function PasswordForm({ email }: { email: string }): ReactNode {
  const t = useTranslations();
  const change = useMutation({ mutationFn: (body: PasswordChange) => authApi("/change-password", body) });
  const isWrong = faultAt(change.error, "/currentPassword") !== undefined;

  function submit(form: HTMLFormElement): void {
    const onSuccess = (): void => {
      form.reset();
      toast(t("account.changed"));
    };
    change.mutate(
      { currentPassword: formText(form, "current"), newPassword: formText(form, "password") },
      { onSuccess },
    );
  }

  return (
    <Section title={t("account.password")} description={t("account.passwordDetail")}>
      <form
        method="post"
        className="flex max-w-sm flex-col gap-4"
        onSubmit={(event) => {
          event.preventDefault();
          submit(event.currentTarget);
        }}
      >
        {/* Tells a password manager whose password this is. */}
        <input hidden readOnly autoComplete="username" value={email} />
        <Field label={t("account.current")} error={isWrong && t("account.wrong")}>
          <Input name="current" type="password" autoComplete="current-password" required />
        </Field>
        <NewPasswordField label={t("account.new")} error={faultAt(change.error, "/newPassword")} />
        {hasCode(change.error, "rate_limited") ? (
          <Callout tone="bad" role="alert" title={t("session.tooMany")} />
        ) : (
          !isWrong && <ErrorNote error={change.error} />
        )}
        <Button type="submit" variant="primary" className="self-start" busy={change.isPending}>
          {t("account.change")}
        </Button>
      </form>
    </Section>
  );
}
