"use client";

import { useMutation } from "@tanstack/react-query";
import Link from "next/link";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/api";
import { faultAt } from "@/components/api/api-error";
import { Button, buttonClass } from "@/components/ui/button";
import { Field, Input } from "@/components/ui/field";
import { formText } from "@/components/ui/form-text";
import { ErrorNote, QueryState } from "@/components/ui/states";
import type { FirstAdmin } from "@/lib/contract/access";
import { Doorway } from "./doorway";
import { NewPasswordField } from "./new-password-field";
import { signIn, useSetup } from "./session";

export function SetupScreen(): ReactNode {
  return <QueryState query={useSetup()}>{({ needed }) => (needed ? <FirstAdminForm /> : <SetupDone />)}</QueryState>;
}

function SetupDone(): ReactNode {
  const t = useTranslations("session");
  return (
    <Doorway title={t("setupDone")} description={t("setupDoneDetail")}>
      <Link href="/" className={buttonClass({ variant: "primary" })}>
        {t("signIn")}
      </Link>
    </Doorway>
  );
}

function FirstAdminForm(): ReactNode {
  const t = useTranslations("session");
  const create = useMutation({
    mutationFn: async (admin: FirstAdmin) => {
      await api("/setup", { body: admin });
      await signIn(admin);
    },
    onSuccess: () => location.replace("/"),
  });
  // The token is in the fragment, which a browser never sends and a proxy never logs.
  const token = location.hash.slice(1);
  if (token === "") return <Doorway title={t("noAdmin")} description={t("useLink")} />;

  return (
    <Doorway title={t("setup")} description={t("setupDetail")}>
      <form
        className="flex flex-col gap-4"
        onSubmit={(event) => {
          event.preventDefault();
          const form = event.currentTarget;
          const name = formText(form, "name").trim() || undefined;
          create.mutate({ token, name, email: formText(form, "email"), password: formText(form, "password") });
        }}
      >
        <Field label={t("email")} error={faultAt(create.error, "/email")}>
          <Input name="email" type="email" autoComplete="username" required autoFocus />
        </Field>
        <Field label={t("name")} error={faultAt(create.error, "/name")}>
          <Input name="name" autoComplete="name" />
        </Field>
        <NewPasswordField label={t("password")} error={faultAt(create.error, "/password")} />
        <ErrorNote error={create.error} />
        <Button type="submit" variant="primary" busy={create.isPending || create.isSuccess}>
          {t("createAdmin")}
        </Button>
      </form>
    </Doorway>
  );
}
