"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { faultAt } from "@/components/api/api-error";
import { FormDialog } from "@/components/ui/dialog";
import { Checkbox, Field, Input } from "@/components/ui/field";
import { formText } from "@/components/ui/form-text";
import { QueryState } from "@/components/ui/states";
import { changePerson, usePeople, usePeopleMutation } from "./queries";

/** A group exists by its members, so saving one changes each person who joins or leaves. */
export function GroupDialog({ group, onClose }: { group?: string; onClose: () => void }): ReactNode {
  const t = useTranslations("people.group");
  const people = usePeople();
  const save = usePeopleMutation(async (form: HTMLFormElement) => {
    const name = group ?? formText(form, "name").trim();
    const members = new FormData(form).getAll("member");
    if (group === undefined && members.length === 0) throw new Error(t("needsMember"));
    for (const { id, groups } of people.data ?? []) {
      const joins = members.includes(id) && !groups.includes(name);
      // Adding a group under a name that is in use must not put its members out.
      const leaves = group !== undefined && !members.includes(id) && groups.includes(name);
      if (joins) await changePerson(id, { groups: [...groups, name] });
      if (leaves) await changePerson(id, { groups: groups.filter((each) => each !== name) });
    }
  }, onClose);

  return (
    <FormDialog title={group ?? t("add")} action={t("save")} mutation={save} onSubmit={save.mutate} onClose={onClose}>
      {group === undefined && (
        <Field label={t("name")} hint={t("nameHint")} error={faultAt(save.error, "/groups")}>
          <Input name="name" autoComplete="off" required />
        </Field>
      )}
      <fieldset className="flex min-w-0 flex-col gap-1 wrap-anywhere">
        <legend className="mb-1 font-medium">{t("members")}</legend>
        <QueryState query={people}>
          {(items) =>
            items.map(({ id, email, groups }) => (
              <Checkbox
                key={id}
                name="member"
                value={id}
                label={email}
                defaultChecked={group !== undefined && groups.includes(group)}
              />
            ))
          }
        </QueryState>
      </fieldset>
    </FormDialog>
  );
}
