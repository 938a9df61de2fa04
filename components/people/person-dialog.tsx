"use client";

import { useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/api";
import { faultAt } from "@/components/api/api-error";
import { NewPasswordField } from "@/components/session/new-password-field";
import { useSetup } from "@/components/session/session";
import { FormDialog } from "@/components/ui/dialog";
import { Checkbox, Field, Input, Select } from "@/components/ui/field";
import { formText } from "@/components/ui/form-text";
import { QueryState } from "@/components/ui/states";
import { groupNames, personRoleSchema, type Person, type PersonChange, type PersonRole } from "@/lib/contract/access";
import { Checklist, tickedAs, type Ticks } from "./checklist";
import { GroupName } from "./marks";
import { changePerson, useGroups, usePeopleMutation } from "./queries";

/** Adds a person, or changes the given one. */
export function PersonDialog({ person, onClose }: { person?: Person; onClose: () => void }): ReactNode {
  const t = useTranslations();
  const [role, setRole] = useState(person?.role ?? "operator");
  const [ticks, setTicks] = useState<Ticks>(new Map());
  const [usesProvider, setUsesProvider] = useState(false);
  const provider = useSetup().data?.oidc;
  const groups = useGroups();
  const save = usePeopleMutation(async (form: HTMLFormElement) => {
    const name = formText(form, "name").trim() || undefined;
    const [join, leave] = [tickedAs(ticks, true), tickedAs(ticks, false)];
    if (!person) {
      const password = usesProvider ? undefined : formText(form, "password");
      return api("/people", { body: { email: formText(form, "email"), name, password, role, groups: join } });
    }
    // Only what was changed here is sent, so that a page which is out of date undoes nothing.
    const disabled = formText(form, "disabled") !== "";
    const change: PersonChange = {
      ...(name !== undefined && name !== person.name && { name }),
      ...(role !== person.role && { role }),
      ...(disabled !== person.disabled && { disabled }),
      ...(ticks.size > 0 && { join, leave }),
    };
    return Object.keys(change).length > 0 && changePerson(person.id, change);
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
      {!person && provider && (
        <Checkbox
          label={t("people.noPassword", { name: provider })}
          checked={usesProvider}
          onChange={({ target }) => setUsesProvider(target.checked)}
        />
      )}
      {!person && !usesProvider && (
        <NewPasswordField label={t("session.password")} error={faultAt(save.error, "/password")} />
      )}
      <Field label={t("people.role")} hint={t(`people.roles.${role}`)}>
        <Select value={role} onChange={(event) => setRole(event.target.value as PersonRole)}>
          {personRoleSchema.options.map((each) => (
            <option key={each} value={each}>
              {t(`ui.role.${each}`)}
            </option>
          ))}
        </Select>
      </Field>
      <fieldset className="min-w-0">
        <legend className="mb-2 font-medium">{t("people.groups")}</legend>
        <QueryState query={groups}>
          {(list) => (
            <Checklist
              ticks={ticks}
              onChange={setTicks}
              options={groupNames(list).map((name, _, names) => ({
                value: name,
                stored: person?.groups.includes(name) ?? false,
                label: <GroupName name={name} among={names} />,
              }))}
            />
          )}
        </QueryState>
        <p className="mt-1 text-xs text-muted">{t("people.groupsHint")}</p>
      </fieldset>
      {person && <Checkbox name="disabled" label={t("people.disable")} defaultChecked={person.disabled} />}
    </FormDialog>
  );
}
