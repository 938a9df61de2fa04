"use client";

import { useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/api";
import { faultAt } from "@/components/api/api-error";
import { NewPasswordField } from "@/components/session/new-password-field";
import { FormDialog } from "@/components/ui/dialog";
import { Checkbox, Field, Input, Select } from "@/components/ui/field";
import { formText } from "@/components/ui/form-text";
import { personRoleSchema, type Person, type PersonRole } from "@/lib/contract/access";
import { changePerson, usePeopleMutation } from "./queries";

/** Adds a person, or changes the given one. */
export function PersonDialog({ person, onClose }: { person?: Person; onClose: () => void }): ReactNode {
  const t = useTranslations();
  const [role, setRole] = useState(person?.role ?? "operator");
  const save = usePeopleMutation((form: HTMLFormElement) => {
    const name = formText(form, "name").trim() || undefined;
    const shared = {
      name,
      role,
      groups: formText(form, "groups")
        .split(/[\s,]+/)
        .filter(Boolean),
    };
    if (person) return changePerson(person.id, { ...shared, disabled: formText(form, "disabled") !== "" });
    return api("/people", {
      body: { ...shared, email: formText(form, "email"), password: formText(form, "password") },
    });
  }, onClose);

  return (
    <FormDialog
      title={person?.email ?? t("people.add")}
      action={t(person ? "ui.save" : "people.add")}
      mutation={save}
      onSubmit={save.mutate}
      onClose={onClose}
    >
      {!person && (
        <Field label={t("session.email")} error={faultAt(save.error, "/email")}>
          <Input name="email" type="email" autoComplete="off" required />
        </Field>
      )}
      <Field label={t("session.name")} error={faultAt(save.error, "/name")}>
        <Input name="name" autoComplete="off" defaultValue={person?.name} />
      </Field>
      {!person && <NewPasswordField label={t("session.password")} error={faultAt(save.error, "/password")} />}
      <Field label={t("people.role")} hint={t(`people.roles.${role}`)}>
        <Select value={role} onChange={(event) => setRole(event.target.value as PersonRole)}>
          {personRoleSchema.options.map((each) => (
            <option key={each} value={each}>
              {t(`ui.role.${each}`)}
            </option>
          ))}
        </Select>
      </Field>
      <Field label={t("people.groups")} hint={t("people.groupsHint")} error={faultAt(save.error, "/groups")}>
        <Input name="groups" autoComplete="off" defaultValue={person?.groups.join(", ")} />
      </Field>
      {person && <Checkbox name="disabled" label={t("people.disable")} defaultChecked={person.disabled} />}
    </FormDialog>
  );
}
