"use client";

import { useMutation } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/api";
import { faultAt } from "@/components/api/api-error";
import { FormDialog } from "@/components/ui/dialog";
import { Field, Input, Select } from "@/components/ui/field";
import { formText } from "@/components/ui/form-text";
import { SecretDialog } from "@/components/ui/secret-dialog";
import { keyRoleSchema, type CreatedKey, type Key, type KeyRole, type NewKey } from "@/lib/contract/access";

export function NewKeyDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTranslations("keys");
  const ui = useTranslations("ui");
  const [role, setRole] = useState<KeyRole>("agent");
  // The reply holds the key, so it leaves the cache with the dialog.
  const create = useMutation({ mutationFn: (body: NewKey) => api<CreatedKey>("/keys", { body }), gcTime: 0 });

  if (create.data) {
    const texts = { title: t("copyNow"), description: t("shownOnce"), label: t("key"), done: t("done") };
    return <SecretDialog {...texts} secret={create.data.key} onClose={onClose} />;
  }
  return (
    <FormDialog
      title={t("create")}
      action={t("create")}
      mutation={create}
      onSubmit={(form) => create.mutate({ name: formText(form, "name").trim(), role })}
      onClose={onClose}
    >
      <Field label={t("name")} hint={t("nameHint")} error={faultAt(create.error, "/name")}>
        <Input name="name" autoComplete="off" required />
      </Field>
      <Field label={t("role")} hint={t(`roles.${role}`)}>
        <Select value={role} onChange={(event) => setRole(event.target.value as KeyRole)}>
          {keyRoleSchema.options.map((each) => (
            <option key={each} value={each}>
              {ui(`role.${each}`)}
            </option>
          ))}
        </Select>
      </Field>
    </FormDialog>
  );
}

export function RevokeKeyDialog({ target, onClose }: { target: Key; onClose: () => void }): ReactNode {
  const t = useTranslations("keys");
  const revoke = useMutation({
    mutationFn: () => api(`/keys/${encodeURIComponent(target.id)}`, { method: "DELETE" }),
    onSuccess: onClose,
  });
  return (
    <FormDialog
      danger
      title={t("revokeOf", { name: target.name })}
      description={t("revokeDetail", { hint: target.hint })}
      action={t("revokeKey")}
      mutation={revoke}
      onSubmit={() => revoke.mutate()}
      onClose={onClose}
    />
  );
}
