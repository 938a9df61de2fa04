"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { ApiError } from "@/components/api/api-error";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { Field, Input } from "@/components/ui/field";
import { formText } from "@/components/ui/form-text";
import { ErrorNote } from "@/components/ui/states";
import { Doorway } from "./doorway";
import { OidcButton } from "./oidc-button";
import { useSetup, useSignIn } from "./session";

/** `expired` is the email of the person whose session has just ended. */
export function SignInScreen({ expired }: { expired?: string }): ReactNode {
  const t = useTranslations("session");
  const signIn = useSignIn();
  const setup = useSetup().data;
  const oidc = setup?.oidc && <OidcButton name={setup.oidc} inNewTab={expired !== undefined} />;
  if (setup?.needed) {
    return (
      <Doorway title={t("noAdmin")} description={t("useLink")}>
        {oidc}
      </Doorway>
    );
  }

  return (
    <Doorway title={t("signIn")} description={t(expired ? "expired" : "welcome")}>
      <form
        method="post"
        className="flex flex-col gap-4"
        onSubmit={(event) => {
          event.preventDefault();
          const form = event.currentTarget;
          signIn.mutate({ email: formText(form, "email"), password: formText(form, "password") });
        }}
      >
        <Field label={t("email")}>
          <Input name="email" type="email" autoComplete="username" defaultValue={expired} required autoFocus />
        </Field>
        <Field label={t("password")}>
          <Input name="password" type="password" autoComplete="current-password" required />
        </Field>
        <SignInError error={signIn.error} />
        <Button type="submit" variant="primary" busy={signIn.isPending}>
          {t("signIn")}
        </Button>
      </form>
      {oidc}
    </Doorway>
  );
}

function SignInError({ error }: { error: unknown }): ReactNode {
  const t = useTranslations("session");
  const status = error instanceof ApiError ? error.status : null;
  if (status !== 401 && status !== 429) return <ErrorNote error={error} />;
  return <Callout tone="bad" role="alert" title={t(status === 401 ? "wrong" : "tooMany")} />;
}
