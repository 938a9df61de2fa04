"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Field, Input } from "@/components/ui/field";
import { PASSWORD_LENGTH } from "@/lib/contract/access";

/** Its control is named "password". */
export function NewPasswordField({ label, error }: { label: string; error?: string }): ReactNode {
  const t = useTranslations("session");
  return (
    <Field label={label} hint={t("passwordHint", { min: PASSWORD_LENGTH.min })} error={error}>
      <Input name="password" type="password" autoComplete="new-password" minLength={PASSWORD_LENGTH.min} required />
    </Field>
  );
}
